package boardgame

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"magicboard/app/internal/game"
)

// firstOfRota is 2027-02-01. Before it each date's board is drawn by itself, so some come twice.
const firstOfRota game.Date = 20850

const dailyStream = 1

var dailyPars = game.Span{Least: 6, Most: 10}

func (kind) Daily(date game.Date) game.Puzzle {
	if date < firstOfRota {
		return drawDaily(date)
	}
	boards := rota()
	turn := int(date-firstOfRota) % len(boards)
	return Classic().toSolved(boards[turn])
}

func drawDaily(date game.Date) game.Puzzle {
	return game.DealDaily(Classic(), date, dailyPars, dailyStream)
}

// rota returns every board of a daily par once, shuffled. Those that were drawn
// before it began come last, so that no board returns within four years.
var rota = sync.OnceValue(func() []string {
	boards := boardsOfDailyPar()
	slices.Sort(boards)
	random := rand.New(rand.NewPCG(uint64(firstOfRota), dailyStream))
	random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	for date := game.FirstDaily; date < firstOfRota; date++ {
		used := drawDaily(date).Start
		at := slices.Index(boards, used)
		boards = slices.Delete(boards, at, at+1)
		boards = append(boards, used)
	}
	return boards
})

func boardsOfDailyPar() []string {
	table := Classic().Table()
	solved := Classic().Solved().String()
	var boards []string
	for par := dailyPars.Least; par <= dailyPars.Most; par++ {
		for i := range table.Counts()[par] {
			// The table has the boards that solved leads to. Renamed so that such a
			// board reads as solved, solved becomes one that leads there as quickly.
			end := table.At(par, i).String()
			rename := func(tile rune) rune { return rune(solved[strings.IndexRune(end, tile)]) }
			boards = append(boards, strings.Map(rename, solved))
		}
	}
	return boards
}
