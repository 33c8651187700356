// Onebutton is the least that a go-app page can be: the yardstick for load time.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type counter struct {
	app.Compo
	clicks int
}

func (c *counter) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (c *counter) Render() app.UI {
	return app.Button().Text(c.clicks).OnClick(func(app.Context, app.Event) { c.clicks++ })
}

func main() {
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}
