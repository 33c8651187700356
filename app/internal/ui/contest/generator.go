package contest

import (
	"cmp"
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

const (
	generateID = "contest-generate"

	sicily1150Limit = 10
)

// A generator is the form that makes a test file.
type generator struct {
	open        bool
	format      judge.Format // empty to follow the input's
	cases, seed string
	smallLimits bool
	fault       func() string // a function so that it follows the language
}

func (p *Page) formatToGenerate() judge.Format {
	return cmp.Or(p.generator.format, p.formatInUse(), judge.Sicily)
}

func (p *Page) generatorCard() dom.Node {
	return parts.Fold("contest-generator", text.ContestGenerator.String(), &p.generator.open, p.generatorForm)
}

func (p *Page) generatorForm() dom.Node {
	g, format := &p.generator, p.formatToGenerate()
	help, fault := text.ContestGeneratorHelp, ""
	if format.Spec().OneCase {
		help = text.ContestOneCase
	}
	if g.fault != nil {
		fault = g.fault()
	}
	return dom.El("form",
		parts.Field(text.ContestForJudge.String(), parts.Select("contest-generate-format", string(format), formatOptions(), func(value string) {
			g.format, g.fault = judge.Format(value), nil
		})),
		dom.El("div.contest-numbers",
			dom.If(!format.Spec().OneCase, g.numberField("contest-count", text.ContestCaseCount, &g.cases)),
			g.numberField("contest-seed", text.ContestSeed, &g.seed),
		),
		dom.If(format == judge.Sicily, g.limitsChoice()),
		parts.Note(help.String()),
		dom.El("button.button", parts.Icon("scramble"), dom.El("span").Text(text.ContestGenerate.String())).ID(generateID),
		parts.Fault(fault),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		p.generate(format)
	})
}

func (g *generator) numberField(id string, label text.Sentence, value *string) dom.Node {
	field := parts.TextBox(id, *value, func(typed string) { *value, g.fault = typed, nil })
	return parts.Field(label.String(), field.Attr("inputmode", "numeric"))
}

func (g *generator) limitsChoice() dom.Node {
	tick := dom.El("input").Attr("type", "checkbox").Flag("checked", g.smallLimits).
		On("change", func(browser.Event) { g.smallLimits = !g.smallLimits })
	return dom.El("label.contest-tick", tick, dom.Text(text.ContestSmallLimits.Of(sicily1150Limit)))
}

// options reads the form. The fault is nil if it can be read.
func (g *generator) options(format judge.Format) (options judge.Options, fault func() string) {
	if !format.Spec().OneCase {
		cases, ok := wholeNumber(g.cases)
		if !ok || cases == 0 {
			return options, text.ContestBadCount.String
		}
		const smallestCase = len("1\n1\n")
		if cases > uint64(desk.MaxSize/smallestCase) {
			return options, tooManyCases
		}
		options.Cases = int(cases)
	}
	seed, ok := wholeNumber(g.seed)
	if !ok {
		return options, text.ContestBadSeed.String
	}
	if options.Seed = seed; g.smallLimits && format == judge.Sicily {
		options.MaxLimit = sicily1150Limit
	}
	return options, nil
}

func tooManyCases() string { return text.ContestTooMany.With(text.ContestSize(desk.MaxSize)) }

func (p *Page) generate(format judge.Format) {
	options, fault := p.generator.options(format)
	if p.generator.fault = fault; fault != nil {
		return
	}
	name := string(format) + "-seed" + strconv.FormatUint(options.Seed, 10) + ".in"
	p.work.start(&text.ContestGenerating, func(pace desk.Pace) func() {
		input, err := desk.Generate(format, options, pace)
		return func() {
			if err != nil {
				p.generationFailed(err)
				return
			}
			p.loadSample(format, newContent(input, name, fromGenerator))
			dom.AfterDraw(func() { browser.Reveal(p.input.id + "-card") })
		}
	})
}

func (p *Page) generationFailed(err error) {
	p.generator.fault = func() string { return text.Fault(err) }
	if err == desk.ErrTooLarge {
		p.generator.fault = tooManyCases
	}
	p.catchUp()
}

// wholeNumber reads a number as it is typed: with commas, or in full-width digits.
func wholeNumber(typed string) (uint64, bool) {
	number, err := strconv.ParseUint(strings.Map(func(r rune) rune {
		switch {
		case '０' <= r && r <= '９':
			return r - '０' + '0'
		case strings.ContainsRune(", ，\u3000", r):
			return -1
		}
		return r
	}, typed), 10, 64)
	return number, err == nil
}
