package explore

import (
	"strings"
	"sync"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// PageSize is the number of things on a page of any list.
const PageSize = 12

// PageCount returns the pages that a list fills.
func PageCount(things int) int { return (things + PageSize - 1) / PageSize }

// OnPage returns the things on one page, counted from 0: from first up to, but without, end.
func OnPage(page, things int) (first, end int) {
	return page * PageSize, min(things, (page+1)*PageSize)
}

// A Chart is a bar for each count. One bar is open, at a page of its list.
type Chart struct {
	Counts    []int
	Bar, Page int
}

func (k *keys) chart(counts []int, bar int) Chart {
	return Chart{counts, bar, k.number("page", 1, PageCount(counts[bar]), 1) - 1}
}

// Open opens a bar at its first page.
func (c Chart) Open(bar int) Chart { return Chart{Counts: c.Counts, Bar: bar} }

// Turn goes to a page of the open bar's list.
func (c Chart) Turn(page int) Chart {
	c.Page = min(max(page, 0), c.Pages()-1)
	return c
}

// Pages returns the length of the open bar's list.
func (c Chart) Pages() int { return PageCount(c.Counts[c.Bar]) }

// Distances counts the boards at each distance from the solved one.
type Distances struct {
	*Board
	Chart Chart
}

func readDistances(k *keys) Distances {
	b := readBoard(k, hardest)
	return Distances{b, k.chart(b.Tree.Counts, k.number("depth", 0, b.Tree.Farthest(), b.Tree.Farthest()))}
}

func (Distances) Kind() Kind { return DistancesKind }

func (d Distances) write(a link.Address) link.Address {
	return withNumber(withNumber(a, "depth", d.Chart.Bar, d.Tree.Farthest()), "page", d.Chart.Page+1, 1)
}

// Listed returns a board of the open page, counted from 0.
func (d Distances) Listed(i int) board.Board {
	return d.Tree.Puzzle.Table().At(d.Chart.Bar, d.Chart.Page*PageSize+i)
}

// noCost is how links spell the cost of a map that cannot be made.
const noCost = "none"

var census = sync.OnceValue(diagram.NewCensus)

// Costs counts the digit maps at each cost. Its last bar is [diagram.Impossible].
type Costs struct{ Chart Chart }

func readCosts(k *keys) Costs {
	var counts []int
	for _, maps := range census() {
		counts = append(counts, len(maps))
	}
	cost := diagram.Impossible
	if !strings.EqualFold(k.Get("cost"), noCost) {
		cost = k.number("cost", 0, diagram.MaxCost, diagram.MaxCost)
	}
	return Costs{k.chart(counts, cost)}
}

func (Costs) Kind() Kind { return CostsKind }

func (Costs) About() *Subject { return nil }

func (c Costs) write(a link.Address) link.Address {
	a = withNumber(a, "cost", c.Chart.Bar, diagram.MaxCost)
	if c.Chart.Bar == diagram.Impossible {
		a = a.With("cost", noCost)
	}
	return withNumber(a, "page", c.Chart.Page+1, 1)
}

// Listed returns a map of the open page, counted from 0.
func (c Costs) Listed(i int) relabel.Map { return census()[c.Chart.Bar][c.Chart.Page*PageSize+i] }
