package e2e

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

const (
	parOnePuzzle  = "#/board?start=87651234" // A
	parFourPuzzle = "#/board?start=58764123" // ABBB
)

// makeMoves clicks the buttons of board moves.
func (p *page) makeMoves(letters string) {
	p.t.Helper()
	for _, letter := range letters {
		p.click("Move " + string(letter))
	}
}

// winAtPar plays a shortest line from the board in the address.
func (p *page) winAtPar() {
	p.t.Helper()
	g, err := link.ReadGame(p.read("location.hash"))
	p.check("reading the address", err)
	line, err := g.Rules.Solve(context.Background(), g.Position(), g.Goal)
	p.check("solving", err)
	p.makeMoves(strings.Join(line, ""))
	p.waitState(g.Goal)
}

// waitTotals waits on My results for the numbers solved and solved at par.
func (p *page) waitTotals(solved, atPar string) {
	p.t.Helper()
	p.waitValue(query("#results-solved")+"?.textContent", solved)
	p.waitValue(query("#results-at-par")+"?.textContent", atPar)
}

func (p *page) waitRows(list string, count int) {
	p.t.Helper()
	p.waitFor("document.querySelectorAll('" + list + " li').length == " + strconv.Itoa(count))
}

func (p *page) importResults(file string) {
	p.t.Helper()
	p.upload("#results-import", "saved.json", []byte(file))
}

func (p *page) storedValues() map[string]string {
	p.t.Helper()
	return eval[map[string]string](p, "({...localStorage})")
}

// resultsFile returns an export of a varied history, an hour between results. The
// newest is a daily, and so is every 24th.
func resultsFile(count int) string {
	now := time.Now()
	records := make([]string, count)
	for i := range records {
		rules := game.Rules(game.Classic())
		if i%3 == 2 {
			rules = game.Relabel{}
		}
		puzzle := link.ToPuzzle(game.Daily(rules, game.DateOf(now.AddDate(0, 0, -i%30)))).String()
		par := 2 + i*5%13
		at := now.Add(-time.Duration(i) * time.Hour)
		daily := ""
		if i%24 == 0 {
			daily = now.AddDate(0, 0, -i/24).Format(time.DateOnly)
		}
		records[i] = fmt.Sprintf(`{"puzzle":%q,"time":%q,"level":%q,"par":%d,"moves":%d,"daily":%q,"helped":%t,"replayed":%t}`,
			puzzle, at.Format(time.RFC3339), [...]string{"easy", "medium", "hard"}[(par-2)/5], par, par+[...]int{0, 2, 0, 4, 1, 8, 14}[i%7], daily, i%8 == 3, i%10 == 3)
	}
	return `{"format":"magicboard","version":1,"results":[` + "\n" + strings.Join(records, ",\n") + `],"games":[
		{"puzzle":"` + parFourPuzzle + `","link":"` + parFourPuzzle + `&moves=AB","time":"2026-03-02T09:30:00Z","helped":true,"inProgress":true}]}`
}
