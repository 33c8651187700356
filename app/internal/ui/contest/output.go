package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

// A program's work with two common mistakes in it, to show what a check finds.
const (
	mistakenInput  = "41236785\n17245368\n12345678\n58763214\n12345678\n48136275\n"
	mistakenOutput = "CBBB\nBA\nBC\n"
)

func (p *Page) outputCard() dom.Node {
	var r remarks
	if p.check != nil {
		r = remarks{p.check.Fault, p.check.Notes}
	}
	var example dom.Node
	if p.output.empty() && (p.input.empty() || p.input.origin == fromExample) {
		example = parts.Button("hint", text.ContestTryMistake.String(), p.loadMistake)
	}
	return p.output.render(r, example)
}

func (p *Page) loadMistake() {
	p.loadSample(judge.HDU1430, newContent([]byte(mistakenInput), "", fromExample))
	p.output.displace(newContent([]byte(mistakenOutput), "", fromExample))
	dom.AfterDraw(func() { browser.KeepFocus(p.output.id + "-file") })
}
