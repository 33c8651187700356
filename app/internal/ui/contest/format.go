package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

const formatID = "contest-format"

func (p *Page) chooseFormat(format judge.Format) {
	p.format, p.borrowed = format, false
	p.followFormat()
	p.inputChanged(false)
}

// formatInUse is the one chosen or detected, or empty.
func (p *Page) formatInUse() judge.Format {
	if p.format == "" && p.answer != nil {
		return p.answer.Format
	}
	return p.format
}

func (p *Page) formatCard() dom.Node {
	format := p.formatInUse()
	detect := parts.Option{Label: text.ContestDetect.String(), Value: detectValue}
	chosen := string(p.format)
	if p.format == "" {
		if chosen = detectValue; format != "" {
			detect.Label = text.ContestDetected.With(formatName(format))
		}
	}
	menu := parts.Select(formatID, chosen, append([]parts.Option{detect}, formatOptions()...), func(value string) {
		if value == detectValue {
			value = ""
		}
		p.chooseFormat(judge.Format(value))
	})
	return dom.El("section.card.contest-format",
		dom.El("div.contest-head", dom.El("h2").ID(formatID+"-title").Text(text.ContestFormat.String()), menu.Attr("aria-labelledby", formatID+"-title")),
		describeFormat(format),
		p.otherFormats(),
	)
}

// detectValue stands for the empty format in the menu.
const detectValue = "detect"

func formatName(f judge.Format) string { return string(f) + " (" + f.Spec().Judges + ")" }

func formatOptions() (options []parts.Option) {
	for _, format := range judge.Formats() {
		options = append(options, parts.Option{Value: string(format), Label: formatName(format)})
	}
	return options
}

func describeFormat(format judge.Format) dom.Node {
	if format == "" {
		return nil
	}
	return dom.El("div.contest-reading",
		tileOrder(format.Spec()),
		dom.El("p").Text(text.JudgeFormat(format)),
		parts.Note(text.JudgeRule(format)),
	).ID("contest-reading")
}

// tileOrder numbers the board's places in the order that the input lists them.
func tileOrder(spec judge.Spec) dom.Node {
	if spec.Puzzle == "" {
		return nil
	}
	places := "12345678"
	if spec.Clockwise {
		places = "12348765"
	}
	return dom.El("figure", parts.Mini(places, boardColumns), dom.El("figcaption").Text(text.ContestTileOrder.String()))
}

func (p *Page) otherFormats() dom.Node {
	choose := func(format judge.Format) {
		p.chooseFormat(format)
		browser.Focus(formatID)
	}
	switch a := p.answer; {
	case a != nil && a.Likely != "":
		return formatButtons(text.ContestLikely, text.ContestReadAs, []judge.Format{a.Likely}, choose)
	case a != nil && len(a.Alike) > 0:
		return formatButtons(text.ContestAlike, text.ContestReadAs, a.Alike, choose)
	}
	return nil
}

func formatButtons(lead, action text.Sentence, formats []judge.Format, choose func(judge.Format)) dom.Node {
	return dom.El("div.contest-chips", parts.Note(lead.String()), dom.Each(formats, func(_ int, format judge.Format) dom.Node {
		return parts.Clickable(dom.El("button.button").Text(string(format)), func() { choose(format) }).
			Label(action.With(string(format))).Attr("title", format.Spec().Judges)
	}))
}

// guideCard stands where the cases will be. People know their judge, not our name for its format.
func guideCard() dom.Node {
	return parts.Card(text.ContestGuide.String(),
		dom.El("dl.contest-guide", dom.Each(judge.Formats(), func(_ int, format judge.Format) dom.Node {
			return entry(string(format), dom.Text(format.Spec().Judges))
		})),
		parts.Note(text.ContestGuideNote.String()),
	)
}
