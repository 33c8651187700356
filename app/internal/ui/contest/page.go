// Package contest is the Contest page: it answers an input, judges an output
// and generates test files. Package judge holds the rules.
package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/solver/judge"
)

// A Page is the Contest page.
type Page struct {
	frame         *frame.Frame
	shown, opened bool

	input, output box
	format        judge.Format // empty to detect it
	borrowed      bool         // the format came with a sample, and yields to input of another shape

	// A stale result stays on show for the moment that a small file takes, so
	// that typing does not make the page flicker.
	answer                  *desk.Answer
	check                   *desk.Check
	answerStale, checkStale bool
	work                    worker

	answerView
	caseList
	generator generator
}

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame) *Page {
	p := &Page{frame: f}
	p.input = box{id: "contest-input", title: &text.ContestInput, hint: &text.ContestInputHint, changed: p.inputChanged}
	p.output = box{id: "contest-output", title: &text.ContestOutput, hint: &text.ContestOutputHint, changed: p.outputChanged}
	p.work.watched = func() bool { return p.shown }
	p.work.provedSlow = p.provedSlow
	p.copier.ID = "contest-copy-by-hand"
	p.generator = generator{cases: "100", seed: "1"}
	return p
}

// Open takes the format from the address, if it names one.
func (p *Page) Open(a link.Address) {
	if !p.opened {
		p.listenForFiles()
	}
	p.shown, p.opened = true, true
	p.returnToCase()
	if name := a.Get("format"); name != "" {
		format, err := judge.ParseFormat(name)
		if err != nil {
			p.frame.Fault(err)
			return
		}
		if format != p.format || p.borrowed {
			p.chooseFormat(format)
		}
	}
	p.followFormat()
}

// Leave lets any work go on, so that its result is there on return.
func (p *Page) Leave() {
	p.shown = false
	p.rememberCase(p.frame.Entry().Fragment)
}

func (p *Page) followFormat() {
	address := link.Address{Page: link.Contest}
	if !p.borrowed {
		address = address.With("format", string(p.format))
	}
	if p.shown {
		p.frame.Follow(browser.Entry{Fragment: address.String()})
	}
}

func (p *Page) announce(words string) {
	if p.shown {
		p.frame.Announce(words)
	}
}

// Render draws the question on one side, and the answers on the other.
func (p *Page) Render() dom.Node {
	return dom.El("div.contest",
		dom.El("div.contest-title",
			dom.El("h1").Text(text.ContestTitle.String()),
			dom.El("p").Text(text.ContestIntro.String()),
		),
		dom.El("div.contest-question", p.inputCard(), p.formatCard()),
		dom.El("div.contest-answers",
			dom.El("div.contest-pair", p.answerCard(), p.outputCard()),
			p.casesCard(),
		),
		p.generatorCard(),
		p.progressBar(),
	).ID("contest").Bool("data-busy", p.work.busy())
}
