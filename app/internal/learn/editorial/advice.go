package editorial

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

// Address returns the address of a section, or of the editorial's top for "".
func Address(section string) link.Address {
	return link.Address{Page: link.Learn}.With("lesson", Lesson).With("section", section)
}

// Advice draws a section's opening paragraphs for another page, or returns nil if there is no such section.
func Advice(id string) app.UI {
	for _, p := range contents {
		for _, s := range p.sections {
			if s.id == id {
				return paragraphs(s.blocks[0].(prose).words)
			}
		}
	}
	return nil
}

// paragraphs draws words in which a blank line parts paragraphs, and back quotes mark code.
func paragraphs(words text.Sentence) app.UI {
	var drawn []app.UI
	for paragraph := range strings.SplitSeq(words.String(), "\n\n") {
		var pieces []app.UI
		for i, piece := range strings.Split(paragraph, "`") {
			if i%2 == 1 {
				pieces = append(pieces, app.Code().Text(piece))
			} else {
				pieces = append(pieces, app.Text(piece))
			}
		}
		drawn = append(drawn, app.P().Body(pieces...))
	}
	return app.Div().Class("editorial-prose").Body(drawn...)
}
