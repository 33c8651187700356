package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"magicboard/app/internal/explore/diagram"
	"magicboard/solver/board"
)

const (
	mapCanvas = "#explore-canvas"
	mapChosen = "#explore-chosen"
	mapTip    = "#explore-tip"
)

// A mapDot is a board of the classic map whose middle is the solved board.
type mapDot struct {
	board, word string
	at          diagram.Point
}

func mapDotOf(t testing.TB, position string) mapDot {
	t.Helper()
	classic := board.Classic()
	b, err := classic.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	word, _ := classic.Table().AppendWord(nil, classic.Solved(), b)
	layout := diagram.NewLayout(diagram.NewTree(classic))
	n, _ := layout.Find(classic.Solved(), b)
	return mapDot{position, string(word), layout.At(n)}
}

func (p *page) waitMapPainted() {
	p.t.Helper()
	p.settle()
	p.waitAttribute(mapCanvas, "aria-busy", "false")
}

// mapPoint returns where a place on the map is in the window.
func (p *page) mapPoint(camera diagram.Camera, at diagram.Point) point {
	p.t.Helper()
	middle, side := p.middleOf(mapCanvas), eval[float64](p, query(mapCanvas)+".getBoundingClientRect().width")
	shown := camera.Show(at)
	return point{X: middle.X + (shown.X-0.5)*side, Y: middle.Y + (shown.Y-0.5)*side}
}

func (p *page) waitMapChosen(position, word string) {
	p.t.Helper()
	p.waitAttribute(mapChosen, "data-board", position)
	p.waitValue(query(mapChosen+" code")+".textContent", word)
}

// mapPixel is JavaScript for the canvas's colour at a place, as "r,g,b,a".
func mapPixel(at diagram.Point) string {
	shown := diagram.Whole().Show(at)
	return fmt.Sprintf(`(c => c.getContext("2d").getImageData(c.width*%v, c.height*%v, 1, 1).data.join())(%s)`, shown.X, shown.Y, query(mapCanvas))
}

func TestExplorePointAtADotPickItAndPlayIt(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore")
	p.waitMapPainted()
	for _, position := range []string{"58764123", "87216534"} {
		dot := mapDotOf(t, position)
		p.waitFor(mapPixel(dot.at) + `.split(",")[3] > 200`)
		at := p.mapPoint(diagram.Whole(), dot.at)
		p.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
		p.waitVisible(mapTip)
		p.waitAttribute(mapTip, "data-word", dot.word)
		p.waitValue(visibleMatches(mapTip+" .tile")+`.map(e => e.dataset.tile).join("")`, position)
		p.clickAt(at)
		p.waitMapChosen(position, dot.word)
		p.waitFragment("#/explore?view=map&at=" + position)
	}
	p.hover("h1")
	p.waitGone(mapTip)
	p.click("Play to this board")
	p.waitFragment("#/board?goal=87216534")
	p.waitAttribute("[data-par]", "data-par", "22")
	p.back()
	p.waitMapPainted()
	p.waitAttribute(mapChosen, "data-board", "87216534")
}

func TestExploreZoomTapAndDragOnAPhone(t *testing.T) {
	t.Parallel()
	crowded, classic := mapDotOf(t, "46583721"), board.Classic()
	p := open(t, "#/explore?at=46583721&zoom=16", phone())
	p.click("Zoom in")
	p.waitFragment("#/explore?view=map&at=46583721&zoom=32")
	p.waitMapPainted()

	layout := diagram.NewLayout(diagram.NewTree(classic))
	tapNear := func(camera diagram.Camera, shown diagram.Point) {
		n, _ := layout.Nearest(camera.Under(shown), layout.Farthest())
		at := p.mapPoint(camera, layout.At(n))
		p.do(chromedp.TapXY(at.X, at.Y))
		p.waitMapChosen(layout.Board(classic.Solved(), n).String(), layout.Word(n))
		p.waitVisible(mapTip)
	}
	camera := diagram.Aim(crowded.at, 32)
	tapNear(camera, diagram.Point{X: 0.25, Y: 0.3})

	chosen := p.attribute(mapChosen, "data-board")
	p.swipe(mapCanvas, 100, 0)
	p.waitGone(mapTip)
	p.waitMapPainted()
	p.waitAttribute(mapChosen, "data-board", chosen)
	side := eval[float64](p, query(mapCanvas)+".clientWidth")

	// The link keeps the place.
	p.waitFor(`location.hash.includes("&x=")`)
	p.reload()
	p.waitMapPainted()
	tapNear(diagram.Aim(camera.Under(diagram.Point{X: 0.5 - 100/side, Y: 0.5}), 32), diagram.Point{X: 0.2, Y: 0.7})
}

func TestExploreMapByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore")
	p.run(query(mapCanvas) + ".focus()")
	p.press(kb.Home + "a" + kb.ArrowLeft)
	p.waitMapChosen("17248635", "C")
	p.waitText("#announcer", "1 7 2 4, 8 6 3 5: 1 move from the middle C")
	p.press("++-")
	p.waitFragment("#/explore?view=map&at=17248635&zoom=2")
	p.press(kb.Enter)
	p.waitFragment("#/board?goal=17248635")
}

func TestExploreScrubAndPlayTheSearch(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?depth=2", reducedMotion())
	p.waitText("#explore-found", "Depth 2: 7 new, 11 in all")
	p.run(query("#explore-depth") + ".focus()")
	p.press(kb.ArrowRight)
	p.waitText("#explore-found", "Depth 3: 14 new, 25 in all")
	p.waitFragment("#/explore?view=map&depth=3")
	if eval[bool](p, fmt.Sprintf("(b => document.elementFromPoint(b.x + b.width*0.8, b.y + b.height/2) === %s)(%[1]s.getBoundingClientRect())", query(mapCanvas))) {
		t.Error("boards show that the search has not reached")
	}
	p.press(kb.End + kb.ArrowLeft + kb.ArrowLeft)
	p.waitText("#explore-found", "Depth 20")
	p.click("Play the search")
	p.waitText("#explore-found", "Depth 22: 5 new, 40,320 in all")
	p.waitVisible(`[aria-label="Play the search"]`)
}

func TestExploreMapFollowsTheWindow(t *testing.T) {
	t.Parallel()
	middle := mapPixel(diagram.Point{})
	light, night := open(t, "#/explore"), open(t, "#/explore", dark(), viewport(500, 700))
	light.waitMapPainted()
	night.waitMapPainted()
	if colour := light.read(middle); colour == night.read(middle) {
		t.Errorf("the middle is %s by day and by night", colour)
	}
	light.resize(500, 700)
	light.waitValue("String("+query(mapCanvas)+".width)", night.read("String("+query(mapCanvas)+".width)"))
	light.waitFor(middle + `.endsWith(",255")`)
}

// countCalls counts the frames that the page asks for, and changes to the document.
const countCalls = `window.calls = 0;
	const realRequest = requestAnimationFrame;
	window.requestAnimationFrame = callback => (calls++, realRequest(callback));
	new MutationObserver(() => calls++).observe(document, {subtree: true, childList: true, attributes: true, characterData: true})`

func TestExploreIsIdleWhenStillOrLeft(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore", beforeLoad(countCalls))
	// A search in another profile is the clock: any in this one would take a step in the time of two.
	clock := open(t, "#/explore?view=search")
	clock.click("Play the search")
	turn := "Number(" + query("#explore-turn") + ".value)"
	checkIdle := func(when string) {
		before := eval[int](p, "calls")
		clock.waitFor(fmt.Sprintf("%s >= %d", turn, eval[int](clock, turn)+2))
		if calls := eval[int](p, "calls") - before; calls > 0 {
			t.Errorf("%s, the page drew %d times", when, calls)
		}
	}
	p.waitMapPainted()
	checkIdle("with the map painted")

	p.click("Search")
	p.click("Play the search")
	p.waitFor(turn + " > 1")
	p.clickOn("#tab-board")
	p.waitState("12348765")
	p.settle()
	checkIdle("with the search left")
	if address := p.read("location.hash"); strings.Contains(address, "explore") {
		t.Errorf("the search went on, and wrote %s", address)
	}
}

// BenchmarkExploreMap times the map in the browser, on the page's own thread.
func BenchmarkExploreMap(b *testing.B) {
	p := open(b, "#/explore?view=costs")
	const frame = "new Promise(requestAnimationFrame)"
	painted := `while (document.querySelector("#explore-canvas")?.ariaBusy !== "false") await ` + frame + ";"
	timed := func(script string) float64 {
		return eval[float64](p, "(async () => { const start = performance.now();"+script+"; return performance.now() - start })()")
	}
	first := timed(`location.hash = "#/explore";` + painted)
	var pointing, frames float64
	for b.Loop() {
		pointing += timed(`const c = ` + query(mapCanvas) + `, box = c.getBoundingClientRect();
			for (let i = 0; i < 200; i++) c.dispatchEvent(new PointerEvent("pointermove", {clientX: box.x + 100 + 2*i, clientY: box.y + 200}))`)
		frames += eval[float64](p, `(async () => {
			document.querySelector('[aria-label="Play the search"]').click();
			await `+frame+`;
			let frames = 0, start = performance.now();
			for (; document.querySelector('[aria-label="Pause"]'); frames++) await `+frame+`;
			return 1000 * frames / (performance.now() - start) })()`)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first, "ms/first-map")
	b.ReportMetric(pointing/200/float64(b.N), "ms/pointer-move")
	b.ReportMetric(frames/float64(b.N), "frames/s-playing")
}
