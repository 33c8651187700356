// Package editorial explains both contest problems, and each mistake that the checker names.
package editorial

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// Lesson is the value of the Learn page's key "lesson" that opens the editorial.
const Lesson = "programmers"

const contentsID = "contents"

// Address returns the address of a section, or of the editorial's top for "".
func Address(section string) link.Address {
	return link.Address{Page: link.Learn}.With("lesson", Lesson).With("section", section)
}

// Advice draws a section's opening paragraphs for another page, or returns nil if there is no such section.
func Advice(id string) app.UI {
	s, ok := find(id)
	if !ok {
		return nil
	}
	return s.blocks[0].draw(place{})
}

// A Visit is one arrival at the editorial. The article scrolls once for each.
type Visit struct {
	section string // "" for the top
	number  int
}

// Next returns the visit after v. A section that does not exist means the top.
func (v Visit) Next(section string) Visit {
	if _, ok := find(section); !ok && section != contentsID {
		section = ""
	}
	return Visit{section: section, number: v.number + 1}
}

// An Article is the whole editorial, under its table of contents.
type Article struct {
	app.Compo
	Frame *ui.Frame
	Visit Visit
}

func (a *Article) OnMount(ctx app.Context)  { ctx.Defer(a.reveal) }
func (a *Article) OnUpdate(ctx app.Context) { ctx.Defer(a.reveal) }

// reveal scrolls to the section, and takes the keyboard along.
func (a *Article) reveal(app.Context) {
	if a.Visit.section == "" {
		browser.ScrollToTop()
		return
	}
	browser.Reveal(elementID(a.Visit.section))
	browser.Focus(elementID(a.Visit.section))
}

func elementID(section string) string { return "editorial-" + section }

func (a *Article) Render() app.UI {
	all := sections()
	return app.Article().Class("editorial").Body(
		app.P().Text(text.EditorialLead.String()),
		a.contents(),
		app.Range(all).Slice(func(i int) app.UI {
			return &sectionView{Frame: a.Frame, ID: all[i].id, Current: all[i].id == a.Visit.section}
		}),
		ui.Row(a.Frame.Link(link.Address{Page: link.Contest}.String()).Class("button").Text(text.EditorialCheck.String())),
	)
}

func (a *Article) contents() app.UI {
	title := text.EditorialContents.String()
	return app.Nav().Class("card").Aria("label", title).Body(
		heading(contentsID, title),
		app.Div().Class("editorial-parts").Body(app.Range(parts).Slice(func(i int) app.UI { return a.listOf(parts[i]) })),
	)
}

func (a *Article) listOf(p part) app.UI {
	return app.Div().Body(
		app.H3().Text(p.title.String()),
		app.Ul().Body(app.Range(p.sections).Slice(func(i int) app.UI {
			s := p.sections[i]
			return app.Li().Body(a.Frame.Link(Address(s.id).String()).Text(s.title.String()))
		})),
	)
}

func heading(id, title string) app.UI { return app.H2().ID(elementID(id)).TabIndex(-1).Text(title) }

type sectionView struct {
	app.Compo
	Frame   *ui.Frame
	ID      string
	Current bool
}

func (v *sectionView) Render() app.UI {
	s, _ := find(v.ID)
	return app.Section().Class(ui.ClassIf("current", v.Current)).DataSet("section", s.id).Body(
		heading(s.id, s.title.String()),
		app.Range(s.blocks).Slice(func(i int) app.UI { return s.blocks[i].draw(place{v.Frame, s.id}) }),
		app.P().Class("editorial-back").Body(v.Frame.Link(Address(contentsID).String()).Text(text.EditorialToContents.String())),
	)
}
