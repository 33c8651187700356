package text

import "magicboard/solver/judge"

var (
	judgeRight      = Sentence{"Right", "正确", "正確"}
	judgeWhiteSpace = Sentence{"White space", "格式错误", "格式錯誤"}
	judgeWrong      = Sentence{"Wrong", "答案错误", "答案錯誤"}
	judgeMissing    = Sentence{"Missing", "缺少答案", "缺少答案"}
	judgeLeftOver   = Sentence{"Left over", "多余输出", "多餘輸出"}

	judgeSpacesDiffer = Sentence{
		"The answer is right, but its spaces or line breaks differ. Some judges refuse that.",
		"答案正确，但空格或换行不同。有些评测系统不接受。",
		"答案正確，但空格或換行不同。有些評測系統不接受。"}
	judgeEndsEarly     = Sentence{"Your output ends before this answer is complete.", "你的输出在这组答案写完之前就结束了。", "你的輸出在這組答案寫完之前就結束了。"}
	judgeGoesOn        = Sentence{"Your output goes on for {0} {0|line|lines} after the last case.", "最后一组数据之后，你还多输出了 {0} 行。", "最後一組資料之後，你還多輸出了 {0} 行。"}
	judgeUnreadable    = Sentence{"This cannot be read as an answer in the {0} format.", "这不是 {0} 格式的答案，无法读取。", "這不是 {0} 格式的答案，無法讀取。"}
	judgeWrongPar      = Sentence{"The minimum is {0} {0|move|moves}, not {1}.", "最少步数是 {0}，而不是 {1}。", "最少步數是 {0}，而不是 {1}。"}
	judgeCountMismatch = Sentence{"Your count is {0}, but your word has {1} {1|move|moves}.", "你输出的步数是 {0}，但操作序列有 {1} 步。", "你輸出的步數是 {0}，但操作序列有 {1} 步。"}
	judgeMissesGoal    = Sentence{"Your moves do not reach the goal.", "你的操作序列没有到达目标状态。", "你的操作序列沒有到達目標狀態。"}
	judgeNotShortest   = Sentence{"Your word reaches the goal, but is not shortest: it has {0} {0|move|moves} and the minimum is {1}.", "你的操作序列能到达目标状态，但不是最短的：用了 {0} 步，最少步数是 {1}。", "你的操作序列能到達目標狀態，但不是最短的：用了 {0} 步，最少步數是 {1}。"}
	judgeNotFirst      = Sentence{"Your word is shortest, but not alphabetically first. That is typical of a two-way search.", "你的操作序列是最短的，但字典序不是最小的。这在双向搜索中很常见。", "你的操作序列是最短的，但字典序不是最小的。這在雙向搜尋中很常見。"}
	judgeOverLimit     = Sentence{"Your word reaches the goal in {0} {0|move|moves}, but the limit is {1}.", "你的操作序列用 {0} 步到达目标状态，但步数上限是 {1}。", "你的操作序列用 {0} 步到達目標狀態，但步數上限是 {1}。"}
	judgePossible      = Sentence{"You print -1, but there is an answer of {0} {0|move|moves}.", "你输出了 -1，但本组有解：最少步数是 {0}。", "你輸出了 -1，但本組有解：最少步數是 {0}。"}

	judgeStartIsGoal = Sentence{"A start equal to the goal is not handled.", "没有处理初始状态等于目标状态的情况。", "沒有處理初始狀態等於目標狀態的情況。"}
	judgeTestStart   = Sentence{"It takes no moves: test the start before you search.", "此时不需要任何操作：请在搜索前先判断初始状态。", "此時不需要任何操作：請在搜尋前先判斷初始狀態。"}
	judgeOffByOne    = Sentence{"The limit is off by one.", "步数上限差了 1。", "步數上限差了 1。"}
	judgeExactlyN    = Sentence{"A word may have exactly N moves, and no more.", "操作序列可以恰好是 N 步，但不能更多。", "操作序列可以恰好是 N 步，但不能更多。"}
	judgeCapped      = Sentence{"Relabels are capped at six.", "替换次数被限制在 6 次以内。", "替換次數被限制在 6 次以內。"}
	judgeNeedsSeven  = Sentence{"Some digit maps take seven: search until no new map appears.", "有些数字映射需要 7 次替换：请一直搜索到没有新的映射为止。", "有些數字對應需要 7 次替換：請一直搜尋到沒有新的對應為止。"}
	judgeBackwards   = Sentence{"Solved backwards, from the goal to the start.", "方向反了：从目标状态求到了初始状态。", "方向反了：從目標狀態求到了初始狀態。"}
	judgeNoInverses  = Sentence{"B and C do not undo themselves, so the direction matters.", "B 和 C 的逆操作不是它们自身，所以方向不能颠倒。", "B 和 C 的逆操作不是它們自身，所以方向不能顛倒。"}
	judgeTowardsHome = Sentence{"Go from the given board to the solved one.", "应从给定的魔板变到基本状态。", "應從給定的魔板變到基本狀態。"}
	judgeFirstString = Sentence{"The first string is turned into the second.", "方向反了：把第一个串变成了第二个串。", "方向反了：把第一個字串變成了第二個字串。"}
	judgeFromSecond  = Sentence{"Turn the second string into the first.", "应把第二个串变成第一个串。", "應把第二個字串變成第一個字串。"}
	judgeWrongSide   = Sentence{"The tiles are renamed on the wrong side.", "重新编号时，置换乘在了错误的一侧。", "重新編號時，置換乘在了錯誤的一側。"}
	judgeRenameGoal  = Sentence{"Replace each tile of the goal by its place in the start.", "应把目标状态中的每个数，换成它在初始状态中的位置。", "應把目標狀態中的每個數，換成它在初始狀態中的位置。"}
	judgeReadAsRows  = Sentence{"Clockwise input is read row by row.", "把顺时针的输入按行读了。", "把順時針的輸入逐行讀了。"}
	judgeRightToLeft = Sentence{"The last four tiles are the bottom row from right to left.", "后四个数是第二行从右到左的方块。", "後四個數是下排從右到左的方塊。"}
	judgeReadAsRing  = Sentence{"Row-by-row input is read clockwise.", "把按行给出的输入按顺时针读了。", "把逐行給出的輸入按順時針讀了。"}
	judgeLeftToRight = Sentence{"The last four tiles are the bottom row from left to right.", "后四个数是第二行从左到右的方块。", "後四個數是下排從左到右的方塊。"}
)

// JudgeVerdict names a verdict in a word or two.
func JudgeVerdict(v judge.Verdict) string {
	switch v {
	case judge.Right:
		return judgeRight.String()
	case judge.WhiteSpace:
		return judgeWhiteSpace.String()
	case judge.Wrong:
		return judgeWrong.String()
	case judge.Missing:
		return judgeMissing.String()
	case judge.LeftOver:
		return judgeLeftOver.String()
	}
	return ""
}

// JudgeReason says why an answer is not right, without guessing at a cause.
func JudgeReason(r judge.Result) string {
	switch r.Verdict {
	case judge.WhiteSpace:
		return judgeSpacesDiffer.String()
	case judge.Missing:
		return judgeEndsEarly.String()
	case judge.LeftOver:
		return judgeGoesOn.Of(r.Count)
	}
	switch r.Fault {
	case judge.Unreadable:
		return judgeUnreadable.With(string(r.Format))
	case judge.WrongPar:
		return judgeWrongPar.Of(r.Par, r.Count)
	case judge.CountMismatch:
		return judgeCountMismatch.Of(r.Count, len(r.Word))
	case judge.MissesGoal:
		return judgeMissesGoal.String()
	case judge.NotShortest:
		return judgeNotShortest.Of(len(r.Word), r.Par)
	case judge.NotFirst:
		return judgeNotFirst.String()
	case judge.OverLimit:
		return judgeOverLimit.Of(len(r.Word), r.Limit)
	case judge.FalseImpossible:
		return judgePossible.Of(r.Par)
	}
	return ""
}

// JudgeMistake words a mistake as it arises in a format, and how to mend it.
func JudgeMistake(c judge.Cause, f judge.Format) (mistake, remedy Sentence) {
	switch spec := f.Spec(); {
	case c == judge.StartIsGoal:
		return judgeStartIsGoal, judgeTestStart
	case c == judge.LimitOffByOne:
		return judgeOffByOne, judgeExactlyN
	case c == judge.CappedAtSix:
		return judgeCapped, judgeNeedsSeven
	case c == judge.Backwards && spec.Direction == judge.SecondToFirst:
		return judgeFirstString, judgeFromSecond
	case c == judge.Backwards && spec.Direction == judge.ToSolved:
		return judgeBackwards, judgeTowardsHome
	case c == judge.Backwards:
		return judgeBackwards, judgeNoInverses
	case c == judge.WrongSide:
		return judgeWrongSide, judgeRenameGoal
	case c == judge.TileOrder && spec.Clockwise:
		return judgeReadAsRows, judgeRightToLeft
	case c == judge.TileOrder:
		return judgeReadAsRing, judgeLeftToRight
	}
	return Sentence{}, Sentence{}
}
