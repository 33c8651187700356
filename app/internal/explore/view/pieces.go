package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
)

// Small things that several views draw.

func panel(title string, content ...app.UI) app.HTMLSection {
	heading := []app.UI{app.H3().Text(title)}
	return app.Section().Class("card").Body(append(heading, content...)...)
}

func captioned(caption string, picture app.UI) app.UI {
	return app.Div().Class("explore-captioned").Body(app.Span().Text(caption), picture)
}

func spell(word string) string {
	if word == "" {
		return text.ExploreNoMoves.String()
	}
	return word
}

func wordCode(word string) app.HTMLCode { return app.Code().Class("explore-word").Text(spell(word)) }

// legend draws a key of web/style/explore.css beside its meaning.
func legend(key, meaning string) app.UI {
	return app.Span().Class("explore-key").DataSet("key", key).Text(meaning)
}

// bigNumber spells a count exactly for as long as a float64 holds it so.
func bigNumber(n float64) string {
	if n < 1<<53 {
		return text.Number(int(n))
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(n, 'e', 2, 64), "e+")
	return text.ExploreAbout.With(digits + " × 10" + raised(exponent))
}

// raised writes digits as an exponent.
func raised(digits string) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, digits)
}
