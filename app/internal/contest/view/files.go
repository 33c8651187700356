package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
)

// listenForFiles takes a file dropped anywhere, where the browser would leave the page to show it.
func (p *Page) listenForFiles() {
	browser.Listen(p.ctx, "dragover", p.dragOver)
	browser.Listen(p.ctx, "dragleave", func(browser.Event) { p.clearAim() })
	browser.Listen(p.ctx, "drop", p.drop)
}

func (p *Page) clearAim() {
	clear(p.aimedAt[:])
	p.zipAimed = false
}

// boxAt returns the box in which an event began, if any.
func boxAt(e browser.Event) (side contest.Side, ok bool) {
	for side, box := range boxes {
		if e.Within("#" + box.id + "-card") {
			return contest.Side(side), true
		}
	}
	return 0, false
}

func (p *Page) dragOver(e browser.Event) {
	if !p.shown() {
		return
	}
	e.PreventDefault()
	p.clearAim()
	p.zipAimed = p.marking
	if side, ok := boxAt(e); ok {
		p.aimedAt[side] = true
	}
}

func (p *Page) drop(e browser.Event) {
	p.clearAim()
	file, ok := e.File()
	if !ok || !p.shown() {
		return
	}
	e.PreventDefault()
	if !p.marking && contest.IsZip(file.Name) {
		// It is held, and not marked: whoever dropped it has not yet seen what that downloads.
		p.classZip = file
		p.Frame.Visit(p.fragment(true))
		return
	}
	if p.marking {
		p.mark(file)
		return
	}
	side, aimed := boxAt(e)
	if !aimed {
		side = contest.SideFor(file.Name)
		browser.Reveal(boxes[side].id + "-card")
	}
	p.openFile(side, file)
}

func (p *Page) openFile(side contest.Side, file browser.File) {
	p.send(func(s *contest.State) {
		if !s.Admit(side, file.Name, file.Size) {
			return
		}
		version := s.Expect(side)
		file.Read(p.ctx, func(data []byte, err error) {
			p.send(func(s *contest.State) { s.Open(side, version, file.Name, data, err) })
		})
	})
}
