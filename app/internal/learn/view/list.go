package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/board"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A listing is what the list shows of the player's progress.
type listing struct {
	done     map[string]bool            // by the lesson's name
	places   map[string]progress.Lesson // of the lessons that were left half way
	practice map[game.Kind]standing
}

type standing struct{ level, due int }

func readListing(s *store.Store, now time.Time) listing {
	read := listing{done: map[string]bool{}, places: map[string]progress.Lesson{}, practice: map[game.Kind]standing{}}
	for _, l := range learn.Lessons() {
		read.done[l.Name] = s.LessonDone(l.Name)
		if place, ok := s.LessonPlace(l.Name); ok {
			read.places[l.Name] = place
		}
	}
	results := s.Recent(practice.RecentGames)
	for _, kind := range kinds.All {
		subject := learn.Subject(kind)
		saved := practice.Gather(subject, s.Practice(kind.Name()), results, now)
		due := practice.Due(subject, saved, game.DateOf(now))
		read.practice[kind] = standing{level: saved.Level(), due: len(due)}
	}
	return read
}

// offered returns the lesson that was last left half way, or else the first that is not done, or nil.
func (l listing) offered() (offered *lesson.Lesson) {
	var latest time.Time
	for _, candidate := range learn.Lessons() {
		place, left := l.places[candidate.Name]
		switch {
		case l.done[candidate.Name]:
		case left && place.Time.After(latest):
			offered, latest = candidate, place.Time
		case offered == nil:
			offered = candidate
		}
	}
	return offered
}

func (l listing) countDone(lessons []*lesson.Lesson) (count int) {
	for _, candidate := range lessons {
		if l.done[candidate.Name] {
			count++
		}
	}
	return count
}

// list draws practice and every lesson, and offers the lesson to take next.
type list struct {
	app.Compo
	Frame   *ui.Frame
	Listing listing
}

func (v *list) Render() app.UI {
	courses := learn.Courses()
	return app.Div().Class("learn").Body(
		app.H1().Text(text.LearnTab.String()),
		app.P().Text(text.LearnLead.String()),
		ui.Row(v.offer(), v.summaryLink()),
		ui.Card(text.PracticeTitle.String(),
			ui.Note(text.PracticeLead.String()),
			app.Ul().Class("lessons").Body(app.Range(kinds.All).Slice(func(i int) app.UI { return v.practiceRow(kinds.All[i]) })),
		),
		app.Range(courses).Slice(func(i int) app.UI { return v.course(courses[i]) }),
		ui.Card(text.LearnToRead.String(), app.Ul().Class("lessons").Body(
			v.row(lesson.Address(board.SummaryName), emblem("list"), text.SummaryTitle, nil),
			v.row(editorial.Address(""), emblem("embed"), text.LearnProgrammers, nil),
		)),
	)
}

func (v *list) isNewcomer() bool {
	return len(v.Listing.places) == 0 && v.Listing.countDone(learn.Lessons()) == 0
}

func (v *list) offer() app.UI {
	offered := v.Listing.offered()
	if offered == nil {
		return nil
	}
	words := text.LearnResume
	if v.isNewcomer() {
		words = text.LearnBegin
	}
	return v.Frame.Link(lesson.Address(offered.Name).String()).Class("button", "primary").Text(words.With(offered.Title.String()))
}

// summaryLink saves a scroll for whoever comes from a game to look up a rule.
func (v *list) summaryLink() app.UI {
	if v.isNewcomer() {
		return nil
	}
	return v.Frame.Link(lesson.Address(board.SummaryName).String()).Class("button").Text(text.SummaryTitle.String())
}

// practiceRow borrows the picture of the puzzle's first lesson.
func (v *list) practiceRow(kind game.Kind) app.UI {
	standing := v.Listing.practice[kind]
	status := text.PracticeLevel.Of(standing.level)
	if standing.due > 0 {
		status = text.PracticeLevelAndDue.Of(standing.level, standing.due)
	}
	first := learn.Named(learn.FirstLesson(kind).Get("lesson"))
	return v.row(link.ToPractice(kind), picture(first.Picture), text.WordsOf(kind).Tab, app.Text(status))
}

func (v *list) course(c lesson.Course) app.UI {
	return ui.Card(c.Title.String(),
		ui.Note(text.LearnDoneCount.Of(v.Listing.countDone(c.Lessons), len(c.Lessons))),
		app.Ol().Class("lessons").Body(app.Range(c.Lessons).Slice(func(i int) app.UI { return v.lessonRow(c.Lessons[i]) })),
	)
}

func (v *list) lessonRow(l *lesson.Lesson) app.UI {
	address := lesson.Address(l.Name)
	if v.Listing.done[l.Name] {
		tick := app.Span().Class("lesson-done").Role("img").Aria("label", text.LearnDone.String()).Body(ui.Icon("check"))
		return v.row(address, picture(l.Picture), l.Title, tick).DataSet("done", true)
	}
	if _, left := v.Listing.places[l.Name]; left {
		return v.row(address, picture(l.Picture), l.Title, app.Text(text.LearnBegun.String()))
	}
	return v.row(address, picture(l.Picture), l.Title, nil)
}

func (v *list) row(to link.Address, drawn app.UI, title text.Sentence, status app.UI) app.HTMLLi {
	return app.Li().Body(v.Frame.Link(to.String()).Body(
		app.Span().Class("lesson-picture").Aria("hidden", true).Body(drawn),
		app.Span().Class("lesson-title").Text(title.String()),
		app.Span().Class("lesson-status").Body(status),
	))
}

func emblem(icon string) app.UI { return app.Span().Class("lesson-emblem").Body(ui.Icon(icon)) }
