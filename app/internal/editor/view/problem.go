package view

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest/tester"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

const (
	downloadID = "editor-download"
	ownerID    = "editor-owner"
)

// A problemOffer leads from a board to a contest problem: its package, and the marking of a class.
type problemOffer struct {
	app.Compo
	Frame  *ui.Frame
	Puzzle string // its name; empty while the design has a fault

	chosen      editor.Packing
	ownerWanted bool

	client   tester.Client
	need     *wire.Need // nil until the worker has said what the site offers
	progress wire.Progress
	packed   *wire.Package
	fault    *wire.Fault
	packedOf string // the puzzle that those three are about

	copier ui.Copier
	ctx    app.Context
}

func (o *problemOffer) OnMount(ctx app.Context) {
	o.ctx = ctx
	o.client = tester.Client{Context: ctx, OnStock: func(stock wire.Stock) { o.need = &stock.Packing }}
	o.client.Prepare()
}

// OnUpdate keeps the package of one board from arriving under another.
func (o *problemOffer) OnUpdate(app.Context) {
	if o.Puzzle != o.packedOf {
		o.forgetPackage()
	}
}

func (o *problemOffer) OnDismount() { o.client.Close() }

func (o *problemOffer) forgetPackage() {
	o.client.Cancel()
	o.packed, o.fault = nil, nil
	o.copier.Reset()
}

// choose returns the callback of a field that changes the packing.
func (o *problemOffer) choose(change func(k *editor.Packing, value string)) func(string) {
	return func(value string) {
		change(&o.chosen, value)
		o.ownerWanted = false
		o.forgetPackage()
	}
}

func (o *problemOffer) pack(p *board.Puzzle) {
	request, complete := o.chosen.Request(p)
	if !complete {
		o.ownerWanted = true
		browser.Focus(ownerID)
		return
	}
	if o.client.Busy() {
		return
	}
	o.forgetPackage()
	o.packedOf = p.Name()
	o.progress = wire.Progress{Stage: wire.Starting}
	o.client.Pack(request, func(progress wire.Progress) { o.progress = progress }, o.finish)
}

func (o *problemOffer) finish(packed *wire.Package, fault *wire.Fault) {
	o.packed, o.fault = packed, fault
	if packed != nil {
		browser.Download("magicboard.zip", "application/zip", packed.Zip)
	}
}

func (o *problemOffer) cancel() {
	o.forgetPackage()
	browser.Focus(downloadID)
}

func (o *problemOffer) Render() app.UI {
	if o.Puzzle == "" {
		return app.Text("")
	}
	p, _ := board.Lookup(o.Puzzle) // the editor made the name
	k := o.chosen.For(p)
	contest := link.Address{Page: link.Contest}.With("puzzle", o.Puzzle)
	trial := contest // which detects the format, unless one was chosen
	if o.chosen.Format != "" {
		trial = contest.With("format", string(k.Format))
	}
	marking := contest.With("format", string(k.Format)).With("view", "class")
	return app.Section().Class("editor-problem").Body(
		app.H3().Text(text.SetAsProblem.String()),
		ui.Note(text.PackHelp.String()),
		ui.Row(o.formats(p, k), o.targets(k)),
		o.packageOffer(p, k),
		ui.Row(
			o.Frame.Link(trial.String()).Class("button").Text(text.TryInContest.String()),
			o.Frame.Link(marking.String()).Class("button").Text(text.ClassTitle.String()),
		),
	)
}

func (o *problemOffer) formats(p *board.Puzzle, k editor.Packing) app.UI {
	var options []ui.Option
	for _, format := range editor.Formats(p) {
		label := string(format) + " (" + format.Spec().Judges + ")"
		options = append(options, ui.Option{Value: string(format), Label: label})
	}
	choose := o.choose(func(k *editor.Packing, value string) { k.Format = judge.Format(value) })
	return ui.Field(text.PackFormat.String(), &ui.Select{ID: "editor-format", Options: options, Value: string(k.Format), OnChoose: choose})
}

func (o *problemOffer) targets(k editor.Packing) app.UI {
	options := []ui.Option{{Value: editor.ICPC, Label: "Kattis, DOMjudge"}, {Value: editor.Hydro, Label: "Hydro"}}
	choose := o.choose(func(k *editor.Packing, value string) { k.Target = value })
	return ui.Field(text.PackTarget.String(), &ui.Select{ID: "editor-target", Options: options, Value: k.Target, OnChoose: choose})
}

// packageOffer draws the download, or the command on a site that cannot make a package.
func (o *problemOffer) packageOffer(p *board.Puzzle, k editor.Packing) app.UI {
	offer := app.Div().Class("editor-package")
	if o.need != nil && !o.need.Offered {
		command := k.Command(p)
		return offer.Body(
			ui.Note(text.PackByCommand.String()),
			app.Code().ID("editor-command").Text(command),
			&ui.Button{Icon: "copy", Label: text.CopyCommand.String(), OnClick: func() { o.copier.Copy(o.ctx, command) }},
			o.copier.Outcome("editor-copy"),
		)
	}
	download := func() { o.pack(p) }
	return offer.Body(
		ui.If(k.Target == editor.ICPC, o.licenses(k)),
		ui.If(k.HasOwner(), o.owner(k)),
		&ui.Button{ID: downloadID, Icon: "download", Label: text.PackDownload.String(), Disabled: o.client.Busy(), OnClick: download},
		o.status(),
	)
}

func (o *problemOffer) licenses(k editor.Packing) app.UI {
	const none = "none" // go-app would leave out an empty value
	options := []ui.Option{{Value: none, Label: text.PackNoLicense.String()}}
	for _, license := range editor.Licenses {
		options = append(options, ui.Option{Value: license, Label: license})
	}
	choose := o.choose(func(k *editor.Packing, value string) {
		k.License = value
		if value == none {
			k.License = ""
		}
	})
	return ui.Field(text.PackLicense.String(), &ui.Select{ID: "editor-license", Options: options, Value: cmp.Or(k.License, none), OnChoose: choose})
}

func (o *problemOffer) owner(k editor.Packing) app.UI {
	fault := ""
	if o.ownerWanted {
		fault = text.PackOwnerLack.String()
	}
	typed := o.choose(func(k *editor.Packing, value string) { k.Owner = value })
	return ui.CheckedField(text.PackOwner.String(), &ui.TextBox{ID: ownerID, Value: k.Owner, OnInput: typed}, fault, true)
}

// status says what the download will fetch, how far it has come, or how it ended.
func (o *problemOffer) status() app.UI {
	switch {
	case o.client.Busy():
		return &ui.Progress{
			ID: "editor-progress", Words: text.JudgeProgress(o.progress), Done: o.progress.Done, Total: o.progress.Total,
			Stop: text.Cancel.String(), OnStop: o.cancel,
		}
	case o.fault != nil:
		return ui.Fault(text.Judge(o.fault.Message))
	case o.packed != nil:
		notes := o.packed.Notes
		return app.Div().Role("status").Body(
			ui.Note(text.ClassSeedWas.With(o.packed.Seed)),
			app.Range(notes).Slice(func(i int) app.UI { return ui.Note(text.Judge(notes[i])) }),
		)
	case o.need != nil && o.need.Missing > 0:
		return ui.Note(text.PackFetches.With(text.ContestSize(o.need.Missing)))
	}
	return nil
}
