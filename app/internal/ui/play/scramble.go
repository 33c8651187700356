package play

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// difficulty returns the choice as it applies to these rules, and its pars.
// It is saved as a level's name, or as "par" and a number.
func (p *Page) difficulty() (string, game.Span) {
	rules, chosen := p.game.Rules, p.store.Setting("difficulty")
	if par, err := strconv.Atoi(strings.TrimPrefix(chosen, "par")); err == nil {
		par = rules.Pars().Clamp(par)
		return "par" + strconv.Itoa(par), game.Span{Least: par, Most: par}
	}
	level := game.Easy
	for _, l := range game.Levels {
		if chosen == game.LevelNames[l] {
			level = l
		}
	}
	return game.LevelNames[level], rules.Level(level)
}

// Scramble deals a new puzzle.
func (p *Page) Scramble() { p.scramble(8) }

// scramble tries a few times for a puzzle other than the present one.
func (p *Page) scramble(tries int) {
	_, pars := p.difficulty()
	if pars.Most == 0 {
		p.frame.Alert(text.NothingToScramble.String)
		return
	}
	p.pause()
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	par := pars.Pick(random)
	p.coach.deal(p.game.Rules, par, random, func(dealt game.Puzzle, err error) {
		switch {
		case err != nil:
			p.frame.Fault(err)
		case dealt.Same(p.game.Puzzle) && tries > 0:
			p.scramble(tries - 1)
		default:
			// Easy puzzles come round again, and then they start clean.
			if game.DailyDate(dealt, time.Now()) == "" {
				p.store.ForgetGame(link.ToPuzzle(dealt).String())
			}
			p.start(game.New(dealt), par)
		}
	})
}

// Solved reports whether there is nothing left to do but scramble. Just after a
// win it is not so yet, or a last eager tap would sweep the win away.
func (p *Page) Solved() bool { return p.game.AtGoal() && time.Since(p.wonAt) > time.Second }

func (p *Page) dealer() dom.Node {
	chosen, _ := p.difficulty()
	return dom.El("div.dealer",
		parts.Button("scramble", text.Scramble.String(), p.Scramble).ID("scramble").Class("primary", p.game.AtGoal()),
		parts.Select("difficulty", chosen, difficulties(p.game.Rules), func(value string) {
			p.store.SetSetting("difficulty", value)
		}).Label(text.Difficulty.String()),
	)
}

func difficulties(rules game.Rules) (options []parts.Option) {
	for _, level := range game.Levels {
		pars := rules.Level(level)
		label := text.Levels[level].String() + " " + text.Number(pars.Least)
		if pars.Most > pars.Least {
			label += "–" + text.Number(pars.Most)
		}
		options = append(options, parts.Option{Value: game.LevelNames[level], Label: label})
	}
	for par := rules.Pars().Least; par <= rules.Pars().Most; par++ {
		options = append(options, parts.Option{Value: "par" + strconv.Itoa(par), Label: text.ExactPar.Of(par)})
	}
	return options
}
