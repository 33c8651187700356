package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

// go-app trims a bound value as the user types, and compares it with its last
// drawing and not with the field. So each field here sets its value by hand, once
// it is drawn. That also puts a field back when an edit was refused.

// A TextBox is a one-line field for codes, which no keyboard should correct.
// Name it with [Field] or [CheckedField].
type TextBox struct {
	app.Compo
	ID, Value   string
	Placeholder string
	InputMode   string // such as "numeric"
	Invalid     bool   // CheckedField sets it
	OnInput     func(value string)
}

func (t *TextBox) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *TextBox) OnUpdate(app.Context) { browser.SetFieldValue(t.JSValue(), t.Value) }

func (t *TextBox) Render() app.UI {
	input := app.Input().ID(t.ID).Class("code").Type("text").OnInput(t.input).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", false)
	if t.Placeholder != "" {
		input.Placeholder(t.Placeholder)
	}
	if t.InputMode != "" {
		input.Attr("inputmode", t.InputMode)
	}
	if t.Invalid {
		input.Aria("invalid", true).Aria("describedby", t.ID+"-fault")
	}
	return input
}

func (t *TextBox) input(_ app.Context, e app.Event) { t.OnInput(browser.EventOf(e).Value()) }

// CheckedField draws a [Field] with what is wrong with it, if anything. An urgent
// fault is an alert; any other would interrupt a screen reader at every key.
func CheckedField(label string, box *TextBox, fault string, urgent bool) app.HTMLDiv {
	box.Invalid = fault != ""
	message := func() app.HTMLP { return app.P().ID(box.ID + "-fault").Class("fault").Text(fault) }
	return app.Div().Class("checked").Body(
		Field(label, box),
		If(box.Invalid && !urgent, message()),
		If(box.Invalid && urgent, message().Role("alert")),
	)
}

// A Select is a menu. Name it with Label, or put it in a [Field].
type Select struct {
	app.Compo
	ID, Label string
	Options   []Option
	Value     string
	OnChoose  func(value string)
}

func (s *Select) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *Select) OnUpdate(app.Context) { browser.SetFieldValue(s.JSValue(), s.Value) }

func (s *Select) Render() app.UI {
	menu := app.Select().ID(s.ID).OnChange(s.change)
	if s.Label != "" {
		menu.Aria("label", s.Label).Title(s.Label)
	}
	return menu.Body(app.Range(s.Options).Slice(func(i int) app.UI {
		return app.Option().Value(s.Options[i].Value).Text(s.Options[i].Label)
	}))
}

func (s *Select) change(_ app.Context, e app.Event) { s.OnChoose(browser.EventOf(e).Value()) }

// A Slider chooses a whole number.
type Slider struct {
	app.Compo
	ID, Label          string
	Spoken             string // the value, for a screen reader
	Least, Most, Value int
	OnChoose           func(int)
}

func (s *Slider) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *Slider) OnUpdate(app.Context) { browser.SetFieldValue(s.JSValue(), strconv.Itoa(s.Value)) }

func (s *Slider) Render() app.UI {
	input := app.Input().ID(s.ID).Type("range").Min(s.Least).Max(s.Most).Aria("label", s.Label).OnInput(s.input)
	if s.Spoken != "" {
		input.Aria("valuetext", s.Spoken)
	}
	return input
}

func (s *Slider) input(_ app.Context, e app.Event) {
	n, err := strconv.Atoi(browser.EventOf(e).Value())
	if err == nil {
		s.OnChoose(min(max(n, s.Least), s.Most))
	}
}

// A FilePicker is a button that opens any file, since data goes by every extension.
type FilePicker struct {
	app.Compo
	ID, Label string
	Name      string // for screen readers, if the label does not say enough
	Hook      string // gives the field the attribute data-HOOK
	OnOpen    func(browser.File)
}

func (p *FilePicker) Render() app.UI {
	field := app.Input().ID(p.ID).Class("unseen").Type("file").OnChange(p.change)
	if p.Name != "" {
		field.Aria("label", p.Name)
	}
	if p.Hook != "" {
		field.DataSet(p.Hook, "")
	}
	return app.Label().Class("button", "file-picker").Body(Icon("upload"), app.Span().Text(p.Label), field)
}

func (p *FilePicker) change(_ app.Context, e app.Event) {
	if file, ok := browser.EventOf(e).File(); ok {
		p.OnOpen(file)
	}
}
