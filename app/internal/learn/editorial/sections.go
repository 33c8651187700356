package editorial

import (
	"magicboard/app/internal/text"
	"magicboard/solver/judge"
)

// A section is a heading and its blocks. Links name it by its id.
type section struct {
	id     string
	title  text.Sentence
	blocks []block
}

type part struct {
	title    text.Sentence
	sections []section
}

func of(id string, title text.Sentence, blocks ...block) section { return section{id, title, blocks} }

// cause returns the section that the checker links to for c.
func cause(c judge.Cause, title, words text.Sentence, shown example) section {
	return of(c.String(), title, prose{words}, shown)
}

var contents = []part{
	{text.EditorialBoardPart, []section{
		of("board", text.EditorialBoardTitle, prose{text.EditorialBoard}, moves{}, code{text.EditorialBoardCode}),
		of("visited-set", text.EditorialSearchTitle, prose{text.EditorialSearch}, code{text.EditorialSearchCode},
			prose{text.EditorialSearchAfter}, figure("view=search")),
		of("rank", text.EditorialRankTitle, prose{text.EditorialRank}, ranking{}, code{text.EditorialRankCode}),
		of("first-word", text.EditorialFirstTitle, prose{text.EditorialFirst}, figure("view=solutions&goal=23187645")),
		of("one-table", text.EditorialTableTitle, prose{text.EditorialTable}, code{text.EditorialTableCode}, figure("view=distances")),
	}},
	{text.EditorialRelabelPart, []section{
		of("relabel", text.EditorialRelabelTitle, prose{text.EditorialRelabel}),
		of("relabels-first", text.EditorialRelabelsFirstTitle, prose{text.EditorialRelabelsFirst},
			code{text.EditorialRelabelsFirstCode}, figure("view=digits&map=212456")),
		of("pair-count", text.EditorialCountTitle, prose{text.EditorialCount}, code{text.EditorialCountCode},
			figure("view=pairs&start=11122&goal=22223")),
	}},
	{text.EditorialMistakesPart, []section{
		cause(judge.StartIsGoal, text.EditorialStartTitle, text.EditorialStart,
			example{judge.USACO, "1 2 3 4 5 6 7 8\n", "2\nAA\n"}),
		cause(judge.LimitOffByOne, text.EditorialLimitTitle, text.EditorialLimit,
			example{judge.Sicily, "1\n5 8 7 6\n4 1 2 3\n-1\n", "2 AB\n"}),
		cause(judge.Backwards, text.EditorialBackwardsTitle, text.EditorialBackwards,
			example{judge.USACO, "2 6 8 4 5 7 3 1\n", "7\nCCBCBBB\n"}),
		cause(judge.TileOrder, text.EditorialOrderTitle, text.EditorialOrder,
			example{judge.USACO, "2 6 8 4 5 7 3 1\n", "14\nABBCBBCBCABCCB\n"}),
		cause(judge.WrongSide, text.EditorialSideTitle, text.EditorialSide,
			example{judge.HDU1430, "41236785\n17245368\n", "CBBB\n"}),
		cause(judge.WordReversed, text.EditorialReversedTitle, text.EditorialReversed,
			example{judge.USACO, "2 6 8 4 5 7 3 1\n", "7\nBCCBACB\n"}),
		cause(judge.OtherMoves, text.EditorialMovesTitle, text.EditorialMoves,
			example{judge.HDU1430, "12345678\n48136275\n12345678\n26845731\n", "ABCA\nABCBCCB\n"}),
		cause(judge.MoveOrder, text.EditorialTiesTitle, text.EditorialTies,
			example{judge.HDU1430, "12345678\n58763214\n", "BA\n"}),
		cause(judge.CappedAtSix, text.EditorialCappedTitle, text.EditorialCapped,
			example{judge.Rainy, "444444444111666555\n111222333444555666\n", "8\n"}),
		of("white-space", text.EditorialSpaceTitle, prose{text.EditorialSpace}),
		of("extra-text", text.EditorialExtraTitle, prose{text.EditorialExtra}),
		of("end-of-input", text.EditorialEndTitle, prose{text.EditorialEnd}),
	}},
}
