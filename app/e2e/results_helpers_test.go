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

// resultsFile returns version 1's export of a varied history, an hour between
// results. The newest is a daily, and so is every 24th.
func resultsFile(count int) string {
	return `{"format":"magicboard","version":1,"results":[` + "\n" + strings.Join(version1Results(count), ",\n") + `],"games":[
		{"puzzle":"` + parFourPuzzle + `","link":"` + parFourPuzzle + `&moves=AB","time":"2026-03-02T09:30:00Z","helped":true,"inProgress":true}]}`
}

func version1Results(count int) []string {
	now := time.Now()
	puzzles := [...]string{parFourPuzzle, "#/board?start=25483761", "#/relabel?start=112233&goal=445566", "#/board?start=36412758"}
	records := make([]string, count)
	for i := range records {
		par, daily := 2+i*5%13, ""
		if i%24 == 0 {
			daily = fmt.Sprintf(`,"daily":%q`, game.DateOf(now)-game.Date(i/24))
		}
		records[i] = fmt.Sprintf(`{"version":1,"puzzle":%q,"time":%q,"level":%q,"par":%d,"moves":%d,"helped":%t,"replayed":%t%s}`,
			puzzles[i%4], now.Add(-time.Duration(i)*time.Hour).UTC().Format(time.RFC3339), [...]string{"easy", "medium", "hard"}[(par-2)/5],
			par, par+[...]int{0, 2, 0, 4, 1, 8, 14}[i%7], i%8 == 3, i%10 == 3, daily)
	}
	return records
}

// storeVersion1 writes results as version 1 did.
func (p *page) storeVersion1(count int) {
	p.t.Helper()
	p.run(`for (const r of [` + strings.Join(version1Results(count), ",") + `])
		localStorage["magicboard:result:" + Date.parse(r.time) + ":" + r.puzzle] = JSON.stringify(r)`)
}
