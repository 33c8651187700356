package view

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

const (
	typingPause    = 350 * time.Millisecond
	longestSlice   = 12 * time.Millisecond // of work, before the browser has a turn
	reportInterval = 200 * time.Millisecond
)

// startWork runs the state's task. Work for an older ticket stops by itself.
func (p *Page) startWork() {
	if p.stopWaiting != nil {
		p.stopWaiting()
		p.stopWaiting = nil
	}
	if p.state.Work.Task == contest.Waiting {
		p.stopWaiting = browser.After(dom.Context, typingPause, func() { p.send((*contest.State).Resume) })
	}
	if job, ticket := p.state.Job(), p.state.Work.Ticket; job != nil {
		go func() {
			outcome := job(p.pace(ticket))
			dom.Update(func() { p.finish(ticket, outcome) })
		}()
	}
}

func (p *Page) pace(ticket int) contest.Pace {
	rested, reported := time.Now(), time.Now()
	return func(progress contest.Progress) bool {
		if time.Since(rested) < longestSlice {
			return true
		}
		if time.Since(reported) > reportInterval && (p.shown || !p.state.Work.Slow) {
			reported = time.Now()
			dom.Update(func() { p.report(ticket, progress) })
		}
		new(browser.Pacer).Pause()
		rested = time.Now()
		return p.state.Work.Ticket == ticket
	}
}

func (p *Page) report(ticket int, progress contest.Progress) {
	wasSlow := p.state.Work.Slow
	if p.send(func(s *contest.State) { s.Report(ticket, progress) }); p.state.Work.Slow && !wasSlow {
		p.announce(text.ContestWorking.String())
	}
}

func (p *Page) finish(ticket int, outcome contest.Outcome) {
	before, s := p.state.Work, &p.state
	if before.Ticket != ticket {
		return
	}
	p.send(func(s *contest.State) { s.Finish(ticket, outcome) })
	if before.Slow && !s.Work.Slow {
		dom.AfterDraw(func() { browser.KeepFocus(answerID) })
	}
	switch {
	case before.Task == contest.Generating && s.Form.Fault == nil:
		dom.AfterDraw(func() { browser.Reveal(boxes[contest.Input].id + "-card") })
	case before.Task == contest.Checking:
		p.announce(p.overview().summary())
	case before.Task == contest.Answering && !s.CheckStale && s.Answer.Fault == nil:
		p.announce(text.ContestThen.With(text.ContestAnswered.Of(s.Answer.Cases.Total), text.JudgeFormat(s.Answer.Format)))
	}
}
