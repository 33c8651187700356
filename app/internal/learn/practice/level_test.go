package practice_test

import (
	"math"
	"slices"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/progress"
)

func atLevel(t *testing.T, kind game.Kind, level int) *session {
	return begin(t, kind, progress.Practice{Points: (level - 1) * progress.PointsInLevel, Placed: true})
}

// turnsOf counts the parts of a line that take thought: a board's turns, or relabels.
func turnsOf(s practice.State) (turns int) {
	for _, part := range s.Tutor.Tell(s.Game.Puzzle, coach.Solve(s.Game.Puzzle, s.Game.Start)) {
		if slices.Contains(part.Moves, "C") || part.Moves[0][0] == 'r' {
			turns++
		}
	}
	return turns
}

func TestEveryLevelDealsVariedPositionsOfItsGrade(t *testing.T) {
	eachKind(t, func(t *testing.T, kind game.Kind) {
		const deals = 30
		for level := 1; level <= progress.MaxLevel; level++ {
			s := atLevel(t, kind, level)
			starts, off, pars, turns := map[string]bool{}, 0, 0, 0
			for range deals {
				starts[s.Game.Start] = true
				if grade := s.Tutor.Grade(s.Game.Puzzle); max(grade-level, level-grade) > level/10 {
					off++
				}
				pars += s.Par
				turns += turnsOf(s.State)
				s.next()
			}
			t.Logf("level %2d: par %4.1f, %.1f turns, %d positions, %d of another grade", level, float64(pars)/deals, float64(turns)/deals, len(starts), off)
			if len(starts) < 10 || off > deals/10 {
				t.Errorf("level %d deals %d positions, and %d of another grade", level, len(starts), off)
			}
		}
	})
}

func TestTheLevelsRunFromOneTurnToBeyondTheDailyPuzzle(t *testing.T) {
	eachKind(t, func(t *testing.T, kind game.Kind) {
		s := atLevel(t, kind, 1)
		for range 20 {
			if turns := turnsOf(s.State); turns != 1 {
				t.Errorf("%+v at level 1 has %d turns", s.Saved.Round, turns)
			}
			s.next()
		}
		var grades []int
		for day := range game.Date(365) {
			grades = append(grades, s.Tutor.Grade(kind.Daily(game.FirstDaily+day)))
		}
		slices.Sort(grades)
		t.Logf("nine in ten of the first year's daily puzzles are of level %d to %d", grades[18], grades[346])
		if grades[346] > progress.MaxLevel-3 {
			t.Errorf("daily puzzles reach level %d", grades[346])
		}
	})
}

func TestALevelIsWonForEachPositionUntilTheFirstMiss(t *testing.T) {
	s := begin(t, boardgame.Kind, progress.Practice{})
	var levels []int
	for _, solves := range []bool{true, true, true, false, true, true, true} {
		if solves {
			s.solve()
		} else {
			s.hint()
		}
		levels = append(levels, s.Saved.Level())
		s.next()
	}
	if want := []int{2, 3, 4, 3, 3, 3, 4}; !slices.Equal(levels, want) {
		t.Errorf("the levels are %v, want %v", levels, want)
	}
}

// A simulated player gives their chance of solving a position. None of them looks at its grade.
type simulated func(practice.State) float64

// seesAhead solves half of the positions that have so many moves, and more of the shorter ones.
func seesAhead(moves float64) simulated {
	return func(s practice.State) float64 { return 1 / (1 + math.Exp(1.5*(float64(s.Par)-moves))) }
}

// findsATurn gets each turn right with one chance.
func findsATurn(chance float64) simulated {
	return func(s practice.State) float64 { return math.Pow(chance, float64(turnsOf(s))) }
}

// settle plays twenty positions a day, and returns the share that is solved and the mean level, after the first three days.
func settle(t *testing.T, kind game.Kind, player simulated) (share, level float64) {
	const days, warmUp, perDay = 23, 3, 20
	s := begin(t, kind, progress.Practice{})
	for day := range days {
		for range perDay {
			if s.random.Float64() < player(s.State) {
				s.solve()
			} else {
				s.hint()
			}
			if day >= warmUp {
				level += float64(s.Saved.Level())
			}
			s.next()
		}
		s.reopen(1)
	}
	for _, day := range s.Saved.Days[warmUp:] {
		share += float64(day.Solved)
	}
	const counted = (days - warmUp) * perDay
	return share / counted, level / counted
}

func TestTheLevelSettlesWhereAboutThreeInFourAreSolved(t *testing.T) {
	ladders := map[string]map[string][]simulated{
		"board": {
			"sees ahead":   {seesAhead(6), seesAhead(8), seesAhead(11)},
			"finds a turn": {findsATurn(0.82), findsATurn(0.89), findsATurn(0.93)},
		},
		"relabel": {
			"sees ahead":   {seesAhead(3.5), seesAhead(5), seesAhead(7)},
			"finds a turn": {findsATurn(0.84), findsATurn(0.89), findsATurn(0.93)},
		},
	}
	eachKind(t, func(t *testing.T, kind game.Kind) {
		for name, players := range ladders[kind.Name()] {
			weaker := 0.0
			for strength, player := range players {
				share, level := settle(t, kind, player)
				t.Logf("%s, strength %d: solves %.0f%% at level %.1f", name, strength+1, 100*share, level)
				if share < 0.70 || share > 0.80 || level <= weaker {
					t.Errorf("%s, strength %d: solves %.2f at level %.1f, and the weaker player was at %.1f", name, strength+1, share, level, weaker)
				}
				weaker = level
			}
		}
	})
}

// BenchmarkNext is the wait for a position at the highest level, where it is longest.
func BenchmarkNext(b *testing.B) {
	for _, kind := range kinds.All {
		b.Run(kind.Name(), func(b *testing.B) {
			saved := progress.Practice{Points: (progress.MaxLevel - 1) * progress.PointsInLevel}
			s := practice.Open(learn.Subject(kind), saved, practice.World{Now: noon})
			for seed := uint64(1); b.Loop(); seed++ {
				s = s.Next(practice.World{Now: noon, Seed: seed})
			}
		})
	}
}

func TestTheLevelStopsAtBothEnds(t *testing.T) {
	eachKind(t, func(t *testing.T, kind game.Kind) {
		lowest, highest := atLevel(t, kind, 1), atLevel(t, kind, progress.MaxLevel)
		for range 6 {
			lowest.hint()
			lowest.next()
			highest.solve()
			highest.next()
		}
		if lowest.Saved.Level() != 1 || highest.Saved.Level() != progress.MaxLevel {
			t.Errorf("the levels are %d and %d", lowest.Saved.Level(), highest.Saved.Level())
		}
	})
}
