package learn

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A fetcher gets the long texts of the language in use, and is shown until they come.
type fetcher struct {
	asked  text.Language
	failed bool
}

func (f *fetcher) fetch() {
	language := text.Current()
	f.asked, f.failed = language, false
	browser.FetchLongTexts(string(language), func(file []byte) {
		if err := text.LoadLong(language, file); language == f.asked {
			f.failed = err != nil
		}
	})
}

func (f *fetcher) render() dom.Node {
	return dom.Component(waiting{f.failed && f.asked == text.Current(), f})
}

type waiting struct {
	failed  bool
	fetcher *fetcher
}

func (v waiting) Render() *dom.Element {
	e := dom.El("div.learn", dom.El("h1").Text(text.LearnTab.String()))
	if v.failed {
		return e.Add(parts.Fault(text.LessonsFailed.String()), parts.Row(parts.Button("restart", text.LessonsRetry.String(), v.fetcher.fetch)))
	}
	// Being drawn is what asks, since a change of language opens no page.
	return e.Add(parts.Note(text.LessonsLoading.String()).Role("status")).Drawn(func() {
		if v.fetcher.asked != text.Current() {
			v.fetcher.fetch()
		}
	})
}
