package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// round draws the position in hand in practice.
type round struct {
	app.Compo
	Frame   *ui.Frame
	Stage   stage.Stage
	State   practice.State
	Scene   stage.Scene
	Refusal text.Sentence

	OnUndo, OnHint, OnNext func()
}

func (v *round) Render() app.UI {
	return app.Div().ID("stage").Class("stage", "practice").TabIndex(-1).Body(
		head(v.Frame, app.H1().Text(text.PracticeTitle.String()), v.puzzles()),
		v.scoreboard(),
		v.Stage.Arena(v.Scene),
		v.coach(),
		v.Stage.Moves(v.Scene),
		v.actions(),
		keysNote(v.Stage, text.PracticeKeys),
	)
}

func (v *round) puzzles() app.UI {
	var options []ui.Option
	for _, kind := range kinds.All {
		options = append(options, ui.Option{Value: link.ToPractice(kind).String(), Label: text.WordsOf(kind).Tab.String()})
	}
	chosen := link.ToPractice(v.State.Kind).String()
	return &ui.Switch{Label: text.PracticePuzzle.String(), Options: options, Value: chosen, OnChoose: v.Frame.Visit}
}

func (v *round) scoreboard() app.UI {
	s := v.State
	return app.Div().Class("scoreboard").Body(
		v.Stage.Target(v.Scene),
		ui.Score(text.Moves.String(), app.B().Text(text.Number(s.Game.Step()))),
		ui.Score(text.Par.String(), app.B().DataSet("par", s.Par).Text(text.Number(s.Par))),
		level(s.Saved),
	)
}

// level draws the level, over a bar that fills on the way to the next.
func level(saved progress.Practice) app.UI {
	number := app.B().DataSet("level", saved.Level()).Text(text.Number(saved.Level()))
	return ui.Score(text.PracticeLevelName.String(), number).Class("practice-level").
		Style(ui.Var("points", saved.Points%progress.PointsInLevel)).
		Style(ui.Var("steps", progress.PointsInLevel))
}

func (v *round) tone() string {
	switch s := v.State; {
	case s.Solved():
		return "good"
	case s.Strayed():
		return "bad"
	case s.Missed():
		return "hinting"
	}
	return ""
}

// coach can scroll, for a long line on a small screen, and so it takes the keyboard's focus.
func (v *round) coach() app.UI {
	s := v.State
	remark := app.P().Text(s.Remark())
	if v.Refusal != 0 {
		remark = app.P().Text(v.Refusal.String())
	}
	switch {
	case s.Solved():
		remark.DataSet("result", "own")
	case s.Game.AtGoal():
		remark.DataSet("result", "helped")
	}
	return app.Div().Class("coach", "practice-coach").DataSet("tone", v.tone()).TabIndex(0).Role("group").Aria("label", text.PracticeCoach.String()).Body(
		v.intro(),
		remark,
		v.way(),
	)
}

// intro tells a newcomer how the puzzle is played.
func (v *round) intro() app.UI {
	isFirst := len(v.State.Saved.Days) == 0 && v.State.Game.Step() == 0
	_, inPlay := v.Stage.Intro()
	return ui.If(isFirst, app.P().Text(inPlay.String()))
}

func (v *round) way() app.UI {
	parts, played := v.State.Way()
	if len(parts) == 0 {
		return nil
	}
	return app.Ol().Class("practice-way").Body(app.Range(parts).Slice(func(i int) app.UI {
		spelled := []app.UI{app.B().Text(parts[i].Spelled)}
		if i == 0 && !v.State.Game.AtGoal() {
			spelled = marked(parts[i], played)
		}
		return app.Li().Body(app.Span().Class("practice-moves").Body(spelled...), app.Span().Text(parts[i].Words))
	}))
}

// marked spells the part in hand, with the moves that have been played set apart from the one that is due.
func marked(part coach.Part, played int) []app.UI {
	isWord := strings.Join(part.Moves, "") == strings.ReplaceAll(part.Spelled, " ", "")
	if !isWord {
		return []app.UI{app.B().Class("due").Text(part.Spelled)}
	}
	var drawn []app.UI
	for group := range strings.FieldsSeq(part.Spelled) {
		drawn = append(drawn, letters(group, played)...)
		drawn = append(drawn, app.Text(" "))
		played -= len(group)
	}
	return drawn
}

func (v *round) actions() app.UI {
	s := v.State
	undoClass := "tool " + ui.ClassIf("hinted", s.Strayed())
	nextClass := "main " + ui.ClassIf("primary", s.Game.AtGoal())
	return app.Div().Class("actions").Body(
		&ui.Button{Class: undoClass, Icon: "undo", Label: text.Undo.String(), Disabled: !s.CanUndo(), OnClick: v.OnUndo},
		&ui.Button{Class: "tool", Icon: "hint", Label: text.Hint.String(), Disabled: s.Judged(), OnClick: v.OnHint},
		&ui.Button{Class: nextClass, Icon: "forward", Label: text.PracticeNext.String(), Disabled: s.HalfPlayed(), OnClick: v.OnNext},
	)
}
