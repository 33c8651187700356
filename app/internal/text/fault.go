package text

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/solver/board"
	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

// Fault words an error from the solvers or from a link.
func Fault(err error) string {
	switch e := err.(type) {
	case *board.Error:
		return boardFault(e)
	case *relabel.Error:
		return relabelFault(e)
	case *game.MoveError:
		return moveFault(e)
	case *judge.Error:
		return judgeFault(e)
	case *link.Error:
		return linkFault(e)
	}
	switch err {
	case attempt.ErrSearch:
		return SearchFailed.String()
	case attempt.ErrNothingToScramble:
		return NothingToScramble.String()
	}
	return err.Error()
}

func boardFault(e *board.Error) string {
	switch e.Kind {
	case board.BadCharacter:
		return notATile.With(Excerpt(e.Text), Number(e.Position))
	case board.TileCount:
		return tileCount.Of(e.Want, e.Got)
	case board.TileRange:
		return tileRange.Of(e.Position, e.Got, e.Want)
	case board.RepeatedTile:
		return repeatedTile.Of(e.Got, e.Want)
	case board.UnknownMove:
		return unknownMove.With(Number(e.Position), Excerpt(e.Text))
	case board.UnknownPuzzle:
		return unknownPuzzle.With(Excerpt(e.Text), strings.Join(board.Names(), ", "))
	case board.BadShape:
		return badShape.Of(e.Want)
	case board.MoveCount:
		return moveCount.Of(e.Want, e.Got)
	case board.MoveName:
		return moveName.With(Number(e.Position), Excerpt(e.Text))
	case board.Unreachable:
		return Unreachable.String()
	case board.ParRange:
		return ParRange.Of(1, e.Want)
	}
	return e.Error()
}

func relabelFault(e *relabel.Error) string {
	switch e.Kind {
	case relabel.BadDigit:
		return notADigit.With(Excerpt(e.Text), Number(e.Position))
	case relabel.UnequalLengths:
		return UnequalLengths.Of(e.Got, e.Want)
	}
	return e.Error()
}

func moveFault(e *game.MoveError) string {
	if cause, ok := e.Cause.(*relabel.Error); ok && cause.Kind == relabel.PlaceRange {
		return placeRange.Of(e.Number, cause.Got, cause.Want)
	}
	return unknownMove.With(Number(e.Number), Excerpt(e.Move))
}

func linkFault(e *link.Error) string {
	switch e.Kind {
	case link.TooLong:
		return linkTooLong.Of(e.Got, e.Want)
	case link.UnknownPage:
		return unknownPage.With(Excerpt(e.Text))
	case link.MissingKey:
		return missingKey.With(e.Key)
	case link.TooManyDigits:
		return badLinkValue.With(e.Key, TooManyDigits.Of(e.Got, e.Want))
	case link.NoSuchDaily:
		return noSuchDaily.With(Excerpt(e.Text))
	case link.NoSuchPractice:
		return noSuchPractice.With(Excerpt(e.Text))
	case link.WrongDaily:
		return wrongDaily.With(e.Text)
	case link.BadDate:
		return badLinkValue.With(e.Key, badDate.With(Excerpt(e.Text)))
	case link.FutureDate:
		return futureDate.With(e.Text)
	case link.EarlyDate:
		return earlyDate.With(game.FirstDaily.String())
	case link.BadStep:
		return badLinkValue.With(e.Key, badStep.With(Excerpt(e.Text), Number(e.Want)))
	}
	return badLinkValue.With(e.Key, Fault(e.Cause))
}

// SetUpFault words what is wrong with a field of set-up, or is "" for nil.
func SetUpFault(err error) string {
	switch e := err.(type) {
	case nil:
		return ""
	case game.LengthError:
		return TooManyDigits.Of(e.Got, e.Most)
	case *judge.Error:
		return FieldFault(e)
	}
	return Fault(err)
}
