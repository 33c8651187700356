package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/judging"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const doingID = "contest-doing"

var doing = [...]text.Sentence{
	judging.Answering:  text.ContestAnswering,
	judging.Checking:   text.ContestChecking,
	judging.Turning:    text.ContestTurning,
	judging.Generating: text.ContestGenerating,
}

// A progressBar floats, so that it is in sight wherever the work was asked for.
type progressBar struct {
	to   *Page
	work judging.Work
}

func (p *Page) progressBar() dom.Node {
	work := p.state.Work
	return dom.If(work.Slow || work.Cancelled != judging.Idle, dom.Component(progressBar{p, work}))
}

// Render puts Cancel and Start again at opposite ends, so that the second click
// of a double click lands on words.
func (v progressBar) Render() *dom.Element {
	words := dom.El("p").ID(doingID).Int("tabindex", -1)
	button := func(label text.Sentence, event func(*judging.State)) dom.Node {
		return parts.Button("", label.String(), func() {
			if v.to.send(event); v.work.Cancelled == judging.Idle {
				v.to.announce(text.ContestStopped.String())
			}
			dom.AfterDraw(func() { browser.KeepFocus(doingID) })
		})
	}
	if v.work.Cancelled != judging.Idle {
		again := button(text.ContestStartAgain, (*judging.State).Resume)
		return dom.El("div.contest-progress", again, dom.El("div", words.Text(text.ContestStopped.String()), nil), nil)
	}
	bar := dom.El("progress").Int("max", 100).Attr("aria-labelledby", doingID)
	if v.work.Task != judging.Generating {
		bar.Int("value", v.work.Progress.Percent)
	}
	words.Text(doing[v.work.Task].Of(v.work.Progress.Cases))
	return dom.El("div.contest-progress", nil, dom.El("div", words, bar), button(text.Cancel, (*judging.State).Cancel))
}
