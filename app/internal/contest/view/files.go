package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
)

// listenForFiles takes a file dropped anywhere, where the browser would leave the page to show it.
func (p *Page) listenForFiles() {
	browser.Listen(p.ctx, "dragover", p.dragOver)
	browser.Listen(p.ctx, "dragleave", func(browser.Event) { clear(p.aimedAt[:]) })
	browser.Listen(p.ctx, "drop", p.drop)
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
	clear(p.aimedAt[:])
	if side, ok := boxAt(e); ok {
		p.aimedAt[side] = true
	}
}

func (p *Page) drop(e browser.Event) {
	clear(p.aimedAt[:])
	file, ok := e.File()
	if !ok || !p.shown() {
		return
	}
	e.PreventDefault()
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
