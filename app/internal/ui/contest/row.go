package contest

import (
	"cmp"
	"strings"
	"unicode"

	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

const (
	boardColumns = 4

	// These hold the longest shortest word, a letter to a line, and two strings of a judge's greatest length.
	excerptLines = 24
	excerptSize  = 240
)

func (p *Page) caseRow(r judge.Result) dom.Node {
	title := text.ContestCase.Of(r.Number)
	if r.Verdict == judge.LeftOver {
		title = text.ContestAtEnd.String()
	}
	reason := text.JudgeReason(r)
	return dom.El("li.contest-case",
		dom.El("div.contest-head", dom.El("h3").Text(title), verdictBadge(r.Verdict, text.JudgeVerdict(r.Verdict)), p.playLink(r, title)),
		dom.If(reason != "", dom.El("p").Text(reason)),
		dom.El("div.contest-evidence", caseTexts(r), caseBoards(r)),
		dom.If(r.Verdict == judge.WhiteSpace, parts.Note(text.ContestMarks.String()).Decorative()),
		dom.Each(r.Causes, func(_ int, cause judge.Cause) dom.Node {
			return mistake(cause, r.Format, parts.Note(text.ContestReproduces.String()), nil)
		}),
	).ID(caseID(r.Number)).Int("tabindex", -1).Class("sought", r.Number == p.sought && p.sought > 0)
}

func caseLink(r judge.Result) string { return cmp.Or(r.Replay, r.Link) }

func (p *Page) playLink(r judge.Result, title string) dom.Node {
	if caseLink(r) == "" {
		return dom.If(r.Verdict != judge.LeftOver, parts.Note(text.ContestUnplayable.String()))
	}
	label := text.ContestOpenCase.String()
	if caseLink(r) != r.Link {
		label = text.ContestWatch.String()
	}
	anchor := dom.El("a.button", parts.Icon("play"), dom.El("span").Text(label))
	return p.frame.Link(anchor, caseLink(r)).ID(caseID(r.Number) + "-link").Label(text.Labelled.With(label, title))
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
	if r.Format.Spec().Puzzle == "" || r.Verdict == judge.LeftOver {
		return nil
	}
	boards := dom.El("dl.contest-boards",
		entry(text.Start.String(), parts.Mini(r.Start, boardColumns)),
		entry(text.Goal.String(), parts.Mini(r.Goal, boardColumns)),
	)
	if r.Fault == judge.MissesGoal {
		boards.Add(entry(text.ContestReached.String(), parts.Mini(r.Reached, boardColumns)))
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
	start, whole := desk.Preview([]byte(lines[:min(len(lines), excerptSize+1)]), excerptLines, excerptSize)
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
