package learn

import "magicboard/app/internal/text"

// A Rule is one line of the method's summary, with a board that calls for it.
type Rule struct {
	Words   text.Sentence
	Example string
}

// Picked spells the tiles of the example that the rule is about.
func (r Rule) Picked() string { return spell(plan(r.Example, toSolved("").Goal)[0].Tiles) }

// A Stage is a part of the method's summary.
type Stage struct {
	Title text.Sentence
	Rules []Rule
}

// Summary is the whole method. The first rule that fits a board is the one to use.
var Summary = []Stage{
	{text.StagePair, []Rule{{text.RuleSideBySide, "18342567"}, {text.RuleKnight, "12346785"}, {text.RuleUnpaired, "12348756"}}},
	{text.StageSpace, []Rule{{text.RuleCrowded, "13248675"}}},
	{text.StageUpright, []Rule{{text.RuleOddColumn, "12358764"}}},
	{text.StageHome, []Rule{{text.RuleBackwards, "43215678"}}},
}
