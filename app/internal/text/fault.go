package text

import (
	"strings"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/setup"
	"magicboard/solver/board"
	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

var (
	notATile      = Sentence{"“{0}” at place {1} is not a tile.", "第 {1} 位的“{0}”不是方块编号。", "第 {1} 位的「{0}」不是方塊編號。"}
	tileCount     = Sentence{"The board needs {0} tiles, not {1}.", "魔板需要 {0} 个方块，而不是 {1} 个。", "魔板需要 {0} 個方塊，而不是 {1} 個。"}
	tileRange     = Sentence{"Place {0} holds {1}, but tiles are 1 to {2}.", "第 {0} 位是 {1}，但方块编号应为 1 到 {2}。", "第 {0} 位是 {1}，但方塊編號應為 1 到 {2}。"}
	repeatedTile  = Sentence{"Tile {0} appears twice and {1} is missing.", "方块 {0} 出现了两次，缺少 {1}。", "方塊 {0} 出現了兩次，缺少 {1}。"}
	unknownMove   = Sentence{"Move {0} is “{1}”, which this puzzle does not have.", "第 {0} 步是“{1}”，本题没有这个操作。", "第 {0} 步是「{1}」，本題沒有這個操作。"}
	unknownPuzzle = Sentence{"No board is called “{0}”. There are {1}.", "没有名为“{0}”的魔板。可选：{1}。", "沒有名為「{0}」的魔板。可選：{1}。"}
	badShape      = Sentence{"A custom board has 2 to {0} tiles.", "自定义魔板须有 2 到 {0} 个方块。", "自訂魔板須有 2 到 {0} 個方塊。"}
	moveCount     = Sentence{"A custom board has 1 to {0} moves, not {1}.", "自定义魔板须有 1 到 {0} 种操作，而不是 {1} 种。", "自訂魔板須有 1 到 {0} 種操作，而不是 {1} 種。"}
	moveName      = Sentence{"Move {0} is named “{1}”, but each move needs its own letter, A to Z.", "第 {0} 种操作名为“{1}”，但每种操作须用 A 到 Z 中不同的字母。", "第 {0} 種操作名為「{1}」，但每種操作須用 A 到 Z 中不同的字母。"}
	Unreachable   = Sentence{"These moves can never turn the start into the goal.", "用这些操作无法从初始状态到达目标状态。", "用這些操作無法從初始狀態到達目標狀態。"}
	ParRange      = Sentence{"Choose a par from {0} to {1}.", "请选择 {0} 到 {1} 之间的步数。", "請選擇 {0} 到 {1} 之間的步數。"}

	notADigit      = Sentence{"“{0}” at place {1} is not a digit from 1 to 6.", "第 {1} 位的“{0}”不是 1 到 6 的数字。", "第 {1} 位的「{0}」不是 1 到 6 的數字。"}
	UnequalLengths = Sentence{"The goal has {0} {0|digit|digits} and the start has {1}.", "目标状态有 {0} 位，初始状态却有 {1} 位。", "目標狀態有 {0} 位，初始狀態卻有 {1} 位。"}
	placeRange     = Sentence{"Move {0} changes place {1}, but there {2|is|are} only {2}.", "第 {0} 步要改第 {1} 位，但总共只有 {2} 位。", "第 {0} 步要改第 {1} 位，但總共只有 {2} 位。"}
	TooManyDigits  = Sentence{"It has {0} digits; a puzzle to play has at most {1}.", "共有 {0} 位数字；可玩的题目最多 {1} 位。", "共有 {0} 位數字；可玩的題目最多 {1} 位。"}

	linkTooLong  = Sentence{"This link is {0} bytes long; the limit is {1}.", "链接长 {0} 字节，上限为 {1}。", "連結長 {0} 位元組，上限為 {1}。"}
	unknownPage  = Sentence{"This link leads to “{0}”, and there is no such page.", "链接指向“{0}”，但没有这个页面。", "連結指向「{0}」，但沒有這個頁面。"}
	badLinkValue = Sentence{"This link’s “{0}” cannot be read. {1}", "无法读取链接中的“{0}”。{1}", "無法讀取連結中的「{0}」。{1}"}
	missingKey   = Sentence{"This link has no “{0}”. It may have been cut short.", "链接缺少“{0}”，可能被截断了。", "連結缺少「{0}」，可能被截斷了。"}
	noSuchDaily  = Sentence{"There is no daily puzzle of “{0}”, only of classic and relabel.", "“{0}”没有每日一题，只有 classic 和 relabel 有。", "「{0}」沒有每日一題，只有 classic 和 relabel 有。"}
	badDate      = Sentence{"“{0}” is not a date such as 2027-01-10.", "“{0}”不是形如 2027-01-10 的日期。", "「{0}」不是形如 2027-01-10 的日期。"}
	futureDate   = Sentence{"The puzzle of {0} is not out yet. Here is today’s.", "{0} 的题目还没有公布，这是今天的。", "{0} 的題目還沒有公布，這是今天的。"}
	earlyDate    = Sentence{"The daily puzzles began on {0}. Here is today’s.", "每日一题从 {0} 开始，这是今天的。", "每日一題從 {0} 開始，這是今天的。"}
	badStep      = Sentence{"“{0}” is not a number from 0 to {1}.", "“{0}”不是 0 到 {1} 之间的数。", "「{0}」不是 0 到 {1} 之間的數。"}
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
	case setup.LengthError:
		return TooManyDigits.Of(int(e), game.MaxDigits)
	case *judge.Error:
		return FieldFault(e)
	}
	return Fault(err)
}
