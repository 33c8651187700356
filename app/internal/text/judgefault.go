package text

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"magicboard/solver/judge"
)

var (
	judgeAtLine       = Sentence{"Line {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}", "第 {0} 行第 {1} 個字元：{2}"}
	judgeAtCharacter  = Sentence{"Character {0}: {1}", "第 {0} 个字符：{1}", "第 {0} 個字元：{1}"}
	judgeComma        = Sentence{", ", "、", "、"}
	judgeBadCharacter = Sentence{"“{0}” does not belong here.", "这里不应出现“{0}”。", "這裡不應出現「{0}」。"}
	judgeNotText      = Sentence{
		"This is not text, or it is UTF-16 without its mark. Save it as UTF-8.",
		"这不是文本，或是没有 BOM 的 UTF-16。请另存为 UTF-8。",
		"這不是文字檔，或是沒有 BOM 的 UTF-16。請另存為 UTF-8。"}
	judgeLongLine       = Sentence{"The line is longer than the limit of {0} characters.", "这一行超过了 {0} 个字符的上限。", "這一行超過了 {0} 個字元的上限。"}
	judgeEmpty          = Sentence{"There is no data here.", "这里没有可读的数据。", "這裡沒有可讀的資料。"}
	judgeTileRange      = Sentence{"“{0}” is not a tile: tiles are 1 to {1}.", "“{0}”不是方块编号：编号应为 1 到 {1}。", "「{0}」不是方塊編號：編號應為 1 到 {1}。"}
	judgeBadDigit       = Sentence{"“{0}” is not a digit from 1 to {1}.", "“{0}”不是 1 到 {1} 的数字。", "「{0}」不是 1 到 {1} 的數字。"}
	judgeBadMove        = Sentence{"“{0}” is not a move: the moves are {1}.", "“{0}”不是操作：操作只有 {1}。", "「{0}」不是操作：操作只有 {1}。"}
	judgeUnequalLengths = Sentence{"The first string has {0} {0|digit|digits} and the second has {1}.", "第一个串有 {0} 位，第二个串却有 {1} 位。", "第一個字串有 {0} 位，第二個字串卻有 {1} 位。"}
	judgeStartAlone     = Sentence{"This start has no goal after it.", "这个初始状态后面没有目标状态。", "這個初始狀態後面沒有目標狀態。"}
	judgeLimitAlone     = Sentence{"The limit “{0}” has no goal after it.", "步数上限“{0}”后面没有目标状态。", "步數上限「{0}」後面沒有目標狀態。"}
	judgeStringAlone    = Sentence{"This string has no second one after it.", "这个串后面缺少第二个串。", "這個字串後面缺少第二個字串。"}
	judgeBadLimit       = Sentence{"“{0}” is neither a limit on the moves nor the closing -1.", "“{0}”既不是步数上限，也不是表示结束的 -1。", "「{0}」既不是步數上限，也不是表示結束的 -1。"}
	judgeBadCount       = Sentence{"The number of boards should come first, not “{0}”.", "开头应是魔板的个数，而不是“{0}”。", "開頭應是魔板的個數，而不是「{0}」。"}
	judgeMissingCases   = Sentence{"The count is {0}, but the input ends after {1} {1|board|boards}.", "开头写的是 {0} 个魔板，但输入只有 {1} 个。", "開頭寫的是 {0} 個魔板，但輸入只有 {1} 個。"}
	judgeMissingPairs   = Sentence{"The count is {0}, but the input ends after {1} {1|pair|pairs} of boards.", "开头写的是 {0} 组数据，但输入只有 {1} 组。", "開頭寫的是 {0} 組資料，但輸入只有 {1} 組。"}
	judgeNoBoard        = Sentence{"{0} is about strings of digits, so it cannot be put on a board.", "{0} 处理的是数字串，不能用在魔板上。", "{0} 處理的是數字字串，不能用在魔板上。"}
	judgeWideBoard      = Sentence{"The board {0} has {1} tiles, and a contest format takes at most {2}.", "魔板 {0} 有 {1} 个方块，而竞赛格式最多支持 {2} 个。", "魔板 {0} 有 {1} 個方塊，而競賽格式最多支援 {2} 個。"}
	judgeNotClockwise   = Sentence{"{0} lists tiles clockwise, which has no meaning on {1} rows. These list them row by row: {2}.", "{0} 按顺时针给出方块，这对 {1} 行的魔板没有意义。按行给出的格式有：{2}。", "{0} 按順時針給出方塊，這對 {1} 列的魔板沒有意義。逐行給出的格式有：{2}。"}
	judgeExtraData      = Sentence{"“{0}” comes after the end of the input, which has {1} {1|case|cases}.", "输入在 {1} 组数据后已经结束，后面却还有“{0}”。", "輸入在 {1} 組資料後已經結束，後面卻還有「{0}」。"}
	judgeNoShape        = Sentence{"The input fits none of the formats ({0}). The nearest is {1}. {2}", "输入不符合任何一种格式（{0}）。最接近的是 {1}。{2}", "輸入不符合任何一種格式（{0}）。最接近的是 {1}。{2}"}
	judgeTwoShapes      = Sentence{"The input fits formats that read it differently: {0}. Choose one.", "输入同时符合读法不同的几种格式：{0}。请选择一种。", "輸入同時符合讀法不同的幾種格式：{0}。請選擇一種。"}
	judgeUnknownFormat  = Sentence{"No format is called “{0}”. There are {1}.", "没有名为“{0}”的格式。可选：{1}。", "沒有名為「{0}」的格式。可選：{1}。"}
	judgeCaseCount      = Sentence{"A file in the {0} format cannot hold {1} cases; the most is {2}.", "{0} 格式的文件放不下 {1} 组数据，最多 {2} 组。", "{0} 格式的檔案放不下 {1} 組資料，最多 {2} 組。"}
)

// judgeFault words a fault in a file, with its line and column.
func judgeFault(e *judge.Error) string {
	if e.Line == 0 || e.Kind == judge.NoShape {
		return judgeCause(e)
	}
	return judgeAtLine.With(Number(e.Line), Number(e.Column), judgeCause(e))
}

// FieldFault words an error in a one-line field, where a line number would be noise.
func FieldFault(err error) string {
	e, ok := err.(*judge.Error)
	switch {
	case !ok:
		return Fault(err)
	case e.Line > 1:
		return judgeFault(e)
	case e.Kind == judge.BadCharacter || e.Kind == judge.BadDigit || e.Kind == judge.BadMove:
		return judgeAtCharacter.With(Number(e.Column), judgeCause(e))
	}
	return judgeCause(e)
}

func judgeCause(e *judge.Error) string {
	typed := judgeQuote(e.Text)
	switch e.Kind {
	case judge.BadCharacter:
		return judgeBadCharacter.With(typed)
	case judge.NotText:
		return judgeNotText.String()
	case judge.LongLine:
		return judgeLongLine.Of(e.Want)
	case judge.Empty:
		return judgeEmpty.String()
	case judge.TileCount:
		return tileCount.Of(e.Want, e.Got)
	case judge.TileRange:
		return judgeTileRange.With(typed, Number(e.Want))
	case judge.RepeatedTile:
		return repeatedTile.Of(e.Got, e.Want)
	case judge.BadDigit:
		return judgeBadDigit.With(typed, Number(e.Want))
	case judge.BadMove:
		return judgeBadMove.With(typed, strings.Join(strings.Split(e.Allowed, ""), judgeComma.String()))
	case judge.UnequalLengths:
		return judgeUnequalLengths.Of(e.Want, e.Got)
	case judge.NoGoal:
		if e.Text != "" {
			return judgeLimitAlone.With(typed)
		}
		return judgeStartAlone.String()
	case judge.NoSecondString:
		return judgeStringAlone.String()
	case judge.BadLimit:
		return judgeBadLimit.With(typed)
	case judge.BadCount:
		return judgeBadCount.With(typed)
	case judge.MissingCases:
		return judgeMissingCases.With(cmp.Or(typed, Number(e.Want)), Number(e.Got))
	case judge.MissingPairs:
		return judgeMissingPairs.With(cmp.Or(typed, Number(e.Want)), Number(e.Got))
	case judge.NoBoard:
		return judgeNoBoard.With(typed)
	case judge.WideBoard:
		return judgeWideBoard.With(typed, Number(e.Got), Number(e.Want))
	case judge.NotClockwise:
		return judgeNotClockwise.With(typed, Number(e.Got), judgeList(e.Formats))
	case judge.ExtraData:
		return judgeExtraData.With(typed, Number(e.Got))
	case judge.NoShape:
		return judgeNoShape.With(judgeList(judge.Formats()), judgeList(e.Formats), judgeFault(e.Nearest))
	case judge.TwoShapes:
		return judgeTwoShapes.With(judgeList(e.Formats))
	case judge.UnknownFormat:
		return judgeUnknownFormat.With(typed, judgeList(e.Formats))
	case judge.CaseCount:
		return judgeCaseCount.With(typed, Number(e.Got), Number(e.Want))
	}
	return e.Error()
}

func judgeList(formats []judge.Format) string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	return strings.Join(names, judgeComma.String())
}

// judgeQuote shortens a user's text, and spells out characters that would not be seen.
func judgeQuote(typed string) string {
	var shown strings.Builder
	for _, r := range Excerpt(typed) {
		if unicode.IsPrint(r) {
			shown.WriteRune(r)
			continue
		}
		code := strings.ToUpper(strconv.FormatInt(int64(r), 16))
		shown.WriteString("U+" + "0000"[min(len(code), 4):] + code)
	}
	return shown.String()
}
