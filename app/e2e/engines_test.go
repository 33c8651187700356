package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"magicboard/solver/board"
)

func TestMainPathInOtherEngines(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) *driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := brotliSite(t)
			d := start(t)
			hold, release := holdBack(wasmSuffix)
			var asked sync.Map
			h := newHost(t, site, onFiles(wasmSuffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				asked.Store(path.Ext(strings.TrimSuffix(r.URL.Path, wasmSuffix)), true)
				next.ServeHTTP(w, r)
			}), hold)

			d.visit(h.siteURL() + "#/board?start=58764123")
			d.click("Move B")
			release()
			d.waitFor(query("html[data-ready]"))
			d.waitState("65873412")
			d.checkLook()
			// A worker is active only once the whole release is cached. A page that is
			// reloaded just then may never hear of it, so this wait comes first.
			d.waitFor("(await navigator.serviceWorker.getRegistration())?.active")

			link, scrambled := d.scrambleShareAndSolve()
			d.solveWideBoard()
			d.answerContest()
			d.explore()
			d.takeLesson()

			if _, fetched := asked.Load(".gzip"); fetched {
				t.Error("the gzip was fetched, where the brotli should do")
			}

			h.down.Store(true)
			d.visit(link)
			d.waitState(scrambled)

			d.testPrograms()
		})
	}
}

const stateInPlay = `document.querySelector("[data-state]")?.dataset.state`

func (d *driver) waitState(want string) {
	d.t.Helper()
	d.waitFor(stateInPlay + " === " + quote(want))
}

func (d *driver) goTo(fragment string) {
	d.t.Helper()
	d.run("location.hash = " + quote(fragment))
}

// checkLook checks what a missing prefix or unit would spoil.
func (d *driver) checkLook() {
	d.t.Helper()
	d.waitFor(query("#board .tile") + ".getBoundingClientRect().width > 40")
	d.waitFor("getComputedStyle(" + query("#board .tile") + `).webkitUserSelect === "none"`)
	d.waitFor("getComputedStyle(" + query(".icon") + `).webkitMaskImage.startsWith("url")`)
}

func (d *driver) scrambleShareAndSolve() (link, scrambled string) {
	d.t.Helper()
	d.click("Scramble")
	d.waitFor(`!location.hash.includes("moves=") && location.hash.includes(` + stateInPlay + `)`)
	scrambled = d.read(stateInPlay)
	d.click("Copy link")
	d.waitFor(query(".toast"))
	d.run(`document.body.appendChild(Object.assign(document.createElement("input"), {id: "pasted"})).focus()`)
	d.paste()
	link = d.read(query("#pasted") + ".value")
	d.run(query("#pasted") + ".remove()")

	classic := board.Classic()
	start, err := classic.Parse(scrambled)
	d.check(err)
	word, err := classic.Solve(d.t.Context(), start, classic.Solved())
	d.check(err)
	d.click("Hint")
	d.waitFor(query("#coach") + `.innerText.includes("away")`)
	d.click("Move " + word[:1])
	d.waitFor(`location.hash.includes("moves=")`)
	played := d.read(stateInPlay)

	d.run("window.oldDocument = true")
	d.check(d.send("Refresh", "{}", nil))
	d.waitFor("!window.oldDocument && " + query("html[data-ready]"))
	d.waitState(played)
	d.press(strings.ToLower(word[1:]))
	d.waitState(classic.Solved().String())
	return link, scrambled
}

// solveWideBoard needs the worker.
func (d *driver) solveWideBoard() {
	d.t.Helper()
	wide, err := board.Lookup("2x6")
	d.check(err)
	start, err := wide.Apply(wide.Solved(), "BCABCBBC")
	d.check(err)
	d.goTo("#/board?puzzle=2x6&start=" + start.String())
	d.waitState(start.String())
	d.waitFor(query("[data-par]") + "?.dataset.par > 0")
	d.click("Solve")
	d.waitState(wide.Solved().String())
}

func (d *driver) answerContest() {
	d.t.Helper()
	d.goTo("#/contest")
	d.clickElement(query("#contest-input"))
	d.press("12345678 87654321")
	d.waitFor(query("#contest-answer") + `?.value.trim() === "A"`)
}

func (d *driver) explore() {
	d.t.Helper()
	d.goTo("#/explore?view=map")
	d.waitFor("(canvas => canvas?.width && new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 20)(" +
		query(".explore canvas") + ")")
}

func (d *driver) takeLesson() {
	d.t.Helper()
	d.goTo("#/learn?lesson=moves")
	d.waitFor(query(`[data-phase="playing"]`))
	d.click("Move A")
	d.waitFor(query(`[data-phase="passed"]`))
}

// testPrograms tries what the engines differ in: starting workers within a worker, ending them, and reporting a full stack.
func (d *driver) testPrograms() {
	d.t.Helper()
	d.visit(newHost(d.t, compilerSite(d.t)).siteURL() + "#/contest")
	waitLong := func(expression string) {
		d.t.Helper()
		retryLong(func() (done bool) { return d.evaluate("Boolean("+expression+")", &done) == nil && done })
		d.waitFor(expression)
	}
	start := func(source string) {
		d.t.Helper()
		d.fill("#contest-test-judge", "hdu1430")
		d.fill("[data-program]", source)
		d.click("Test my program")
		d.waitFor("!" + query(programVerdict))
	}
	expect := func(source, want string) {
		d.t.Helper()
		start(source)
		waitLong(query(programVerdict + ", #contest-trial [role=alert]"))
		got := d.read("(({programVerdict, causes}) => (programVerdict + ' ' + causes).trim())(" + query(programVerdict) + ".dataset)")
		if got != want {
			d.t.Errorf("got %q, want %q:\n%s", got, want, d.read(query(programVerdict)+".innerText"))
		}
	}

	start("int main() { for (volatile int i = 0;; i++); }")
	waitLong(query("#contest-trial") + `.innerText.includes("ound 1 of")`)
	d.click("Cancel")
	expect(deepProgram, "not-run")
	expect(strings.Replace(string(rightProgram(d.t)), "{3, 0, 1, 2, 5, 6, 7, 4}", "{1, 2, 3, 0, 7, 4, 5, 6}", 1), "wrong other-moves")
}

// fill sets a field or a menu, as pasting or choosing would.
func (d *driver) fill(selector, value string) {
	d.t.Helper()
	d.waitFor(query(selector))
	d.run("(field => { field.value = " + quote(value) +
		`; for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true})) })(` + query(selector) + ")")
}
