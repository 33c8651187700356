package text

import (
	"strings"

	"magicboard/solver/judge"
)

var (
	judgeStop        = Sentence{"{0}.", "{0}。", "{0}。"}
	judgeAtCharacter = Sentence{"Character {0}: {1}", "第 {0} 个字符：{1}", "第 {0} 個字元：{1}"}
)

// judgePart words a message that stands within another.
func judgePart(m judge.Message) string {
	if current == English {
		return m.String()
	}
	return judgeLabel(m)
}

// judgeSentence words a message that has no full stop of its own, as it may also be a part.
func judgeSentence(m judge.Message) string {
	return judgeStop.With(strings.TrimSuffix(judgeLabel(m), "。"))
}

// judgeFault words a fault in a file, with its line and column.
func judgeFault(e *judge.Error) string { return judgeSentence(e.Message(judgePart)) }

// FieldFault words an error in a one-line field, where a line number would be noise.
func FieldFault(err error) string {
	e, ok := err.(*judge.Error)
	if !ok || e.Line > 1 {
		return Fault(err)
	}
	cause := *e
	cause.Line = 0
	if e.Kind == judge.BadCharacter || e.Kind == judge.BadDigit || e.Kind == judge.BadMove {
		return judgeStop.With(judgeAtCharacter.With(Number(e.Column), judgePart(cause.Message(judgePart))))
	}
	return judgeFault(&cause)
}

var (
	judgeQuoted         = Sentence{"", "“{0}”", "「{0}」"}
	judgeListComma      = Sentence{"", "{0}、{1}", "{0}、{1}"}
	judgeListAnd        = Sentence{"", "{0} 和 {1}", "{0} 和 {1}"}
	judgeAtPlace        = Sentence{"", "第 {0} 行第 {1} 列：{2}", "第 {0} 行第 {1} 個字元：{2}"}
	judgeBadCharacter   = Sentence{"", "这里不应出现{0}", "這裡不應出現{0}"}
	judgeNotText        = Sentence{"", "出现了零字节：这不是文本，或是没有 BOM 的 UTF-16。请另存为 UTF-8", "出現了零位元組：這不是文字檔，或是沒有 BOM 的 UTF-16。請另存為 UTF-8"}
	judgeLongLine       = Sentence{"", "这一行超过了 {0} 个字符的上限", "這一行超過了 {0} 個字元的上限"}
	judgeOnlyWords      = Sentence{"", "没有数据，只有 {0} 行文字；数据应写成数字", "沒有資料，只有 {0} 行文字；資料應寫成數字"}
	judgeNoData         = Sentence{"", "这里没有可读的数据", "這裡沒有可讀的資料"}
	judgeTileCount      = Sentence{"", "魔板应有 {1} 个方块，这里却有 {0} 个", "魔板應有 {1} 個方塊，這裡卻有 {0} 個"}
	judgeTileRange      = Sentence{"", "{0}不是方块编号：编号应为 1 到 {1}", "{0}不是方塊編號：編號應為 1 到 {1}"}
	judgeRepeatedTile   = Sentence{"", "方块 {0} 出现了两次，缺少 {1}", "方塊 {0} 出現了兩次，缺少 {1}"}
	judgeBadDigit       = Sentence{"", "{0}不是 1 到 {1} 的数字", "{0}不是 1 到 {1} 的數字"}
	judgeBadMove        = Sentence{"", "{0}不是操作：操作只有 {1}", "{0}不是操作：操作只有 {1}"}
	judgeUnequalLengths = Sentence{"", "第一个串有 {0} 位，第二个串却有 {1} 位", "第一個字串有 {0} 位，第二個字串卻有 {1} 位"}
	judgeLimitAlone     = Sentence{"", "步数上限{0}后面没有目标状态", "步數上限{0}後面沒有目標狀態"}
	judgeStartAlone     = Sentence{"", "这个初始状态后面没有目标状态", "這個初始狀態後面沒有目標狀態"}
	judgeStringAlone    = Sentence{"", "这个串后面缺少第二个串", "這個字串後面缺少第二個字串"}
	judgeBadLimit       = Sentence{"", "{0}既不是步数上限，也不是表示结束的 -1", "{0}既不是步數上限，也不是表示結束的 -1"}
	judgeBadCount       = Sentence{"", "开头应是魔板的个数，而不是{0}", "開頭應是魔板的個數，而不是{0}"}
	judgeMissingBoards  = Sentence{"", "开头写的是 {0} 个魔板，但输入只有 {1} 个", "開頭寫的是 {0} 個魔板，但輸入只有 {1} 個"}
	judgeMissingPairs   = Sentence{"", "开头写的是 {0} 组数据，但输入只有 {1} 组", "開頭寫的是 {0} 組資料，但輸入只有 {1} 組"}
	judgeExtraData      = Sentence{"", "输入在 {1} 组数据后已经结束，后面却还有{0}", "輸入在 {1} 組資料後已經結束，後面卻還有{0}"}
	judgeNoShape        = Sentence{"", "输入不符合任何一种格式（{0}）", "輸入不符合任何一種格式（{0}）"}
	judgeNearestShape   = Sentence{"", "输入不符合任何一种格式（{0}）。最接近的是 {1}，{2}", "輸入不符合任何一種格式（{0}）。最接近的是 {1}，{2}"}
	judgeTwoShapes      = Sentence{"", "输入同时符合读法不同的几种格式：{0}。请选择一种", "輸入同時符合讀法不同的幾種格式：{0}。請選擇一種"}
	judgeUnknownFormat  = Sentence{"", "没有名为{0}的格式。可选：{1}", "沒有名為{0}的格式。可選：{1}"}
	judgeCaseCount      = Sentence{"", "{0} 格式的文件放不下 {1} 组数据，最多 {2} 组", "{0} 格式的檔案放不下 {1} 組資料，最多 {2} 組"}
	judgeNoBoard        = Sentence{"", "{0} 处理的是数字串，不能用在魔板上", "{0} 處理的是數字字串，不能用在魔板上"}
	judgeWideBoard      = Sentence{"", "魔板 {0} 有 {1} 个方块，而竞赛格式最多支持 {2} 个", "魔板 {0} 有 {1} 個方塊，而競賽格式最多支援 {2} 個"}
	judgeNotClockwise   = Sentence{"", "{0} 按顺时针给出方块，这对 {1} 行的魔板没有意义；{2} 按行给出", "{0} 按順時針給出方塊，這對 {1} 層的魔板沒有意義；{2} 逐行給出"}
	judgeInvalidInput   = Sentence{"", "输入无效", "輸入無效"}
)

var judgeFaults = map[string]*Sentence{
	"quoted":          &judgeQuoted,
	"list-comma":      &judgeListComma,
	"list-and":        &judgeListAnd,
	"at-place":        &judgeAtPlace,
	"bad-character":   &judgeBadCharacter,
	"not-text":        &judgeNotText,
	"long-line":       &judgeLongLine,
	"only-words":      &judgeOnlyWords,
	"no-data":         &judgeNoData,
	"tile-count":      &judgeTileCount,
	"tile-range":      &judgeTileRange,
	"repeated-tile":   &judgeRepeatedTile,
	"bad-digit":       &judgeBadDigit,
	"bad-move":        &judgeBadMove,
	"unequal-lengths": &judgeUnequalLengths,
	"limit-alone":     &judgeLimitAlone,
	"start-alone":     &judgeStartAlone,
	"string-alone":    &judgeStringAlone,
	"bad-limit":       &judgeBadLimit,
	"bad-count":       &judgeBadCount,
	"missing-boards":  &judgeMissingBoards,
	"missing-pairs":   &judgeMissingPairs,
	"extra-data":      &judgeExtraData,
	"no-shape":        &judgeNoShape,
	"nearest-shape":   &judgeNearestShape,
	"two-shapes":      &judgeTwoShapes,
	"unknown-format":  &judgeUnknownFormat,
	"case-count":      &judgeCaseCount,
	"no-board":        &judgeNoBoard,
	"wide-board":      &judgeWideBoard,
	"not-clockwise":   &judgeNotClockwise,
	"invalid-input":   &judgeInvalidInput,
}
