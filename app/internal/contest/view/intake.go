package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/ui/old/dom"
)

// listenForFiles takes a file dropped anywhere, where the browser would leave
// the page to show it. It is the input unless it lands on the output's card.
func (p *Page) listenForFiles() {
	aim := func(e browser.Event, held bool) contest.Side {
		side := contest.Input
		if e.Within("#" + boxes[contest.Output].id + "-card") {
			side = contest.Output
		}
		p.aimedAt = [2]bool{}
		p.aimedAt[side] = held
		return side
	}
	browser.Listen(dom.Context, "dragover", func(e browser.Event) {
		if p.shown {
			e.PreventDefault()
			aim(e, true)
		}
	})
	browser.Listen(dom.Context, "dragleave", func(e browser.Event) { aim(e, false) })
	browser.Listen(dom.Context, "drop", func(e browser.Event) {
		side := aim(e, false)
		if file, ok := e.File(); ok && p.shown {
			e.PreventDefault()
			p.openFile(side, file)
		}
	})
}

func (p *Page) openFile(side contest.Side, file browser.File) {
	p.send(func(s *contest.State) {
		if !s.Admit(side, file.Name, file.Size) {
			return
		}
		version := s.Expect(side)
		file.Read(dom.Context, func(data []byte, err error) {
			p.send(func(s *contest.State) { s.Open(side, version, file.Name, data, err) })
		})
	})
}

// intercept takes a large insertion before the browser puts it in the field.
// Any paste replaces a large text, as there is no caret in what is not shown.
func (p *Page) intercept(side contest.Side, e browser.Event) {
	in, ok := e.Insertion()
	large := p.state.Boxes[side].Large()
	if !ok || !large && in.Size <= contest.MaxEditable {
		return
	}
	e.PreventDefault()
	p.send(func(s *contest.State) {
		if !s.Admit(side, "", in.Size) {
			return
		}
		before, inserted, after := in.Read()
		if large {
			before, after = "", ""
		}
		s.Paste(side, before+inserted+after)
	})
}
