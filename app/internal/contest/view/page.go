// Package view draws the Contest page, which answers an input, judges an
// output and generates test files. Package judging holds its state.
package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// A Page is the Contest page. It keeps the state, and does for it what needs a browser.
type Page struct {
	frame         *frame.Frame
	state         contest.State
	shown, opened bool

	stopWaiting func() // for a pause in the typing
	programs    []browser.Program
	played      int // the case that was opened on another page

	aimedAt, unkept [2]bool // by side: a file is over the box; its text would not outlast a reload
	typingBoard     bool
	generatorOpen   bool

	answerCopier, commandCopier parts.Copier
	largeCopy                   text.Sentence // how it went
}

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame) *Page {
	p := &Page{frame: f, state: contest.New()}
	p.answerCopier.ID, p.commandCopier.ID = "contest-copy-by-hand", "contest-command-by-hand"
	return p
}

// Open takes the choices that the address makes.
func (p *Page) Open(a link.Address) {
	p.shown = true
	if !p.opened {
		p.opened, p.programs = true, browser.Downloads()
		p.listenForFiles()
		p.send(func(s *contest.State) {
			for side, box := range boxes {
				s.Restore(contest.Side(side), browser.Draft(box.id))
			}
		})
	}
	p.returnToCase()
	var err error
	if p.send(func(s *contest.State) { err = s.Visit(a) }); err != nil {
		p.frame.Fault(err)
		return
	}
	p.followChoice()
}

// Leave lets any work go on, so that its result is there on return.
func (p *Page) Leave() {
	p.shown = false
	p.rememberCase(p.frame.Entry().Fragment)
}

// send applies an event, and then does whatever the change calls for.
func (p *Page) send(event func(*contest.State)) {
	before := p.state
	event(&p.state)
	now := &p.state
	for side, box := range now.Boxes {
		id := boxes[side].id
		if box.Version != before.Boxes[side].Version {
			p.unkept[side] = !browser.KeepDraft(id, box.Draft()) && !box.Empty() || len(box.Data) > contest.MaxDraft
		}
		if box.Refusal != before.Boxes[side].Refusal && box.Refusal != (contest.Refusal{}) {
			dom.AfterDraw(func() { browser.Reveal(id + "-remarks") })
		}
	}
	if now.Choice != before.Choice {
		p.followChoice()
	}
	if now.AnswerStale {
		p.answerCopier.Reset()
		p.largeCopy = 0
	}
	if now.Work.Ticket != before.Work.Ticket {
		p.startWork()
	}
}

func (p *Page) followChoice() {
	if p.shown {
		p.frame.Follow(browser.Entry{Fragment: p.state.Choice.Address().String()})
	}
}

func (p *Page) announce(words string) {
	if p.shown {
		p.frame.Announce(words)
	}
}

// Render gives each card the part of the state that it draws.
func (p *Page) Render() dom.Node {
	return dom.Component(pageView{
		input:     p.inputCard(),
		format:    p.formatCard(),
		answer:    p.answerCard(),
		output:    p.outputCard(),
		cases:     p.casesCard(),
		generator: p.generatorCard(),
		program:   p.programCard(),
		progress:  p.progressBar(),
		busy:      p.state.Work.Task != contest.Idle,
	})
}

// A pageView puts the question on one side, and the answers on the other.
type pageView struct {
	input, format, answer, output, cases, generator, program, progress dom.Node
	busy                                                               bool
}

func (v pageView) Render() *dom.Element {
	return dom.El("div.contest",
		dom.El("div.contest-title",
			dom.El("h1").Text(text.ContestTitle.String()),
			dom.El("p").Text(text.ContestIntro.String()),
		),
		dom.El("div.contest-question", v.input, v.format),
		dom.El("div.contest-answers", dom.El("div.contest-pair", v.answer, v.output), v.cases, v.program),
		v.generator,
		v.progress,
	).ID("contest").Bool("data-busy", v.busy)
}
