package text

import "magicboard/solver/judge"

var (
	judgeBoardFormat  = Sentence{"Read as {0}: tiles are listed {1}, and the moves go {2}.", "按 {0} 格式读取：方块{1}给出，操作方向是{2}。", "按 {0} 格式讀取：方塊{1}給出，操作方向是{2}。"}
	judgeStringFormat = Sentence{"Read as {0}: the second string of each pair is turned into the first.", "按 {0} 格式读取：每组把第二个串变成第一个串。", "按 {0} 格式讀取：每組把第二個字串變成第一個字串。"}
	judgeByRows       = Sentence{"row by row", "按行", "逐行"}
	judgeClockwise    = Sentence{"clockwise from the top left", "从左上角起按顺时针", "從左上角起按順時針"}
	judgeFromSolved   = Sentence{"from the solved board to the goal", "从基本状态到目标状态", "從基本狀態到目標狀態"}
	judgeToSolved     = Sentence{"from each board to the solved one", "从给定的魔板到基本状态", "從給定的魔板到基本狀態"}
	judgeFirstToNext  = Sentence{"from the first board to the second", "从第一个魔板（初始状态）到第二个（目标状态）", "從第一個魔板（初始狀態）到第二個（目標狀態）"}

	judgeAnyWord   = Sentence{"Any word within the limit is right.", "不超过步数上限的任何操作序列都算正确。", "不超過步數上限的任何操作序列都算正確。"}
	judgeFirstWord = Sentence{"Only the alphabetically first shortest word is right.", "只有字典序最小的最短操作序列才算正确。", "只有字典序最小的最短操作序列才算正確。"}
	judgeParAlone  = Sentence{"The answer is the minimum number of moves.", "答案是最少步数。", "答案是最少步數。"}

	judgeHeading       = Sentence{"Line {0}: skipped the heading{1}.", "第 {0} 行：已跳过标题{1}。", "第 {0} 行：已略過標題{1}。"}
	judgeOutputHeading = Sentence{"Line {0}: skipped everything from the output heading{1} on.", "第 {0} 行：已跳过输出标题{1}及其后的全部内容。", "第 {0} 行：已略過輸出標題{1}及其後的全部內容。"}
	judgeHeadingText   = Sentence{" “{0}”", "“{0}”", "「{0}」"}
	judgeSpacedDigits  = Sentence{"Line {0}: read separate digits as one string, here and below.", "第 {0} 行起：一行中分开的数字被当作一个串。", "第 {0} 行起：一行中分開的數字被當作一個字串。"}
	judgeCountOnTop    = Sentence{"Line {0}: read {1} as the number of cases. The judge's own input has no such line.", "第 {0} 行：{1} 被当作数据组数。评测系统的输入没有这一行。", "第 {0} 行：{1} 被當作資料組數。評測系統的輸入沒有這一行。"}
	judgeLimitCapped   = Sentence{"No limit is over {0}, so a greatest limit of {1} is taken as that.", "步数上限最大为 {0}，因此 {1} 按这个值处理。", "步數上限最大為 {0}，因此 {1} 按這個值處理。"}
	judgeLimitUnused   = Sentence{"{0} has no limits in its input, so the greatest limit changes nothing.", "{0} 的输入没有步数上限，因此这项设置不起作用。", "{0} 的輸入沒有步數上限，因此這項設定不起作用。"}
	judgeMarkup        = Sentence{"Line {0}: skipped markup around the data, here and below.", "第 {0} 行起：已跳过数据周围的标记。", "第 {0} 行起：已略過資料周圍的標記。"}
	judgeNoCases       = Sentence{"The input has no cases.", "输入中没有数据。", "輸入中沒有資料。"}
	judgeLowerCase     = Sentence{"Line {0}: read lower-case moves as capitals, here and below. A judge may not.", "第 {0} 行起：小写的操作被当作大写。评测系统未必接受。", "第 {0} 行起：小寫的操作被當作大寫。評測系統未必接受。"}
)

// JudgeFormat says how a format is read: its tile order and its direction.
func JudgeFormat(f judge.Format) string {
	spec := f.Spec()
	order, direction := judgeByRows, judgeFromSolved
	if spec.Clockwise {
		order = judgeClockwise
	}
	switch spec.Direction {
	case judge.SecondToFirst:
		return judgeStringFormat.With(string(f))
	case judge.ToSolved:
		direction = judgeToSolved
	case judge.FirstToSecond:
		direction = judgeFirstToNext
	}
	return judgeBoardFormat.With(string(f), order.String(), direction.String())
}

// JudgeRule says what a format takes for a right answer.
func JudgeRule(f judge.Format) string {
	switch {
	case f.Spec().AnyWord:
		return judgeAnyWord.String()
	case f.Spec().Answer == judge.ParAlone:
		return judgeParAlone.String()
	}
	return judgeFirstWord.String()
}

// JudgeNote words something that was skipped or chosen for the user.
func JudgeNote(n judge.Note) string {
	quoted := ""
	if n.Text != "" {
		quoted = judgeHeadingText.With(judgeQuote(n.Text))
	}
	switch n.Kind {
	case judge.Detected:
		return JudgeFormat(n.Format)
	case judge.Heading:
		return judgeHeading.With(Number(n.Line), quoted)
	case judge.OutputHeading:
		return judgeOutputHeading.With(Number(n.Line), quoted)
	case judge.SpacedDigits:
		return judgeSpacedDigits.Of(n.Line)
	case judge.CountOnTop:
		return judgeCountOnTop.Of(n.Line, n.Number)
	case judge.LimitCapped:
		return judgeLimitCapped.With(Number(n.Number), n.Text)
	case judge.LimitUnused:
		return judgeLimitUnused.With(string(n.Format.Base()))
	case judge.Markup:
		return judgeMarkup.Of(n.Line)
	case judge.NoCases:
		return judgeNoCases.String()
	case judge.AcceptedSpacing:
		return judgeSpacingNote(n)
	case judge.LowerCase:
		return judgeLowerCase.Of(n.Line)
	}
	return n.String()
}
