package view

import (
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// A programCard tells of the command line, which can do what a page cannot: run the user's program.
type programCard struct {
	to       *Page
	command  string
	programs []browser.Program
	copied   dom.Node
}

func (p *Page) programCard() dom.Node {
	return dom.Component(programCard{p, p.state.StressCommand(), p.programs, p.commandCopier.Render()})
}

func (v programCard) Render() *dom.Element {
	return parts.Card(text.ContestProgram.String(),
		dom.El("p").Text(text.ContestProgramHelp.String()),
		dom.El("div.contest-command",
			dom.El("code.code").Text(v.command),
			parts.IconButton("copy", text.ContestCopyCommand.String(), func() { v.to.commandCopier.Copy(v.command) }),
		),
		v.copied,
		v.downloads(),
	).ID("contest-program")
}

func (v programCard) downloads() dom.Node {
	if len(v.programs) == 0 {
		return parts.Note(text.ContestBuildIt.With("go install ./solver/cmd/magicboard"))
	}
	anchor := func(selector, url string, label ...dom.Node) dom.Node {
		return dom.El(selector, label...).Attr("href", url).Attr("download", url[strings.LastIndexByte(url, '/')+1:])
	}
	return dom.El("div.contest-downloads",
		dom.El("div.contest-chips", parts.Note(text.ContestDownloads.String()), dom.Each(v.programs, func(_ int, p browser.Program) dom.Node {
			return anchor("a.button", p.URL, parts.Icon("download"), dom.Text(p.System+" "+processorName(p)))
		})),
		dom.El("p.note",
			anchor("a", browser.ChecksumsURL, dom.Text(text.ContestChecksums.String())),
			dom.Text(" · "),
			anchor("a", browser.NoticesURL, dom.Text(text.ContestNotices.String())),
		),
	)
}

// processorName is the name that a system's own settings show.
func processorName(p browser.Program) string {
	switch mac, arm := p.System == "macOS", p.Processor == "arm64"; {
	case mac && arm:
		return "Apple"
	case mac:
		return "Intel"
	case arm:
		return "ARM"
	}
	return "x64"
}
