package play

import (
	"strconv"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const playbackPace = 650 * time.Millisecond

// A playback is redo on a timer.
type playback struct {
	transport   bool   // its controls are shown
	stopPlaying func() // nil while paused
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
	p.playAfter(playbackPace / 2)
}

func (p *Page) playAfter(delay time.Duration) {
	p.stopPlaying = browser.After(delay, func() {
		p.stopPlaying = nil
		p.stepTo(p.game.Step() + 1)
		if p.canRedo() {
			p.playAfter(playbackPace)
		}
	})
}

func (p *Page) pause() {
	if p.stopPlaying != nil {
		p.stopPlaying()
		p.stopPlaying = nil
	}
}

func (p *Page) transportBar() dom.Node {
	if !p.transport {
		return nil
	}
	toggle := parts.IconButton("play", text.Play.String(), p.play)
	if p.stopPlaying != nil {
		toggle = parts.IconButton("pause", text.Pause.String(), p.pause)
	}
	step, steps := p.game.Step(), len(p.game.Line())
	scrubber := dom.El("input").Attr("type", "range").Int("min", 0).Int("max", steps).
		ID("scrubber").Value(strconv.Itoa(step)).
		Label(text.Playback.String()).Attr("aria-valuetext", text.StepOf.Of(step, steps)).
		Input(func(value string) {
			if to, err := strconv.Atoi(value); err == nil {
				p.seek(to)
			}
		})
	return dom.El("div.transport",
		toggle,
		parts.IconButton("back", text.StepBack.String(), parts.When(p.canUndo(), p.undo)),
		scrubber,
		parts.IconButton("forward", text.StepForward.String(), parts.When(p.canRedo(), p.redo)),
	).Role("group").Label(text.Playback.String())
}
