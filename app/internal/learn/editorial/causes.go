package editorial

import (
	"magicboard/app/internal/text"
	"magicboard/solver/judge"
)

// An essay says more of a cause than the checker's two sentences do.
type essay struct {
	title, words text.Sentence
	example      example // none for a cause that only running a program can show
}

const usacoSample = "2 6 8 4 5 7 3 1\n"

// essays need not cover every cause: one that has none is given in the checker's own words.
var essays = map[judge.Cause]essay{
	judge.StartIsGoal:   {text.EditorialStartTitle, text.EditorialStart, example{judge.USACO, "1 2 3 4 5 6 7 8\n", "2\nAA\n"}},
	judge.LimitOffByOne: {text.EditorialLimitTitle, text.EditorialLimit, example{judge.Sicily, "1\n5 8 7 6\n4 1 2 3\n-1\n", "2 AB\n"}},
	judge.CappedAtSix:   {text.EditorialCappedTitle, text.EditorialCapped, example{judge.Rainy, "444444444111666555\n111222333444555666\n", "8\n"}},
	judge.Backwards:     {text.EditorialBackwardsTitle, text.EditorialBackwards, example{judge.USACO, usacoSample, "7\nCCBCBBB\n"}},
	judge.WrongSide:     {text.EditorialSideTitle, text.EditorialSide, example{judge.HDU1430, "41236785\n17245368\n", "CBBB\n"}},
	judge.TileOrder:     {text.EditorialOrderTitle, text.EditorialOrder, example{judge.USACO, usacoSample, "14\nABBCBBCBCABCCB\n"}},
	judge.WordReversed:  {text.EditorialReversedTitle, text.EditorialReversed, example{judge.USACO, usacoSample, "7\nBCCBACB\n"}},
	judge.OtherMoves:    {text.EditorialMovesTitle, text.EditorialMoves, example{judge.HDU1430, "12345678\n48136275\n12345678\n26845731\n", "ABCA\nABCBCCB\n"}},
	judge.MoveOrder:     {text.EditorialTiesTitle, text.EditorialTies, example{judge.HDU1430, "12345678\n58763214\n", "BA\n"}},
	judge.NotInverted:   {text.EditorialInverseTitle, text.EditorialInverse, example{judge.HDU1430, "41236785\n17245368\n", "BC\n"}},
	judge.StateKept:     {title: text.EditorialKeptTitle, words: text.EditorialKept},
	judge.OutOfBounds:   {title: text.EditorialBoundsTitle, words: text.EditorialBounds},
}

// causeSections returns the section that the checker links to for each cause.
func causeSections() (all []section) {
	for _, cause := range judge.Causes() {
		all = append(all, causeSection(cause, essays[cause]))
	}
	return all
}

func causeSection(cause judge.Cause, e essay) section {
	id := cause.String()
	switch {
	case e == essay{}:
		finding := judge.Finding{Cause: cause, Format: judge.HDU1430}
		return of(id, judgeWords{finding.Mistake()}, prose{judgeWords{finding.Remedy()}})
	case e.example == example{}:
		return of(id, e.title, prose{e.words})
	}
	return of(id, e.title, prose{e.words}, e.example)
}

// judgeWords are a message of the checker, in the language in use.
type judgeWords struct{ message judge.Message }

func (w judgeWords) String() string { return text.Judge(w.message) }
