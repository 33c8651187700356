package results

import (
	"magicboard/app/internal/link"
	store "magicboard/app/internal/store/legacy"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

func (p *Page) applyFilter() {
	p.shown = nil
	for _, r := range p.saved.Results {
		if p.filter == "" || p.filter == r.Page() {
			p.shown = append(p.shown, r)
		}
	}
	p.summary = store.Summarize(p.shown)
	p.recent.reset(len(p.shown))
}

func (p *Page) filterSwitch() dom.Node {
	options := []parts.Option{
		{Label: text.All.String()},
		{Value: string(link.Board), Label: text.BoardTab.String()},
		{Value: string(link.Relabel), Label: text.RelabelTab.String()},
	}
	return parts.Switch(text.ResultsShow.String(), string(p.filter), options, func(value string) {
		p.filter, p.recent.page = link.Page(value), 0
		p.applyFilter()
	}).ID("results-filter")
}
