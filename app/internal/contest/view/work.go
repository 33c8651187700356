package view

import (
	"context"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
)

const (
	typingPause    = 350 * time.Millisecond
	reportInterval = 200 * time.Millisecond // so quicker work shows no progress at all
)

// startWork runs the state's task, in place of any earlier one.
func (p *Page) startWork() {
	p.typing.Stop()
	p.job.Cancel()
	if p.state.Work.Task == contest.Waiting {
		p.typing.Start(p.ctx, typingPause, func() { p.send((*contest.State).Resume) })
	}
	job := p.state.Job()
	if job == nil {
		return
	}
	ticket := p.state.Work.Ticket
	work := func(ctx context.Context, pause func()) contest.Outcome { return job(p.pace(ctx, pause, ticket)) }
	p.job.Start(p.ctx, work, func(outcome contest.Outcome) { p.finish(ticket, outcome) })
}

func (p *Page) pace(ctx context.Context, pause func(), ticket int) contest.Pace {
	reported := time.Now()
	return func(progress contest.Progress) bool {
		pause()
		if time.Since(reported) > reportInterval {
			reported = time.Now()
			p.report(ticket, progress)
		}
		return ctx.Err() == nil
	}
}

func (p *Page) report(ticket int, progress contest.Progress) {
	wasSlow := p.state.Work.Slow
	p.state.Report(ticket, progress)
	if p.state.Work.Slow && !wasSlow {
		p.announce(text.ContestWorking.String())
	}
}

func (p *Page) finish(ticket int, outcome contest.Outcome) {
	s := &p.state
	finished := s.Work
	hasOutput := !s.Boxes[contest.Output].Empty()
	p.send(func(s *contest.State) { s.Finish(ticket, outcome) })
	if finished.Slow && !s.Work.Slow {
		p.afterDrawing(browser.KeepFocus, answerID)
	}
	switch {
	case finished.Task == contest.Generating && s.Form.Fault == nil:
		p.afterDrawing(browser.Reveal, boxes[contest.Input].id+"-card")
	case finished.Task == contest.Checking && s.Check != nil:
		p.announce(p.overview().summary())
	case finished.Task == contest.Answering && !hasOutput && s.Answer.Fault == nil:
		p.announce(text.ContestThen.With(text.ContestAnswered.Of(s.Answer.Cases.Total), text.JudgeFormat(s.Answer.Format)))
	}
}
