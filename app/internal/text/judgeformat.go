package text

import "magicboard/solver/judge"

// JudgeFormat says how a format is read: its tile order and its direction.
func JudgeFormat(f judge.Format) string {
	return JudgeNote(judge.Note{Kind: judge.Detected, Format: f.Base()})
}

// JudgeRule says what a format takes for a right answer.
func JudgeRule(f judge.Format) string { return judgeSentence(f.Spec().Rule()) }

// JudgeNote words something that was skipped or chosen for the user.
func JudgeNote(n judge.Note) string { return judgeSentence(n.Message(judgePart)) }

var (
	judgeReadAs         = Sentence{"", "按 {0} 格式读取（{1}）", "按 {0} 格式讀取（{1}）"}
	judgeAlsoFits       = Sentence{"", "按 {0} 格式读取（{1}）；同样的输入也符合 {2}", "按 {0} 格式讀取（{1}）；同樣的輸入也符合 {2}"}
	judgeByRows         = Sentence{"", "方块按行给出，{0}", "方塊逐行給出，{0}"}
	judgeClockwise      = Sentence{"", "方块从左上角起按顺时针给出，{0}", "方塊從左上角起按順時針給出，{0}"}
	judgeFromSolved     = Sentence{"", "从基本状态到目标状态", "從基本狀態到目標狀態"}
	judgeToSolved       = Sentence{"", "从给定的魔板到基本状态", "從給定的魔板到基本狀態"}
	judgeFirstToSecond  = Sentence{"", "从第一个魔板到第二个", "從第一個魔板到第二個"}
	judgeSecondToFirst  = Sentence{"", "把第二个串变成第一个串", "把第二個字串變成第一個字串"}
	judgeParAlone       = Sentence{"", "答案是最少步数", "答案是最少步數"}
	judgeAnyShortWord   = Sentence{"", "不超过 {0} 步的任何操作序列都算正确", "不超過 {0} 步的任何操作序列都算正確"}
	judgeAnyWord        = Sentence{"", "不超过步数上限的任何操作序列都算正确", "不超過步數上限的任何操作序列都算正確"}
	judgeFirstWord      = Sentence{"", "只有字典序最小的最短操作序列才算正确", "只有字典序最小的最短操作序列才算正確"}
	judgeHeading        = Sentence{"", "第 {0} 行：已跳过标题{1}", "第 {0} 行：已略過標題{1}"}
	judgeOutputHeading  = Sentence{"", "第 {0} 行：已跳过输出标题{1}及其后的全部内容", "第 {0} 行：已略過輸出標題{1}及其後的全部內容"}
	judgeHeadingText    = Sentence{"", "{0}", "{0}"}
	judgeSeparateDigits = Sentence{"", "第 {0} 行起：一行中分开的数字被当作一个串", "第 {0} 行起：一行中分開的數字被當作一個字串"}
	judgeCountOnTop     = Sentence{"", "第 {0} 行：{1} 被当作数据组数。评测系统的输入没有这一行", "第 {0} 行：{1} 被當作資料組數。評測系統的輸入沒有這一行"}
	judgeMarkup         = Sentence{"", "第 {0} 行起：已跳过数据周围的标记", "第 {0} 行起：已略過資料周圍的標記"}
	judgeLimitCapped    = Sentence{"", "步数上限最大为 {0}，因此 {1} 按这个值处理", "步數上限最大為 {0}，因此 {1} 按這個值處理"}
	judgeLimitUnused    = Sentence{"", "{0} 的输入没有步数上限，因此这项设置不起作用", "{0} 的輸入沒有步數上限，因此這項設定不起作用"}
	judgeNoCases        = Sentence{"", "输入中没有数据", "輸入中沒有資料"}
	judgeLowerCase      = Sentence{"", "第 {0} 行起：小写的操作被当作大写。评测系统未必接受", "第 {0} 行起：小寫的操作被當作大寫。評測系統未必接受"}
)

var judgeNotes = map[string]*Sentence{
	"read-as":                &judgeReadAs,
	"also-fits":              &judgeAlsoFits,
	"by-rows":                &judgeByRows,
	"clockwise":              &judgeClockwise,
	"solves-from-solved":     &judgeFromSolved,
	"solves-to-solved":       &judgeToSolved,
	"solves-first-to-second": &judgeFirstToSecond,
	"solves-second-to-first": &judgeSecondToFirst,
	"par-alone":              &judgeParAlone,
	"any-short-word":         &judgeAnyShortWord,
	"any-word":               &judgeAnyWord,
	"first-word":             &judgeFirstWord,
	"heading":                &judgeHeading,
	"output-heading":         &judgeOutputHeading,
	"heading-text":           &judgeHeadingText,
	"separate-digits":        &judgeSeparateDigits,
	"count-on-top":           &judgeCountOnTop,
	"markup":                 &judgeMarkup,
	"limit-capped":           &judgeLimitCapped,
	"limit-unused":           &judgeLimitUnused,
	"no-cases":               &judgeNoCases,
	"lower-case":             &judgeLowerCase,
}
