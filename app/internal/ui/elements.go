// Package ui holds the frame that every page sits in, and the components that
// several pages use. web/style/parts.css styles them.
//
// go-app keeps the first closure that it is given for an event, whatever later
// ones capture. The controls here keep their callback in a field and read it at
// each event, so they take any closure. On a plain element, use a method of the
// component, or pass what the closure captures as its scope: OnClick(handler, i).
package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// If is app.If for something that has siblings after it. go-app matches children
// by position, so this leaves an empty text in the place, and a later field keeps its focus.
func If(shown bool, content app.UI) app.UI {
	if !shown {
		return app.Text("")
	}
	return content
}

// Slot wraps content so that it is mounted afresh whenever the index changes,
// and inherits no element or focus from what was there. go-app has no keys.
func Slot(index int, content app.UI) app.HTMLDiv {
	children := make([]app.UI, index, index+1)
	for i := range children {
		children[i] = app.Text("")
	}
	return app.Div().Body(append(children, content)...)
}

// ClassIf returns a class's name if on is true, and otherwise "", which go-app leaves out.
func ClassIf(name string, on bool) string {
	if !on {
		return ""
	}
	return name
}

// Var spells a CSS variable for an element's Style: Style(ui.Var("cols", 4)).
func Var(name string, value int) (property, spelled string) { return "--" + name, strconv.Itoa(value) }

// SVG begins an SVG element. go-app cannot give it a class, so use data- attributes.
// It also prints floats with four decimals.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// Icon draws one of web/style/icons.css, or nothing for "".
func Icon(name string) app.UI {
	return If(name != "", app.Span().Class("icon", "icon-"+name).Aria("hidden", true))
}

// Card draws a titled section.
func Card(title string, content ...app.UI) app.HTMLSection {
	heading := []app.UI{app.H2().Text(title)}
	return app.Section().Class("card").Body(append(heading, content...)...)
}

// Row lays things side by side, wrapping as needed.
func Row(content ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(content...) }

// Note draws a quiet sentence.
func Note(words string) app.HTMLP { return app.P().Class("note").Text(words) }

// Fault draws an error beside its cause, or nothing for "".
func Fault(message string) app.UI {
	return If(message != "", app.P().Class("fault").Role("alert").Text(message))
}

// Field puts a label above a control.
func Field(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}
