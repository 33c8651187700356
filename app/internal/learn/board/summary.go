package board

import (
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/text"
)

// SummaryName is the value of the Learn page's key "lesson" that opens the summary.
const SummaryName = "summary"

// A Rule is one line of the method's summary, with a board that calls for it.
type Rule struct {
	Words   text.Sentence
	Example string
}

// Picture shows the example, with the tiles that the rule is about picked out.
func (r Rule) Picture() lesson.Picture {
	return pictured(r.Example, spell(plan(r.Example)[0].Tiles))
}

// A Stage is a part of the method's summary.
type Stage struct {
	Title text.Sentence
	Rules []Rule
}

// Summary is the whole method, stage by stage. The first rule that fits a board is the one to use.
var Summary = []Stage{
	{text.StagePair, []Rule{{text.RuleSideBySide, "18342567"}, {text.RuleKnight, "12346785"}, {text.RuleUnpaired, "12348756"}}},
	{text.StageSpace, []Rule{{text.RuleCrowded, "13248675"}}},
	{text.StageUpright, []Rule{{text.RuleOddColumn, "12358764"}}},
	{text.StageHome, []Rule{{text.RuleBackwards, "43215678"}}},
}
