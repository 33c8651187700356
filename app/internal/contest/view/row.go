package view

import (
	"strings"
	"unicode"

	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/judge"
)

const (
	// These hold the longest shortest word, a letter to a line, and two strings of a judge's greatest length.
	excerptLines = 24
	excerptSize  = 240
)

type caseRow struct {
	to     *Page
	result judge.Result
	sought bool
}

func (v caseRow) Render() *dom.Element {
	r := v.result
	title := text.ContestCase.Of(r.Number)
	if r.Verdict == judge.LeftOver {
		title = text.ContestAtEnd.String()
	}
	reason := text.JudgeReason(r)
	return dom.El("li.contest-case",
		dom.El("div.contest-head", dom.El("h3").Text(title), verdictBadge(r.Verdict, text.JudgeVerdict(r.Verdict)), v.playLink(title)),
		dom.If(reason != "", dom.El("p").Text(reason)),
		dom.El("div.contest-evidence", caseTexts(r), caseBoards(r)),
		dom.If(r.Verdict == judge.WhiteSpace, parts.Note(text.ContestMarks.String()).Decorative()),
		v.advice(),
	).ID(caseID(r.Number)).Int("tabindex", -1).Class("sought", v.sought)
}

// advice leads to the editorial, for a habit that one case is enough to show.
func (v caseRow) advice() dom.Node {
	switch r := v.result; {
	case r.Endless:
		return v.to.editorialLink("end-of-input")
	case r.Extra != "":
		return v.to.editorialLink("extra-text")
	}
	return nil
}

func (v caseRow) playLink(title string) dom.Node {
	fragment, watch := contest.CaseLink(v.result)
	if fragment == "" {
		return dom.If(v.result.Verdict != judge.LeftOver, parts.Note(text.ContestUnplayable.String()))
	}
	label := text.ContestOpenCase.String()
	if watch {
		label = text.ContestWatch.String()
	}
	anchor := dom.El("a.button", parts.Icon("play"), dom.El("span").Text(label))
	return v.to.frame.Link(anchor, fragment).ID(caseID(v.result.Number) + "-link").Label(text.Labelled.With(label, title))
}

func caseTexts(r judge.Result) dom.Node {
	show := plainExcerpt
	if r.Verdict == judge.WhiteSpace {
		show = markedExcerpt
	}
	texts := dom.El("dl.contest-texts")
	if r.Verdict != judge.LeftOver {
		texts.Add(entry(fromLine(text.ContestInput, r.Line), plainExcerpt(r.Input)))
	}
	if r.Verdict != 0 {
		texts.Add(entry(fromLine(text.ContestOutput, r.OutputLine), show(r.Output)))
	}
	if r.Verdict != judge.LeftOver && (r.Verdict != judge.Right || r.Output != r.Answer) {
		texts.Add(entry(text.ContestOurAnswer.String(), show(r.Answer)))
	}
	return texts
}

// caseBoards draws the boards as they lie, whatever order the input lists them in.
func caseBoards(r judge.Result) dom.Node {
	p := r.Format.Puzzle()
	if p == nil || r.Verdict == judge.LeftOver {
		return nil
	}
	boards := dom.El("dl.contest-boards",
		entry(text.Start.String(), parts.Mini(r.Start, p.Cols())),
		entry(text.Goal.String(), parts.Mini(r.Goal, p.Cols())),
	)
	if r.Fault == judge.MissesGoal {
		boards.Add(entry(text.ContestReached.String(), parts.Mini(r.Reached, p.Cols())))
	}
	return boards
}

func entry(term string, value dom.Node) dom.Node {
	return dom.El("div", dom.El("dt").Text(term), dom.El("dd", value))
}

func fromLine(name text.Sentence, line int) string {
	if line == 0 {
		return name.String()
	}
	return text.ContestFromLine.With(name.String(), text.Number(line))
}

func excerpt(lines string) string {
	start, whole := contest.Preview([]byte(lines[:min(len(lines), excerptSize+1)]), excerptLines, excerptSize)
	if !whole {
		start += "…"
	}
	return start
}

func plainExcerpt(lines string) dom.Node {
	switch {
	case lines == "":
		return dom.El("em").Text(text.ContestNothing.String())
	case strings.TrimSpace(lines) == "":
		return dom.El("em").Text(text.ContestEmptyLine.String())
	}
	return dom.El("pre").Text(strings.TrimSuffix(excerpt(lines), "\n"))
}

// markedExcerpt shows white space as marks, and names it for a screen reader.
func markedExcerpt(lines string) dom.Node {
	if lines == "" {
		return plainExcerpt(lines)
	}
	var seen, spoken strings.Builder
	for _, r := range excerpt(lines) {
		mark, name := "·", text.ContestSpace
		switch {
		case r == '\n':
			mark, name = "↵\n", text.ContestLineBreak
		case r == '\t':
			mark, name = "→", text.ContestTabKey
		case !unicode.IsSpace(r):
			seen.WriteRune(r)
			spoken.WriteRune(r)
			continue
		}
		seen.WriteString(mark)
		spoken.WriteString(" (" + name.String() + ") ")
	}
	return dom.El("pre").Text(seen.String()).Role("img").Label(spoken.String())
}
