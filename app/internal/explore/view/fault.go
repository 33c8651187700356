package view

import (
	"magicboard/app/internal/explore"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

// wording is an error that follows the page's language.
type wording func() string

func (w wording) Error() string { return w() }

// worded gives a fault in one of Explore's own keys its words.
func worded(err error) error {
	e, ok := err.(*explore.Error)
	if !ok {
		return err
	}
	return &link.Error{Kind: link.BadValue, Key: e.Key, Cause: wording(func() string {
		value := text.Excerpt(e.Value)
		switch e.Problem {
		case explore.NoSuchView:
			return text.ExploreBadView.With(value)
		case explore.NotADigitMap:
			return text.ExploreBadMap.With(value)
		case explore.NotOnTheMap:
			return text.ExploreOffMap.With(value)
		case explore.NotHidden:
			return text.ExploreBadAnswer.With(value)
		}
		return text.ExploreBadNumber.With(value, text.Number(e.Least), text.Number(e.Most))
	})}
}
