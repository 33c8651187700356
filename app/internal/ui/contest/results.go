package contest

// Keeping the answer, the verdicts and the page of cases in step with the text.

import (
	"time"

	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
)

// typingPause spares a half-typed line its error message.
const typingPause = 350 * time.Millisecond

func (p *Page) files() desk.Files {
	return desk.Files{Input: p.input.data, Output: p.output.data, Format: p.format}
}

func (p *Page) inputChanged(typing bool) {
	p.answerStale = true
	p.forgetCopy()
	p.outputChanged(typing)
}

func (p *Page) outputChanged(typing bool) {
	p.checkStale = true
	if typing {
		p.work.after(typingPause, p.catchUp)
	} else {
		p.catchUp()
	}
}

// behind reports whether something that should be on show is yet to be worked out.
func (p *Page) behind() bool {
	_, atHand := p.pageOfCases()
	return p.answerStale || p.checkStale || !atHand
}

// catchUp starts the next piece of work that is due, in place of any under way.
func (p *Page) catchUp() {
	p.work.stop()
	switch {
	case p.answerStale:
		p.startAnswer()
	case p.checkStale:
		p.startCheck()
	case p.behind():
		p.startTurn()
	}
}

func (p *Page) startAnswer() {
	if p.input.empty() {
		p.answered(nil)
		return
	}
	files := p.files()
	p.work.start(&text.ContestAnswering, func(pace desk.Pace) func() {
		answer := files.Answer(pace)
		return func() { p.answered(answer) }
	})
}

func (p *Page) answered(answer *desk.Answer) {
	if p.borrowed && (answer == nil || answer.Likely != "") {
		p.chooseFormat("")
		return
	}
	p.answer, p.answerStale = answer, false
	p.previewAnswer()
	p.catchUp()
}

func (p *Page) startCheck() {
	if p.output.empty() || p.answer == nil || p.answer.Cases.Total == 0 && p.answer.Fault != nil {
		p.checked(nil)
		return
	}
	files := p.files()
	p.work.start(&text.ContestChecking, func(pace desk.Pace) func() {
		check := files.Check(pace)
		return func() { p.checked(check) }
	})
}

func (p *Page) checked(check *desk.Check) {
	p.check, p.checkStale = check, false
	p.caseList = caseList{}
	switch {
	case check != nil:
		p.announce(p.summary())
	case p.answer != nil && p.answer.Fault == nil:
		p.announce(text.ContestThen.With(p.answerCount(), text.JudgeFormat(p.answer.Format)))
	}
	p.catchUp()
}

func (p *Page) startTurn() {
	files, shown, page := p.files(), p.listing(), p.page
	listing := *shown
	p.work.start(&text.ContestTurning, func(pace desk.Pace) func() {
		turned := files.Turn(listing, page, pace)
		return func() { *shown = *turned }
	})
}

func (p *Page) provedSlow() {
	p.dropStale()
	p.announce(text.ContestWorking.String())
}

func (p *Page) dropStale() {
	if p.answerStale {
		p.answer = nil
		p.previewAnswer()
	}
	if p.checkStale {
		p.check, p.caseList = nil, caseList{}
	}
}
