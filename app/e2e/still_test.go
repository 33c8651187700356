package e2e

import (
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/board"
)

// openStill opens the packed site with its wasm held back. Calling takeOver sends it and waits for the app.
func openStill(t *testing.T, link string, options ...option) (p *page, takeOver func()) {
	t.Helper()
	hold, release := holdBack(wasmSuffix)
	p = open(t, link, append(options, stillLoading(), servedBy(newHost(t, packedSite(t), hold)))...)
	p.waitVisible("progress")
	p.settle()
	return p, func() {
		t.Helper()
		release()
		p.waitReady()
		p.settle()
	}
}

// boardAsSeen reads the digits that are drawn on the board, row by row.
const boardAsSeen = `[...document.querySelectorAll("#board .tile")]
	.filter(tile => tile.checkVisibility({visibilityProperty: true, opacityProperty: true}) && tile.textContent)
	.map(tile => ({digit: tile.textContent, box: tile.getBoundingClientRect()}))
	.sort((a, b) => Math.abs(a.box.y - b.box.y) > a.box.height / 2 ? a.box.y - b.box.y : a.box.x - b.box.x)
	.map(({digit}) => digit).join("")`

func TestStillBoardPaintsBeforeAnyWasm(t *testing.T) {
	t.Parallel()
	p, _ := openStill(t, "#/board?start=58764123")
	p.waitFor(`performance.getEntriesByName("first-contentful-paint").length`)
	p.waitValue(boardAsSeen, "58764123")
	p.waitValue("getComputedStyle("+query(".move")+").opacity", "1")
	p.waitText("nav", "Relabel")
	p.waitFor("!" + query("html[data-ready]"))
}

func TestProgressBarFollowsTheDownload(t *testing.T) {
	t.Parallel()
	firstHalf := onFiles(wasmSuffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		whole := httptest.NewRecorder()
		next.ServeHTTP(whole, r)
		w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
		http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	p := open(t, "", stillLoading(), servedBy(newHost(t, packedSite(t), firstHalf)))
	p.waitValue(query("progress")+".position.toFixed(2)", "0.50")
}

// landmarks are what the eye rests on while the page loads.
var landmarks = []string{".brand", "#tab-board", "#tab-explore", ".mini", ".score", "#board", `#board [data-tile="5"]`, ".moves", ".move b", ".move svg", ".tools", ".tools .button", ".actions .tool", "#scramble"}

// boxes gives the left, top, width and height of each landmark.
func (p *page) boxes(landmarks []string) map[string][4]float64 {
	p.t.Helper()
	boxes := map[string][4]float64{}
	for _, selector := range landmarks {
		boxes[selector] = eval[[4]float64](p, "(b => [b.x, b.y, b.width, b.height])("+query(selector)+".getBoundingClientRect())")
	}
	return boxes
}

func TestNothingJumpsWhenTheAppTakesOver(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]option{
		"embedded":         {viewport(480, 560)},
		"desktop":          nil,
		"tablet":           {viewport(768, 1024)},
		"phone":            {phone()},
		"phone in Chinese": {phone(), language("zh-CN")},
	} {
		t.Run(name, func(t *testing.T) {
			link, landmarks := "#/board?start=58764123", landmarks
			if name == "embedded" {
				link, landmarks = link+"&embed=1", []string{".mini", "#board", ".moves"}
			}
			p, takeOver := openStill(t, link, options...)
			const drawn = `[...document.querySelectorAll(".moves path[d], .stage > .tools span")].map(e => e.getAttribute("d") ?? e.textContent).join()`
			still, stillDrawn := p.boxes(landmarks), p.read(drawn)
			takeOver()
			p.waitValue(drawn, stillDrawn)
			p.checkNothingJumped(still)
		})
	}
}

func (p *page) checkNothingJumped(before map[string][4]float64) {
	p.t.Helper()
	for selector, to := range p.boxes(slices.Collect(maps.Keys(before))) {
		from := before[selector]
		if !slices.EqualFunc(from[:], to[:], func(a, b float64) bool { return math.Abs(a-b) <= 1 }) {
			p.t.Errorf("%s jumps from %.0f to %.0f", selector, from, to)
		}
	}
}

func TestScrambleDuringLoadingIsHonoured(t *testing.T) {
	t.Parallel()
	p, takeOver := openStill(t, "")
	p.click("Scramble")
	takeOver()
	p.waitFor(`["3", "4", "5"].includes(` + query("[data-par]") + `?.dataset.par)`)
	p.waitFor(`location.hash.includes("start=" + ` + query("[data-state]") + `.dataset.state)`)
}

// recordBoards notes every board that any frame shows.
const recordBoards = `window.boardsSeen = new Set();
	(function look() { boardsSeen.add(` + boardAsSeen + `); requestAnimationFrame(look) })()`

func TestLinkNeverFlashesAnotherPuzzle(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"":                                 "12348765",
		"#/board?start=58764123":           "58764123",
		"#/board?start=58764123&moves=B":   "65873412",
		"#/relabel?start=11122&goal=22223": "",
		"#%2Fboard%3Fstart%3D58764123":     "58764123",
	} {
		t.Run(link, func(t *testing.T) {
			// A slow script must not let the solved board through either.
			hold, release := holdBack("still.js")
			p := blankPage(t, servedBy(newHost(t, builtSite(t), hold)), beforeLoad(recordBoards))
			p.navigate(link)
			p.waitVisible("#board")
			p.settle()
			release()
			p.waitReady()
			p.settle()
			p.waitValue("[...boardsSeen].join('')", want)
		})
	}
}

func TestMovesMadeBeforeTheWasmAreThePlayersOwn(t *testing.T) {
	t.Parallel()
	p, takeOver := openStill(t, "#/board?start=12348765&goal=43128765", phone())
	classic := board.Classic()
	word := ""
	for _, move := range []struct {
		letter string
		make   func()
	}{
		{"A", func() { p.click("Move A") }},
		{"B", func() { p.press("2") }},
		{"C", func() { p.pressPhysical("с", "KeyC") }},
		{"B", func() { p.pressPhysical("Process", "KeyB") }},
		{"A", func() { p.pressPhysical("a", "KeyQ") }},
		{"", func() { p.press("a", kb.ModifierAlt); p.press("x") }},
	} {
		move.make()
		word += move.letter
		want, err := classic.Apply(classic.Solved(), word)
		p.check("applying "+word, err)
		p.waitValue(boardAsSeen, want.String())
	}
	p.waitValue(`[...document.querySelectorAll(".mini .tile")].map(tile => tile.textContent).join("")`, "43128765")
	p.settle()
	shown := p.read(boardAsSeen)
	p.run(recordBoards)
	takeOver()
	p.waitFragment("#/board?goal=43128765&moves=" + word)
	p.waitValue("document.activeElement.ariaLabel", "Move A")
	p.waitValue("[...boardsSeen].join()", shown) // with no empty frame between

	solved, err := classic.Parse(shown)
	p.check("reading the board", err)
	goal, _ := classic.Parse("43128765")
	rest, _ := classic.Table().AppendWord(nil, solved, goal)
	p.press(string(rest))
	p.waitAttribute("[data-result]", "data-result", "own")
}

// pressPhysical presses a key as another layout or an input method reports it.
func (p *page) pressPhysical(key, code string) {
	p.t.Helper()
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Code: code})
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: key, Code: code})
}

func TestStillFrameIsBlankWhereItCannotBeSure(t *testing.T) {
	t.Parallel()
	p, _ := openStill(t, "")
	for _, link := range []string{
		"#/daily", "#/board?start=58764123&moves=B", "#/board?start=58764122", "#/board?puzzle=2x3&start=58764123",
		"#/board?puzzle=2x2-1234-R2144", "#/board?puzzle=constructor", "#/relabel?start=12345678&goal=12345678", "",
	} {
		p.visit("#/board?start=58764123")
		p.waitValue(boardAsSeen, "58764123")
		p.run("location.hash = " + quote(link))
		p.waitValue(boardAsSeen, "")
		p.press("a")
		p.waitValue("magicBoardLoader.moves", "")
	}
}

func TestStillFrameIsBlankForASavedAttempt(t *testing.T) {
	t.Parallel()
	p, _ := openStill(t, "#/board?start=58764123", beforeLoad(recordBoards))
	p.run(`history.replaceState("an attempt", "")`)
	p.reload()
	p.settle()
	p.waitValue("[...boardsSeen].join('')", "")
}

func TestFirstMoveFitsTheByteBudget(t *testing.T) {
	t.Parallel()
	const budget = 40_000
	var sent atomic.Int64
	hold, _ := holdBack(wasmSuffix)
	p := open(t, "#/board?start=58764123", stillLoading(), servedBy(newHost(t, packedSite(t), countingBytes(&sent), compressingText, hold)))
	p.waitFor(`document.readyState === "complete"`)
	p.press("b")
	p.waitValue(boardAsSeen, "65873412")
	if t.Logf("everything before the wasm takes %d bytes", sent.Load()); sent.Load() > budget {
		t.Errorf("the budget is %d", budget)
	}
}
