package text

import "magicboard/solver/judge"

// Labels for a finding. The moves take their letter.
var (
	JudgeCause      = Sentence{"Cause", "原因", "原因"}
	JudgeGuess      = Sentence{"A guess", "猜测", "猜測"}
	JudgeYourMove   = Sentence{"Your {0}", "你的 {0}", "你的 {0}"}
	JudgeJudgesMove = Sentence{"The judge’s {0}", "题目的 {0}", "題目的 {0}"}
)

// JudgeVerdict names a verdict in a word or two.
func JudgeVerdict(v judge.Verdict) string { return judgeLabel(v.Name()) }

// JudgeReason says why an answer is not right, without guessing at a cause.
func JudgeReason(r judge.Result) string { return Judge(r.Reason()) }

var (
	judgeRight      = Sentence{"", "正确", "正確"}
	judgeWhiteSpace = Sentence{"", "格式错误", "格式錯誤"}
	judgeWrong      = Sentence{"", "答案错误", "答案錯誤"}
	judgeMissing    = Sentence{"", "缺少答案", "缺少答案"}
	judgeLeftOver   = Sentence{"", "多余输出", "多餘輸出"}

	judgeSpacingAccepted  = Sentence{"", "第 {0} 行：空白与我们的不同，但已知 {1} 的评测系统接受这种写法。", "第 {0} 行：空白與我們的不同，但已知 {1} 的評測系統接受這種寫法。"}
	judgeSpacesDiffer     = Sentence{"", "答案正确，但空格或换行不同。", "答案正確，但空格或換行不同。"}
	judgeEndsEarly        = Sentence{"", "输出在这组答案写完之前就结束了。", "輸出在這組答案寫完之前就結束了。"}
	judgeGoesOn           = Sentence{"", "最后一组数据之后，还多输出了 {0} 行。", "最後一組資料之後，還多輸出了 {0} 行。"}
	judgeNeverEnds        = Sentence{"", "最后一组数据之后的输出超过 {0} 行，已停止读取。没有判断输入结束的程序会一直输出：读入失败时应退出循环。", "最後一組資料之後的輸出超過 {0} 行，已停止讀取。沒有判斷輸入結束的程式會一直輸出：讀入失敗時應離開迴圈。"}
	judgeNeverEndsAtLimit = Sentence{"", "最后一组数据之后的输出超过 {0} 行，已停止读取。没有判断输入结束的程序会一直输出：读到 -1 或读入失败时应退出循环。", "最後一組資料之後的輸出超過 {0} 行，已停止讀取。沒有判斷輸入結束的程式會一直輸出：讀到 -1 或讀入失敗時應離開迴圈。"}
	judgeUnreadable       = Sentence{"", "这不是 {0} 格式的答案，无法读取。", "這不是 {0} 格式的答案，無法讀取。"}
	judgeExtraBeforeRight = Sentence{"", "答案本身正确，但前面多了提示语或调试输出 {0}。评测系统会把它当作答案的一部分。", "答案本身正確，但前面多了提示語或除錯輸出 {0}。評測系統會把它當作答案的一部分。"}
	judgeExtraBeforeWrong = Sentence{"", "答案前面多了提示语或调试输出 {0}；去掉它之后，答案仍然不对。", "答案前面多了提示語或除錯輸出 {0}；去掉它之後，答案仍然不對。"}
	judgeWrongPar         = Sentence{"", "最少步数是 {0}，而不是 {1}。", "最少步數是 {0}，而不是 {1}。"}
	judgeCountMismatch    = Sentence{"", "输出的步数是 {0}，但操作序列有 {1} 步。", "輸出的步數是 {0}，但操作序列有 {1} 步。"}
	judgeMissesGoal       = Sentence{"", "操作序列没有到达目标状态：它停在 {0}，而不是 {1}。", "操作序列沒有到達目標狀態：它停在 {0}，而不是 {1}。"}
	judgeNoWay            = Sentence{"", "任何操作序列都到不了目标状态，所以答案是 -1。", "任何操作序列都到不了目標狀態，所以答案是 -1。"}
	judgeNotShortest      = Sentence{"", "操作序列能到达目标状态，但不是最短的：用了 {0} 步，最少步数是 {1}。", "操作序列能到達目標狀態，但不是最短的：用了 {0} 步，最少步數是 {1}。"}
	judgeNotFirst         = Sentence{"", "操作序列是最短的，但字典序不是最小的。", "操作序列是最短的，但字典序不是最小的。"}
	judgeOverLimit        = Sentence{"", "操作序列用 {0} 步到达目标状态，但步数上限是 {1}。", "操作序列用 {0} 步到達目標狀態，但步數上限是 {1}。"}
	judgePossible         = Sentence{"", "输出了 -1，但本组有解：最少步数是 {0}。", "輸出了 -1，但本組有解：最少步數是 {0}。"}
	judgeNoLine           = Sentence{"", "这组数据的最少步数是 0，却没有输出对应的一行，评测系统会把后面的答案全部对错位置。", "這組資料的最少步數是 0，卻沒有輸出對應的一行，評測系統會把後面的答案全部對錯位置。"}

	judgeStartIsGoal      = Sentence{"", "没有处理初始状态等于目标状态的情况。", "沒有處理初始狀態等於目標狀態的情況。"}
	judgeTakesNoMoves     = Sentence{"", "此时不需要任何操作。", "此時不需要任何操作。"}
	judgeOffByOne         = Sentence{"", "步数上限差了 1。", "步數上限差了 1。"}
	judgeExactlyN         = Sentence{"", "操作序列可以恰好是 N 步，但不能更多。", "操作序列可以恰好是 N 步，但不能更多。"}
	judgeCapped           = Sentence{"", "替换次数被限制在 6 次以内。", "替換次數被限制在 6 次以內。"}
	judgeNeedsSeven       = Sentence{"", "有些数字映射需要 7 次替换。", "有些數字對應需要 7 次替換。"}
	judgeFirstString      = Sentence{"", "方向反了：把第一个串变成了第二个串。", "方向反了：把第一個字串變成了第二個字串。"}
	judgeFromSecond       = Sentence{"", "应把第二个串变成第一个串。", "應把第二個字串變成第一個字串。"}
	judgeBackFromSolved   = Sentence{"", "方向反了：从基本状态开始求解。", "方向反了：從基本狀態開始求解。"}
	judgeTowardsSolved    = Sentence{"", "应从给定的魔板变到基本状态。", "應從給定的魔板變到基本狀態。"}
	judgeBackwards        = Sentence{"", "方向反了：从目标状态求到了初始状态。", "方向反了：從目標狀態求到了初始狀態。"}
	judgeNoInverses       = Sentence{"", "B 和 C 的逆操作不是它们自身。", "B 和 C 的逆操作不是它們自身。"}
	judgeWayBackDiffers   = Sentence{"", "回来的操作序列与过去的不同。", "回來的操作序列與過去的不同。"}
	judgeWrongSide        = Sentence{"", "重新编号时，置换乘在了错误的一侧。", "重新編號時，置換乘在了錯誤的一側。"}
	judgeRenameGoal       = Sentence{"", "应把目标状态中的每个数，换成它在初始状态中的位置。", "應把目標狀態中的每個數，換成它在初始狀態中的位置。"}
	judgeReadAsRows       = Sentence{"", "把顺时针的输入按行读了。", "把順時針的輸入逐行讀了。"}
	judgeRightToLeft      = Sentence{"", "后四个数是第二行从右到左的方块。", "後四個數是下排從右到左的方塊。"}
	judgeBottomRowBack    = Sentence{"", "第二行是从右到左给出的。", "下排是從右到左給出的。"}
	judgeReadAsRing       = Sentence{"", "把按行给出的输入按顺时针读了。", "把逐行給出的輸入按順時針讀了。"}
	judgeLeftToRight      = Sentence{"", "后四个数是第二行从左到右的方块。", "後四個數是下排從左到右的方塊。"}
	judgeEveryRowOn       = Sentence{"", "每一行都是从左到右给出的。", "每一排都是從左到右給出的。"}
	judgeWordReversed     = Sentence{"", "操作序列输出反了：最后一步排在了最前面。", "操作序列輸出反了：最後一步排在了最前面。"}
	judgeTurnItRound      = Sentence{"", "沿父指针是从目标状态走回初始状态，所以要把序列反转。", "沿父指標是從目標狀態走回初始狀態，所以要把序列反轉。"}
	judgeMoveOrder        = Sentence{"", "最短序列不止一个时，没有按字典序取舍。", "最短序列不只一個時，沒有按字典序取捨。"}
	judgeTryInOrder       = Sentence{"", "应只从初始状态搜索，按字母顺序尝试操作，并保留最先到达每个状态的序列。", "應只從初始狀態搜尋，按字母順序嘗試操作，並保留最先到達每個狀態的序列。"}
	judgeOtherMoves       = Sentence{"", "程序的操作与题目的不同。", "程式的操作與題目的不同。"}
	judgeMoveDiffers      = Sentence{"", "操作 {0} 与题目的不同。", "操作 {0} 與題目的不同。"}
	judgeMovesDiffer      = Sentence{"", "操作 {0} 都与题目的不同。", "操作 {0} 都與題目的不同。"}
	judgeMoveInverted     = Sentence{"", "操作 {0} 的方向与题目的相反。", "操作 {0} 的方向與題目的相反。"}
	judgeLettersExchanged = Sentence{"", "字母 {0} 和 {1} 写反了。", "字母 {0} 和 {1} 寫反了。"}
	judgeCompareMoves     = Sentence{"", "请对基本状态把每种操作各做一次，再与题面对照。", "請對基本狀態把每種操作各做一次，再與題目敘述對照。"}
)

var judgeVerdicts = map[string]*Sentence{
	"right":       &judgeRight,
	"white-space": &judgeWhiteSpace,
	"wrong":       &judgeWrong,
	"missing":     &judgeMissing,
	"left-over":   &judgeLeftOver,

	"spacing-accepted":    &judgeSpacingAccepted,
	"spaces-differ":       &judgeSpacesDiffer,
	"ends-early":          &judgeEndsEarly,
	"goes-on":             &judgeGoesOn,
	"never-ends":          &judgeNeverEnds,
	"never-ends-at-limit": &judgeNeverEndsAtLimit,
	"unreadable":          &judgeUnreadable,
	"extra-before-right":  &judgeExtraBeforeRight,
	"extra-before-wrong":  &judgeExtraBeforeWrong,
	"wrong-par":           &judgeWrongPar,
	"count-mismatch":      &judgeCountMismatch,
	"misses-goal":         &judgeMissesGoal,
	"no-way":              &judgeNoWay,
	"not-shortest":        &judgeNotShortest,
	"not-first":           &judgeNotFirst,
	"over-limit":          &judgeOverLimit,
	"false-impossible":    &judgePossible,
	"no-line":             &judgeNoLine,

	"start-is-goal":     &judgeStartIsGoal,
	"takes-no-moves":    &judgeTakesNoMoves,
	"limit-off-by-one":  &judgeOffByOne,
	"exactly-n":         &judgeExactlyN,
	"capped-at-six":     &judgeCapped,
	"some-take-seven":   &judgeNeedsSeven,
	"first-into-second": &judgeFirstString,
	"second-to-first":   &judgeFromSecond,
	"from-solved":       &judgeBackFromSolved,
	"towards-solved":    &judgeTowardsSolved,
	"backwards":         &judgeBackwards,
	"no-inverses":       &judgeNoInverses,
	"way-back-differs":  &judgeWayBackDiffers,
	"wrong-side":        &judgeWrongSide,
	"rename-goal":       &judgeRenameGoal,
	"read-as-rows":      &judgeReadAsRows,
	"last-four-back":    &judgeRightToLeft,
	"bottom-row-back":   &judgeBottomRowBack,
	"read-as-ring":      &judgeReadAsRing,
	"last-four-on":      &judgeLeftToRight,
	"every-row-on":      &judgeEveryRowOn,
	"word-reversed":     &judgeWordReversed,
	"turn-it-round":     &judgeTurnItRound,
	"move-order":        &judgeMoveOrder,
	"try-in-order":      &judgeTryInOrder,
	"other-moves":       &judgeOtherMoves,
	"move-differs":      &judgeMoveDiffers,
	"moves-differ":      &judgeMovesDiffer,
	"move-inverted":     &judgeMoveInverted,
	"letters-exchanged": &judgeLettersExchanged,
	"compare-moves":     &judgeCompareMoves,
}
