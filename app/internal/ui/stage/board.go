package stage

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

type boardStage struct {
	player Player
	rules  boardgame.Rules

	// A swipe of several moves is drawn as one slide, from where the board was before them.
	swipedFrom string
	swipedTurn int
}

func newBoardStage(rules game.Rules, player Player) Stage {
	return &boardStage{player: player, rules: rules.(boardgame.Rules)}
}

func (s *boardStage) Begin() { s.swipedFrom = "" }

// Attend has nothing to do: the whole board is always in view.
func (s *boardStage) Attend(_, _ string) {}

func (s *boardStage) Key(e browser.Event) bool {
	move := s.rules.MoveOfKey(e.Letter())
	s.play(move)
	return move != ""
}

// play makes moves for as long as the board takes them. "" is no move.
func (s *boardStage) play(moves ...string) {
	for _, move := range moves {
		if move != "" && !s.player.Scene().Still {
			s.player.Move(move)
		}
	}
}

func (s *boardStage) swipe(way boardgame.Swipe) {
	moves := s.rules.Swipe(way)
	if len(moves) == 0 {
		s.player.Refuse(text.NoSuchSwipe)
		return
	}
	from := s.player.Scene().Position
	s.play(moves...)
	s.swipedFrom, s.swipedTurn = from, s.player.Scene().Turn
}

// tap makes the move of the tile at a point, which is given as fractions of the board's sides.
func (s *boardStage) tap(x, y float64) {
	cell := func(fraction float64, cells int) int { return max(0, min(int(fraction*float64(cells)), cells-1)) }
	rows, cols := s.rules.Rows(), s.rules.Cols()
	s.play(s.rules.Tap(cell(y, rows)*cols + cell(x, cols)))
}

func (s *boardStage) Target(scene Scene) app.UI {
	return &goalPicture{Goal: scene.Goal, Cols: s.rules.Cols()}
}

func (s *boardStage) Arena(scene Scene) app.UI {
	scene.Hinted = ""
	if s.swipedFrom != "" && s.swipedTurn == scene.Turn {
		scene.Before = s.swipedFrom
	}
	return arena(scene, &boardTiles{Stage: s, Scene: scene})
}

func (s *boardStage) Moves(scene Scene) app.UI {
	return &moveButtons{Stage: s, Hinted: scene.Hinted, Still: scene.Still}
}

func (s *boardStage) Chip(move string) app.UI { return app.Text(move) }

func (s *boardStage) Intro() (_, _ text.Sentence) {
	if s.rules.Name() == boardgame.Classic().Name() {
		return text.ClassicWelcome, text.MatchTheGoal
	}
	return text.FirstVisit, text.MatchTheGoal
}

func (s *boardStage) Legend() string {
	if s.rules.Rows() != 2 {
		return ""
	}
	return text.PartnersLegend.String()
}

func (s *boardStage) Spoken(position string) string { return ui.Spoken(position, s.rules.Cols()) }

// Controls lists the gestures that this board has.
func (s *boardStage) Controls() (byPointer, byKeyboard string) {
	word := func(way boardgame.Swipe) string { return strings.Join(s.rules.Swipe(way), "") }
	ways := slices.Concat(
		swipeWords(word(boardgame.Up), word(boardgame.Down), text.VerticalSwipe, text.UpSwipe, text.DownSwipe),
		swipeWords(word(boardgame.Right), word(boardgame.Left), text.SidewaysSwipe, text.RightSwipe, text.LeftSwipe),
	)
	var tapped []string
	for place := range s.rules.Solved().Len() {
		if move := s.rules.Tap(place); move != "" && !slices.Contains(tapped, move) {
			tapped = append(tapped, move)
		}
	}
	if len(tapped) > 0 {
		ways = append(ways, text.TileTap.With(strings.Join(tapped, "/")))
	}
	if len(ways) > 0 {
		byPointer = text.OnTheBoard.With(strings.Join(ways, text.ListComma.String()))
	}
	return byPointer, text.MoveKeys.String()
}

// swipeWords says what two opposite swipes make.
func swipeWords(one, other string, both, oneWay, otherWay text.Sentence) (ways []string) {
	if one != "" && one == other {
		return []string{both.With(one)}
	}
	if one != "" {
		ways = append(ways, oneWay.With(one))
	}
	if other != "" {
		ways = append(ways, otherWay.With(other))
	}
	return ways
}
