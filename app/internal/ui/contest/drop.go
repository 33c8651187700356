package contest

import "magicboard/app/internal/browser"

// listenForFiles takes a file dropped anywhere, where the browser would leave
// the page to show it. It is the input unless it lands on the output's card.
func (p *Page) listenForFiles() {
	aim := func(e browser.Event, held bool) *box {
		onOutput := e.Within("#" + p.output.id + "-card")
		p.input.aimedAt, p.output.aimedAt = held && !onOutput, held && onOutput
		if onOutput {
			return &p.output
		}
		return &p.input
	}
	browser.Listen("dragover", func(e browser.Event) {
		if p.shown {
			e.PreventDefault()
			aim(e, true)
		}
	})
	browser.Listen("dragleave", func(e browser.Event) { aim(e, false) })
	browser.Listen("drop", func(e browser.Event) {
		target := aim(e, false)
		if file, ok := e.File(); ok && p.shown {
			e.PreventDefault()
			target.open(file)
		}
	})
}
