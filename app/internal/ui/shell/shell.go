// Package shell is the root component: it puts the pages together under one header.
package shell

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	contestview "magicboard/app/internal/contest/view"
	exploreview "magicboard/app/internal/explore/view"
	learnview "magicboard/app/internal/learn/view"
	"magicboard/app/internal/link"
	playview "magicboard/app/internal/play/view"
	resultsview "magicboard/app/internal/results/view"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// Shell is the whole app. The loader shows it in place of index.html's still frame.
type Shell struct {
	app.Compo
	frame *ui.Frame
	store *store.Store
	play  *playview.Page

	warned      bool // of not saving, and that was dismissed
	updateReady bool
}

func (s *Shell) OnInit() {
	s.frame = ui.NewFrame(browser.Fragment())
	if s.frame.Embedded() {
		s.store = store.Open(store.Memory())
	} else {
		s.store = store.Open(browser.Storage{Refused: s.noteRefusal})
	}
	wanted := append([]string{s.store.Setting("language")}, browser.Languages()...)
	text.Use(text.Choose(wanted...))
	s.addPages()
}

func (s *Shell) addPages() {
	frame := s.frame
	s.play = &playview.Page{Frame: frame, Store: s.store}
	frame.Add(s.play, append(link.GamePages(), link.Daily)...)
	frame.Add(&learnview.Page{Frame: frame, Store: s.store}, link.Learn)
	frame.Add(&learnview.Practice{Frame: frame, Store: s.store}, link.Practice)
	frame.Add(&contestview.Page{Frame: frame}, link.Contest)
	frame.Add(&exploreview.Page{Frame: frame, Games: s.play.Games}, link.Explore)
	frame.Add(&resultsview.Page{Frame: frame, Store: s.store}, link.Results)
}

// noteRefusal redraws the shell, which a page's own redrawing does not.
func (s *Shell) noteRefusal() {
	if s.Mounted() {
		s.Update()
	}
}

// OnMount runs after that of every page.
func (s *Shell) OnMount(ctx app.Context) {
	s.frame.Start(ctx, browser.NewHistory(ctx, s.frame.Route))
	browser.RescueFocus("stage", "main")
	browser.Listen(ctx, "update-ready", func(browser.Event) { s.updateReady = !s.frame.Embedded() })
	// Another tab may have made room for what could not be saved.
	browser.OnStorage(ctx, func(key string) { s.store.Changed(key) })
	s.play.GoHome()
	s.frame.Route()
	s.play.TakeEarlyInput()
	ctx.Defer(s.takeOver)
}

// takeOver replaces the still frame, once all that was done on it is drawn here too.
func (s *Shell) takeOver(ctx app.Context) {
	if s.play.TakeEarlyInput() {
		ctx.Defer(s.takeOver)
		return
	}
	browser.Listen(ctx, "keydown", s.key)
	browser.Ready()
}

func (s *Shell) key(e browser.Event) {
	// Fields and menus keep their keys.
	if e.Command() || e.Within("textarea, select, input:not([type=range]), [contenteditable]") {
		return
	}
	_, shown := s.frame.Shown()
	if page, ok := shown.(ui.Keyed); ok {
		shown.Update()
		page.Key(e)
	}
}

// followLink hears every click, and acts on one of a link within this site.
func (s *Shell) followLink(_ app.Context, event app.Event) {
	e := browser.EventOf(event)
	if !e.Within(`a[href^="#/"]:not([target])`) {
		return
	}
	wantsNewTab := e.Command() || e.Shift()
	if wantsNewTab || e.Prevented() {
		return
	}
	e.PreventDefault()
	if tab := e.Attribute("data-tab"); tab != "" {
		s.frame.VisitTab(link.Page(tab))
		return
	}
	s.frame.Enter(browser.Entry{Fragment: e.Attribute("href"), Note: e.Attribute("data-note")})
}

func (s *Shell) speak(language text.Language) {
	text.Use(language)
	s.store.SetSetting("language", string(language))
	_, shown := s.frame.Shown()
	shown.Update()
}

func (s *Shell) Render() app.UI {
	pages := s.frame.Pages()
	// A browser's translation would replace text nodes that go-app goes on writing to.
	return app.Div().Class("app", ui.ClassIf("embedded", s.frame.Embedded())).Attr("translate", "no").OnClick(s.followLink).Body(
		s.header(),
		s.alert(),
		app.Main().ID("main").TabIndex(-1).Body(app.Range(pages).Slice(func(i int) app.UI { return pages[i] })),
		s.notices(),
		&s.frame.Announcer,
	)
}

func (s *Shell) header() app.UI {
	route, _ := s.frame.Shown()
	header := &header{Route: route, Language: text.Current(), Shell: s}
	if s.frame.Embedded() && route != "" {
		header.FullPage = s.frame.FullPage()
	}
	return header
}

func (s *Shell) alert() app.UI {
	words := s.frame.AlertText()
	if words == "" {
		return app.Text("")
	}
	return app.Div().ID("alert").Class("alert").Body(
		app.P().Role("alert").Text(words),
		dismiss(func() {
			s.frame.Alert(nil)
			browser.Focus("main")
		}),
	)
}

func (s *Shell) notices() app.UI {
	return app.Div().Class("notices").Role("status").Body(s.savingNotice(), s.updateNotice())
}

func (s *Shell) savingNotice() app.UI {
	if s.store.Saving() || s.warned {
		return app.Text("")
	}
	return app.P().Body(
		app.Text(text.NotSaving.String()),
		s.frame.Link(link.Address{Page: link.Results}.String()).Class("button").Text(text.FreeSomeRoom.String()),
		dismiss(func() { s.warned = true }),
	)
}

func (s *Shell) updateNotice() app.UI {
	if !s.updateReady {
		return app.Text("")
	}
	return app.P().Body(
		app.Text(text.UpdateReady.String()),
		&ui.Button{Label: text.Reload.String(), OnClick: browser.Reload},
		dismiss(func() { s.updateReady = false }),
	)
}

func dismiss(click func()) app.UI {
	return &ui.Button{Class: "plain", Icon: "close", Label: text.Dismiss.String(), IconOnly: true, OnClick: click}
}
