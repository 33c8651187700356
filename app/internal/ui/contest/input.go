package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

func (p *Page) inputCard() dom.Node {
	var r remarks
	if p.answer != nil {
		r = remarks{p.answer.Fault, p.answer.Notes}
	}
	var download dom.Node
	if p.input.origin == fromGenerator {
		download = parts.Button("download", text.ContestDownloadInput.String(), func() {
			browser.Download(p.input.name, plainText, p.input.data)
		})
	}
	return p.input.render(r, download).Add(p.examples())
}

func (p *Page) examples() dom.Node {
	return formatButtons(text.ContestExamples, text.ContestExample, judge.Formats(), func(format judge.Format) {
		p.loadSample(format, newContent([]byte(format.Spec().Example), "", fromExample))
	})
}

// loadSample fills the input with a text of ours.
func (p *Page) loadSample(format judge.Format, sample content) {
	p.format, p.borrowed = format, true
	p.followFormat()
	if p.output.origin == fromExample {
		p.output.set(content{}, false)
	}
	p.input.displace(sample)
}
