package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A Figure is one view in another page. It keeps its own state, and has nothing
// to do with the address or the reader's games.
type Figure struct {
	app.Compo
	Frame *ui.Frame
	ID    string // begins those of its elements
	Keys  string // of docs/explore.md, such as "view=digits&map=212456"

	viewer viewer
	keys   string // that the view was read from
	fault  error
}

func (f *Figure) OnInit() {
	address, _ := link.Read(link.Address{Page: link.Explore}.String() + "?" + f.Keys)
	f.viewer = viewer{ctx: f.viewer.ctx, frame: f.Frame, id: f.ID, owner: nobody{}}
	f.viewer.view, f.fault = explore.Read(address, explore.NoSecrets)
	f.keys = f.Keys
}

func (f *Figure) OnMount(ctx app.Context) { f.viewer.ctx = ctx }

// OnUpdate begins again if go-app has reused this figure for another.
func (f *Figure) OnUpdate(app.Context) {
	if f.keys != f.Keys {
		f.viewer.timer.Stop()
		f.OnInit()
	}
}

func (f *Figure) Render() app.UI {
	if f.fault != nil {
		return ui.Fault(text.Fault(worded(f.fault)))
	}
	view := f.viewer.view
	return app.Div().ID(f.ID).Class("explore", "explore-figure").Body(
		f.viewer.setting(inProse).component(view),
		f.Frame.Link(explore.Address(view).String()).Class("explore-open").Text(text.ExploreOpen.String()),
	)
}

// nobody owns a viewer that has no address and no games.
type nobody struct{}

func (nobody) changed(explore.View)    {}
func (nobody) secret(game.Puzzle) bool { return false }
func (nobody) reveal(game.Puzzle)      {}
