package view

import (
	"slices"

	"magicboard/app/internal/learn"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// list draws every lesson, and offers the first that is not done.
type list struct {
	done  []string
	frame *frame.Frame
}

func (v list) isDone(l *learn.Lesson) bool { return slices.Contains(v.done, l.Name) }

func (v list) Render() *dom.Element {
	return dom.El("div.learn",
		dom.El("h1").Text(text.LearnTab.String()),
		dom.El("p").Text(text.LearnLead.String()),
		// Whoever comes from a game wants the summary, and should not have to scroll for it.
		parts.Row(v.offer(), dom.If(len(v.done) > 0, v.frame.Link(dom.El("a.button").Text(text.SummaryTitle.String()), address(summaryName)))),
		dom.Each(learn.Courses, v.course),
		parts.Card(text.LearnToRead.String(), dom.El("ul.lessons",
			v.row(summaryName, text.SummaryTitle, parts.Icon("forward")),
			v.row(programmersName, text.LearnProgrammers, parts.Icon("forward")))),
	)
}

func (v list) offer() dom.Node {
	words := text.LearnResume
	if len(v.done) == 0 {
		words = text.LearnBegin
	}
	for _, l := range learn.All() {
		if !v.isDone(l) {
			return v.frame.Link(dom.El("a.button.primary").Text(words.With(l.Title.String())), address(l.Name))
		}
	}
	return nil
}

func (v list) course(_ int, c learn.Course) dom.Node {
	rows, done := dom.El("ol.lessons"), 0
	for i, l := range c.Lessons {
		mark := dom.El("span").Text(text.Number(i + 1)).Decorative()
		if v.isDone(l) {
			mark = dom.El("span", parts.Icon("check")).Role("img").Label(text.LearnDone.String())
			done++
		}
		rows.Add(v.row(l.Name, l.Title, mark).Flag("data-done", v.isDone(l)))
	}
	return parts.Card(c.Title.String(), parts.Note(text.LearnDoneCount.Of(done, len(c.Lessons))), rows)
}

func (v list) row(name string, title text.Sentence, mark dom.Node) *dom.Element {
	return dom.El("li", v.frame.Link(dom.El("a", dom.El("span.lesson-mark", mark), dom.Text(title.String())), address(name)))
}

func backToList(f *frame.Frame) dom.Node {
	label := text.LearnAll.String()
	return f.Link(dom.El("a.button.icon-only.plain", parts.Icon("back")), address("")).Label(label).Attr("title", label)
}
