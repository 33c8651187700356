package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

const doingID = "contest-doing"

var doing = [...]text.Sentence{
	contest.Answering:  text.ContestAnswering,
	contest.Checking:   text.ContestChecking,
	contest.Turning:    text.ContestTurning,
	contest.Generating: text.ContestGenerating,
}

// A progressBar floats, so that it is in sight wherever the work was asked for.
type progressBar struct {
	to   *Page
	work contest.Work
}

func (p *Page) progressBar() dom.Node {
	work := p.state.Work
	return dom.If(work.Slow || work.Cancelled != contest.Idle, dom.Component(progressBar{p, work}))
}

// Render puts Cancel and Start again at opposite ends, so that the second click
// of a double click lands on words.
func (v progressBar) Render() *dom.Element {
	words := dom.El("p").ID(doingID).Int("tabindex", -1)
	button := func(label text.Sentence, event func(*contest.State)) dom.Node {
		return parts.Button("", label.String(), func() {
			if v.to.send(event); v.work.Cancelled == contest.Idle {
				v.to.announce(text.ContestStopped.String())
			}
			dom.AfterDraw(func() { browser.KeepFocus(doingID) })
		})
	}
	if v.work.Cancelled != contest.Idle {
		again := button(text.ContestStartAgain, (*contest.State).Resume)
		return dom.El("div.contest-progress", again, dom.El("div", words.Text(text.ContestStopped.String()), nil), nil)
	}
	bar := dom.El("progress").Int("max", 100).Attr("aria-labelledby", doingID)
	if v.work.Task != contest.Generating {
		bar.Int("value", v.work.Progress.Percent)
	}
	words.Text(doing[v.work.Task].Of(v.work.Progress.Cases))
	return dom.El("div.contest-progress", nil, dom.El("div", words, bar), button(text.Cancel, (*contest.State).Cancel))
}
