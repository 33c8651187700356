package editorial

import (
	"fmt"

	"magicboard/app/internal/text"
)

// A section is a heading and its blocks, of which the first is prose. Links name it by its id.
type section struct {
	id     string
	title  fmt.Stringer
	blocks []block
}

type part struct {
	title    text.Sentence
	sections []section
}

func of(id string, title fmt.Stringer, blocks ...block) section { return section{id, title, blocks} }

var parts = []part{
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
	{text.EditorialMistakesPart, append(causeSections(),
		of("white-space", text.EditorialSpaceTitle, prose{text.EditorialSpace}),
		of("extra-text", text.EditorialExtraTitle, prose{text.EditorialExtra}),
		of("end-of-input", text.EditorialEndTitle, prose{text.EditorialEnd}),
	)},
}

func sections() (all []section) {
	for _, p := range parts {
		all = append(all, p.sections...)
	}
	return all
}

func find(id string) (section, bool) {
	for _, s := range sections() {
		if s.id == id {
			return s, true
		}
	}
	return section{}, false
}
