// Package view is the page of lessons.
package view

import (
	"math/rand/v2"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
)

// Values of the key "lesson" that are read and not played.
const (
	summaryName     = "summary"
	programmersName = editorial.Lesson
)

// Progress keeps which lessons are done.
type Progress interface {
	LessonDone(name string) bool
	FinishLesson(name string)
}

type page struct {
	frame     *frame.Frame
	progress  Progress
	player    *player
	editorial *editorial.Editorial

	name string   // of the lesson that is shown, or "" for the list
	done []string // the lessons that are done
}

// New returns the page.
func New(f *frame.Frame, progress Progress) frame.Page {
	p := &page{frame: f, progress: progress, editorial: editorial.New(f)}
	p.player = &player{frame: f, progress: progress}
	browser.Listen(dom.Context, "storage", func(browser.Event) {
		if shown, _ := f.Shown(); shown == link.Learn {
			p.readProgress()
		}
	})
	return p
}

func address(name string) string { return link.Address{Page: link.Learn}.With("lesson", name).String() }

func (p *page) Open(a link.Address) {
	name := a.Get("lesson")
	p.editorial.Leave()
	switch l := learn.Named(name); {
	case name == programmersName:
		p.editorial.Open(a.Get("section"))
	case l != nil:
		p.player.open(l, rand.Uint64())
	case name != "" && name != summaryName:
		unknown := text.Excerpt(name)
		p.frame.Alert(func() string { return text.LearnUnknown.With(unknown) })
		name = ""
	}
	if name != p.name {
		dom.AfterDraw(browser.ScrollToTop)
	}
	p.name = name
	p.readProgress()
}

func (p *page) readProgress() {
	p.done = nil
	for _, l := range learn.All() {
		if p.progress.LessonDone(l.Name) {
			p.done = append(p.done, l.Name)
		}
	}
}

func (p *page) Leave() { p.editorial.Leave() }

func (p *page) playing() bool { return learn.Named(p.name) != nil }

// Key plays the lesson that is shown.
func (p *page) Key(e browser.Event) {
	if p.playing() {
		p.player.key(e)
	}
}

// Render gives each view a place of its own, so that none inherits another's elements or focus.
func (p *page) Render() dom.Node {
	views := make(dom.Group, 5)
	switch p.name {
	case "":
		views[1] = dom.Component(list{p.done, p.frame})
	case summaryName:
		views[2] = dom.Component(summary{p.player.unfinished(), p.frame})
	case programmersName:
		views[3] = dom.Component(programmers{p.editorial.Render(), p.frame})
	default:
		views[4] = p.player.render()
	}
	return views
}

// programmers is the editorial under its title.
type programmers struct {
	editorial dom.Node
	frame     *frame.Frame
}

func (v programmers) Render() *dom.Element {
	head := dom.El("div.lesson-head", backToList(v.frame), dom.El("h1").Text(text.LearnProgrammers.String()))
	return dom.El("div.editorial-page", head, v.editorial)
}
