package play

import (
	"time"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const playbackPace = 650 * time.Millisecond

// A playback is redo on a timer.
type playback struct {
	transport bool // its controls are shown
	ticker    parts.Ticker
}

// playSolution puts a shortest line after the moves made, and plays it.
func (p *Page) playSolution(line []string) {
	p.solveWanted, p.hint = false, noHint
	solved, err := p.game.Play(line...)
	if err != nil {
		p.frame.Fault(err)
		return
	}
	p.game, p.transport, p.watched, p.resume = solved.Seek(p.game.Step()), true, true, ""
	p.keep()
	p.frame.Announce(text.Playing.Of(len(line)))
	p.play()
}

func (p *Page) play() {
	p.pause()
	if !p.canRedo() {
		p.stepTo(0)
	}
	p.ticker.Play(playbackPace/2, playbackPace, func() bool {
		p.stepTo(p.game.Step() + 1)
		return p.canRedo()
	})
}

func (p *Page) pause() { p.ticker.Pause() }

func (p *Page) transportBar() dom.Node {
	if !p.transport {
		return nil
	}
	step, steps := p.game.Step(), len(p.game.Line())
	return dom.El("div.transport",
		p.ticker.Button(text.Play.String(), p.play),
		parts.IconButton("back", text.StepBack.String(), parts.When(p.canUndo(), p.undo)),
		parts.Slider{
			ID: "scrubber", Label: text.Playback.String(), Spoken: text.StepOf.Of(step, steps),
			Most: steps, Value: step, Choose: p.seek,
		}.Render(),
		parts.IconButton("forward", text.StepForward.String(), parts.When(p.canRedo(), p.redo)),
	).Role("group").Label(text.Playback.String())
}
