package e2e

import (
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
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
	.filter(tile => tile.checkVisibility({visibilityProperty: true}) && parseFloat(getComputedStyle(tile).fontSize) > 0)
	.map(tile => ({digit: tile.textContent, box: tile.getBoundingClientRect()}))
	.sort((a, b) => Math.abs(a.box.y - b.box.y) > a.box.height / 2 ? a.box.y - b.box.y : a.box.x - b.box.x)
	.map(({digit}) => digit).join("")`

func TestStillBoardPaintsBeforeAnyWasm(t *testing.T) {
	p, _ := openStill(t, "")
	p.waitFor(`performance.getEntriesByName("first-contentful-paint").length`)
	p.waitValue(boardAsSeen, "12348765")
	p.waitText("nav", "Relabel")
	p.waitFor("!" + query("html[data-ready]"))
}

func TestProgressBarFollowsTheDownload(t *testing.T) {
	packed := readFile(t, builtSite(t), "web/app.wasm.gz")
	firstHalf := onFiles(wasmSuffix, func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		w.Write(packed[:len(packed)/2])
		http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	p := open(t, "", stillLoading(), servedBy(newHost(t, packedSite(t), firstHalf)))
	p.waitValue(query("progress")+".position.toFixed(2)", "0.50")
}

// landmarks are what the eye rests on while the page loads.
var landmarks = []string{".brand", "#tab-board", "#tab-explore", ".mini", ".score", "#board", `#board [data-tile="5"]`, ".moves", ".tools", "#scramble"}

// boxes gives the left, top, width and height of each landmark.
func (p *page) boxes() map[string][4]float64 {
	p.t.Helper()
	boxes := map[string][4]float64{}
	for _, selector := range landmarks {
		boxes[selector] = eval[[4]float64](p, "(b => [b.x, b.y, b.width, b.height])("+query(selector)+".getBoundingClientRect())")
	}
	return boxes
}

func TestNothingJumpsWhenTheAppTakesOver(t *testing.T) {
	for name, options := range map[string][]option{
		"desktop":          nil,
		"tablet":           {viewport(768, 1024)},
		"phone":            {phone()},
		"phone in Chinese": {phone(), language("zh-CN")},
	} {
		t.Run(name, func(t *testing.T) {
			p, takeOver := openStill(t, "", options...)
			still := p.boxes()
			takeOver()
			live := p.boxes()
			for _, selector := range landmarks {
				from, to := still[selector], live[selector]
				if !slices.EqualFunc(from[:], to[:], func(a, b float64) bool { return math.Abs(a-b) <= 1 }) {
					t.Errorf("%s jumps from %.0f to %.0f", selector, from, to)
				}
			}
		})
	}
}

func TestScrambleDuringLoadingIsHonoured(t *testing.T) {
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
	for link, want := range map[string]string{
		"":                                 "12348765",
		"#/board?start=58764123":           "58764123",
		"#/board?start=58764123&moves=B":   "65873412",
		"#/relabel?start=11122&goal=22223": "",
		"#%2Fboard%3Fstart%3D58764123":     "58764123",
	} {
		t.Run(link, func(t *testing.T) {
			// A slow script must not let the solved board through either.
			slowScripts := onFiles(".js", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if strings.Contains(r.URL.Path, "still") {
					time.Sleep(300 * time.Millisecond)
				}
				next.ServeHTTP(w, r)
			})
			p := open(t, link, servedBy(newHost(t, packedSite(t), slowScripts)), beforeLoad(recordBoards))
			p.settle()
			p.waitValue("[...boardsSeen].join('')", want)
		})
	}
}
