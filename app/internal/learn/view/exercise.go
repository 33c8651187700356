package view

import (
	"cmp"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// exercise draws a lesson in progress.
type exercise struct {
	state                   learn.State
	refusal                 string
	target, position, moves dom.Node
	player                  *player
}

var phaseNames = [...]string{
	learn.Playing: "playing", learn.Wrong: "wrong", learn.Again: "again", learn.Passed: "passed", learn.Finished: "finished",
}

func (v exercise) Render() *dom.Element {
	s := v.state
	_, onBoard := s.Puzzle.Rules.(game.Board)
	return dom.El("div.lesson",
		dom.El("div.lesson-head",
			backToList(v.player.frame),
			dom.El("div",
				dom.El("h1").Text(s.Lesson.Title.String()),
				parts.Note(text.LearnExercise.Of(s.Exercise+1, len(s.Lesson.Exercises)))),
			dom.If(onBoard, v.target)),
		dom.El("p.lesson-task").Text(s.Task()),
		dom.El("div.arena", v.position),
		dom.El("p.lesson-remark", dom.El("span").Text(cmp.Or(v.refusal, s.Remark()))).Class("advising", s.Advising()),
		dom.If(onBoard, v.word()),
		v.moves,
		dom.El("div.lesson-actions", v.aside(onBoard), v.action()),
		parts.Note(v.keys(onBoard)).Class("lesson-keys", true),
	).ID("stage").Int("tabindex", -1).Attr("data-lesson", s.Lesson.Name).Attr("data-phase", phaseNames[s.Phase])
}

// word spells out the step in hand, so that the player never loses their place in it.
func (v exercise) word() dom.Node {
	groups, played := v.state.Word()
	row, at := dom.El("p.lesson-word"), 0
	for _, group := range groups {
		letters := dom.El("span")
		for _, letter := range group {
			letters.Add(dom.El("b").Text(string(letter)).Class("played", at < played).Class("due", at == played))
			at++
		}
		row.Add(letters)
	}
	if len(groups) > 0 {
		row.Role("img").Label(text.LearnWordSoFar.With(strings.Join(groups, " "), text.Number(played)))
	}
	return row
}

// aside leads to the summary, or to a real game once a course is over.
func (v exercise) aside(onBoard bool) dom.Node {
	over := v.state.Phase == learn.Finished && v.state.Lesson.EndsCourse()
	label, to := text.SummaryShort, address(summaryName)
	switch {
	case over && onBoard:
		label, to = text.LearnPlay, link.Address{Page: link.Board}.String()
	case over:
		label, to = text.LearnPlay, link.Address{Page: link.Relabel}.String()
	case !onBoard:
		return nil
	}
	return v.player.frame.Link(dom.El("a.button").Text(label.String()), to)
}

func (v exercise) action() dom.Node {
	s := v.state
	icon, label := "forward", text.LearnNext
	switch {
	case s.Phase == learn.Playing:
		return parts.Button("hint", text.Hint.String(), parts.When(!s.Advising(), func() { v.player.send(learn.Hint{}) }))
	case s.Phase == learn.Wrong:
		icon, label = "undo", text.LearnTakeBack
	case s.Phase == learn.Again:
		icon, label = "restart", text.LearnAnother
	case s.Phase == learn.Finished && s.Lesson.Following() == nil:
		label = text.LearnAll
	case s.Phase == learn.Finished:
		label = text.LearnNextLesson
	}
	return parts.Button(icon, label.String(), v.player.advance).Class("primary", true)
}

func (exercise) keys(onBoard bool) string {
	if onBoard {
		return text.LearnBoardKeys.String()
	}
	return text.LearnRelabelKeys.String()
}
