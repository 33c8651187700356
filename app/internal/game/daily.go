package game

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"magicboard/solver/board"
)

const (
	// FirstDaily is the date of daily puzzle number 1: 2026-12-25.
	FirstDaily Date = 20812
	// Until 2027-02-01 each date's board is drawn by itself, so some come twice.
	firstOfRota Date = 20850
)

// DailyNumber returns the number of the date's puzzles.
func (d Date) DailyNumber() int { return int(d-FirstDaily) + 1 }

// Daily returns the puzzle of a date. It is the same for everyone, and golden
// tests keep it so. The rules must be [Classic] or [Relabel].
func Daily(rules Rules, date Date) Puzzle {
	if rules == (Relabel{}) {
		return drawDaily(rules, date, Span{5, 7}, 2)
	}
	if date < firstOfRota {
		return drawDaily(rules, date, dailyPars, 1)
	}
	p, boards := rules.Home(), rota()
	p.Start = boards[int(date-firstOfRota)%len(boards)]
	return p
}

var dailyPars = Span{6, 10}

func drawDaily(rules Rules, date Date, pars Span, stream uint64) Puzzle {
	year, month, day := date.Time().Date()
	random := rand.New(rand.NewPCG(uint64(year*10000+int(month)*100+day), stream))
	p, err := rules.Deal(context.Background(), pars.Pick(random), random)
	if err != nil {
		panic(err)
	}
	return p
}

// rota returns every board of a daily par once, shuffled. Those that were drawn
// before it began come last, so that no board returns within four years.
var rota = sync.OnceValue(func() []string {
	classic := board.Classic()
	table, solved := classic.Table(), classic.Solved().String()
	var boards []string
	for par := dailyPars.Least; par <= dailyPars.Most; par++ {
		for i := range table.Counts()[par] {
			// The table has the boards that solved leads to. Renamed so that such a
			// board reads as solved, solved becomes one that leads there as quickly.
			end := table.At(par, i).String()
			boards = append(boards, strings.Map(func(tile rune) rune { return rune(solved[strings.IndexRune(end, tile)]) }, solved))
		}
	}
	slices.Sort(boards)
	rand.New(rand.NewPCG(uint64(firstOfRota), 1)).Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	for date := FirstDaily; date < firstOfRota; date++ {
		used := drawDaily(Classic(), date, dailyPars, 1).Start
		at := slices.Index(boards, used)
		boards = append(slices.Delete(boards, at, at+1), used)
	}
	return boards
})
