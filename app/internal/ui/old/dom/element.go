// Package dom describes elements and components to go-app in a way that avoids
// its traps. Only go-app's general element is used, because each of its typed
// ones adds hundreds of methods to the wasm.
package dom

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

// A Node is something to draw. A nil Node draws nothing but keeps its place:
// go-app matches children by position, so the elements after it keep their focus.
type Node interface {
	appendTo(list []app.UI, owner *component) []app.UI
}

// Text is a text node. It is never read as markup.
type Text string

func (t Text) appendTo(list []app.UI, _ *component) []app.UI {
	return append(list, app.Text(string(t)))
}

// A Group is several siblings. One that varies in length should come last.
type Group []Node

func (g Group) appendTo(list []app.UI, owner *component) []app.UI {
	for _, n := range g {
		if n == nil {
			n = Text("")
		}
		list = n.appendTo(list, owner)
	}
	return list
}

// If returns n, or nothing.
func If(shown bool, n Node) Node {
	if !shown {
		return nil
	}
	return n
}

// Each draws every item.
func Each[Item any](items []Item, draw func(i int, item Item) Node) Group {
	group := make(Group, len(items))
	for i, item := range items {
		group[i] = draw(i, item)
	}
	return group
}

// An Element is an HTML or SVG element. Its methods return it, for chaining.
type Element struct {
	ui       app.HTMLElem
	tag, id  string
	children Group
	handlers []handler
	drawn    []func()
}

type handler struct {
	event  string
	handle func(browser.Event)
}

// El makes an element from a tag and its classes, as in "p.note.quiet".
func El(selector string, children ...Node) *Element {
	tag, classes, _ := strings.Cut(selector, ".")
	e := &Element{ui: app.Elem(tag), tag: tag, children: children}
	if classes != "" {
		e.ui.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	return e
}

// SVG makes an SVG element. go-app cannot give it a class: use data- attributes.
func SVG(tag string, children ...Node) *Element {
	return &Element{ui: app.Elem(tag).XMLNS("http://www.w3.org/2000/svg"), tag: tag, children: children}
}

func (e *Element) appendTo(list []app.UI, owner *component) []app.UI {
	if e == nil {
		return Text("").appendTo(list, owner)
	}
	for _, h := range e.handlers {
		owner.bind(e.ui, h)
	}
	owner.drawn = append(owner.drawn, e.drawn...)
	return append(list, e.ui.Body(e.children.appendTo(make([]app.UI, 0, len(e.children)), owner)...))
}

// Add appends children.
func (e *Element) Add(children ...Node) *Element {
	e.children = append(e.children, children...)
	return e
}

// Text appends a text node.
func (e *Element) Text(text string) *Element { return e.Add(Text(text)) }

// Attr sets an attribute. An empty value leaves it out.
func (e *Element) Attr(name, value string) *Element {
	if value != "" {
		e.ui.Attr(name, value)
	}
	return e
}

// Int sets an attribute to a number.
func (e *Element) Int(name string, value int) *Element { return e.Attr(name, strconv.Itoa(value)) }

// Bool sets an attribute to "true" or "false", as ARIA states are.
func (e *Element) Bool(name string, value bool) *Element {
	return e.Attr(name, strconv.FormatBool(value))
}

// Flag sets an attribute that counts by being there, such as readonly.
func (e *Element) Flag(name string, on bool) *Element {
	if on {
		e.ui.Attr(name, "true")
	}
	return e
}

// ID names the element.
func (e *Element) ID(id string) *Element {
	e.id = id
	return e.Attr("id", id)
}

// Label gives the element its name for screen readers.
func (e *Element) Label(label string) *Element { return e.Attr("aria-label", label) }

// Role sets the ARIA role.
func (e *Element) Role(role string) *Element { return e.Attr("role", role) }

// Decorative hides the element from screen readers.
func (e *Element) Decorative() *Element { return e.Bool("aria-hidden", true) }

// Class adds a class if on is true.
func (e *Element) Class(name string, on bool) *Element {
	if on {
		e.ui.Attr("class", name)
	}
	return e
}

// Var sets the CSS variable --name.
func (e *Element) Var(name string, value int) *Element {
	return e.Attr("style", "--"+name+":"+strconv.Itoa(value))
}

// Vars sets two CSS variables.
func (e *Element) Vars(name string, value int, other string, otherValue int) *Element {
	return e.Attr("style", "--"+name+":"+strconv.Itoa(value)+";--"+other+":"+strconv.Itoa(otherValue))
}

// Value makes a field hold value. The field needs its ID first. It is set by
// hand after drawing, because go-app would trim it as the user types.
func (e *Element) Value(value string) *Element {
	id := e.id
	return e.Drawn(func() { browser.SetValue(id, value) })
}

// Drawn calls do each time that the element's component has been drawn, or has
// handled an event. It is for what attributes cannot say, such as a canvas's pixels.
func (e *Element) Drawn(do func()) *Element {
	e.drawn = append(e.drawn, do)
	return e
}

// On handles an event. Whatever it changes is redrawn afterwards.
func (e *Element) On(event string, handle func(browser.Event)) *Element {
	e.handlers = append(e.handlers, handler{event, handle})
	return e
}

// Click handles a click.
func (e *Element) Click(handle func()) *Element {
	return e.On("click", func(browser.Event) { handle() })
}

// Input handles each change of a field's value.
func (e *Element) Input(handle func(value string)) *Element {
	return e.On("input", func(e browser.Event) { handle(e.Value()) })
}
