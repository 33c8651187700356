package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// exercise draws a lesson in progress. Hint and the main action each have a place
// of their own, so a second tap on "Next exercise" finds a button that cannot act.
type exercise struct {
	app.Compo
	Frame     *ui.Frame
	Stage     stage.Stage
	State     lesson.State
	Refusal   text.Sentence
	OnHint    func()
	OnAdvance func()
}

func sceneOfLesson(s lesson.State) stage.Scene {
	return stage.Scene{
		Position: s.Position, Before: s.Before, Goal: s.Puzzle.Goal, Turn: s.Turn,
		Hinted: s.Hinted(), Picked: s.Picked(), Still: s.Phase != lesson.Playing,
		Cheering: s.Phase == lesson.Finished,
	}
}

func (v *exercise) Render() app.UI {
	s, scene := v.State, sceneOfLesson(v.State)
	course, _ := learn.CourseOf(s.Lesson)
	return app.Div().ID("stage").Class("stage", "lesson").TabIndex(-1).DataSet("lesson", s.Lesson.Name).DataSet("phase", string(s.Phase)).Body(
		head(v.Frame, v.title(), v.Stage.Target(scene)),
		app.P().Class("lesson-task").Text(s.Task()),
		v.Stage.Arena(scene),
		v.coach(),
		v.Stage.Moves(scene),
		app.Div().Class("actions").Body(
			v.Frame.Link(course.Aside.To.String()).Class("button", "tool").Body(ui.Icon(course.Aside.Icon), app.Span().Text(course.Aside.Label.String())),
			&ui.Button{Class: "tool", Icon: "hint", Label: text.Hint.String(), Disabled: s.Done() || s.Advising(), OnClick: v.OnHint},
			v.mainAction(),
		),
		keysNote(v.Stage, text.LearnKeys),
	)
}

func (v *exercise) title() app.UI {
	return app.Div().Body(
		app.H1().Text(v.State.Lesson.Title.String()),
		ui.Note(text.LearnExercise.Of(v.State.Exercise+1, len(v.State.Lesson.Exercises))),
	)
}

var tones = map[lesson.Phase]string{lesson.Wrong: "bad", lesson.Again: "warn", lesson.Passed: "good", lesson.Finished: "good"}

func (v *exercise) coach() app.UI {
	s := v.State
	remark, tone := s.Remark(), tones[s.Phase]
	if v.Refusal != 0 {
		remark = v.Refusal.String()
	}
	if s.Phase == lesson.Playing && s.Advising() {
		tone = "hinting"
	}
	return app.Div().Class("coach", "lesson-remark").DataSet("tone", tone).Body(
		app.P().Body(app.Span().Text(remark), v.word()),
		v.afterCourse(),
	)
}

// word spells out the step in hand, so that the player never loses their place in it.
func (v *exercise) word() app.UI {
	groups, played := v.State.Word()
	if len(groups) == 0 {
		return nil
	}
	var drawn []app.UI
	before := 0
	for _, group := range groups {
		drawn = append(drawn, app.Span().Body(letters(group, played-before)...))
		before += len(group)
	}
	label := text.LearnWordSoFar.With(strings.Join(groups, " "), text.Number(played))
	return app.Span().Class("lesson-word").Role("img").Aria("label", label).Body(drawn...)
}

func (v *exercise) afterCourse() app.UI {
	course, last := learn.CourseOf(v.State.Lesson)
	if !last || v.State.Phase != lesson.Finished {
		return nil
	}
	return v.Frame.Link(course.After.To.String()).Class("button").Text(course.After.Label.String())
}

func (v *exercise) mainAction() app.UI {
	s := v.State
	icon, label := "forward", text.LearnNext
	isLastExercise := s.Exercise == len(s.Lesson.Exercises)-1
	switch {
	case s.Phase == lesson.Wrong:
		icon, label = "undo", text.LearnTakeBack
	case s.Phase == lesson.Again:
		icon, label = "restart", text.LearnAnother
	case isLastExercise && learn.Following(s.Lesson) == nil:
		label = text.LearnAll
	case isLastExercise:
		label = text.LearnNextLesson
	}
	waiting := s.Phase == lesson.Playing
	class := "main " + ui.ClassIf("primary", !waiting)
	return &ui.Button{Class: class, Icon: icon, Label: label.String(), Disabled: waiting, OnClick: v.OnAdvance}
}
