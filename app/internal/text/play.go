package text

// Playing either puzzle.
var (
	Scramble   = Sentence{"Scramble", "打乱", "打亂"}
	Undo       = Sentence{"Undo", "撤销", "復原"}
	Redo       = Sentence{"Redo", "重做", "重做"}
	Restart    = Sentence{"Restart", "重新开始", "重新開始"}
	Hint       = Sentence{"Hint", "提示", "提示"}
	Solve      = Sentence{"Solve", "求解", "求解"}
	Difficulty = Sentence{"Difficulty", "难度", "難度"}
	ExactPar   = Sentence{"Par {0}", "最少 {0} 步", "最少 {0} 步"}
	ParMeaning = Sentence{"The fewest moves that can solve it", "完成本题的最少步数", "完成本題的最少步數"}
	Unfinished = Sentence{"You have an unfinished game.", "你有一局尚未完成。", "你有一局尚未完成。"}
	Continue   = Sentence{"Continue", "继续", "繼續"}
	NewPuzzle  = Sentence{"New puzzle: {0}. Goal: {1}.", "新题目：{0}。目标状态：{1}。", "新題目：{0}。目標狀態：{1}。"}
	Moved      = Sentence{"{0}: {1}.", "{0}：{1}。", "{0}：{1}。"}
	StepOf     = Sentence{"Step {0} of {1}", "第 {0} 步，共 {1} 步", "第 {0} 步，共 {1} 步"}

	NothingToScramble = Sentence{"These moves change nothing, so there is nothing to scramble.", "这些操作不改变魔板，无法打乱。", "這些操作不改變魔板，無法打亂。"}
)

// Hints, playback and long searches.
var (
	HintDistance  = Sentence{"The goal is {0} {0|move|moves} away. Press Hint again for a best move.", "离目标状态还有 {0} 步。再按一次提示可看下一步。", "離目標狀態還有 {0} 步。再按一次提示可看下一步。"}
	HintMove      = Sentence{"{0} to go. Best next: {1}.", "还有 {0} 步。最优的一步：{1}。", "還有 {0} 步。最佳的一步：{1}。"}
	Playing       = Sentence{"Playing a shortest line of {0} {0|move|moves}.", "正在播放最短解，共 {0} 步。", "正在播放最短解，共 {0} 步。"}
	NextMove      = Sentence{"{0}. Next: {1}.", "{0}。下一步：{1}。", "{0}。下一步：{1}。"}
	LineMisses    = Sentence{"These moves do not end at the goal.", "这些操作没有到达目标状态。", "這些操作沒有到達目標狀態。"}
	Playback      = Sentence{"Playback", "回放", "重播"}
	Searching     = Sentence{"Searching: {0} boards", "搜索中：{0} 个状态", "搜尋中：{0} 個狀態"}
	Dealing       = Sentence{"Scrambling: {0} boards", "打乱中：{0} 个状态", "打亂中：{0} 個狀態"}
	SearchStopped = Sentence{"The search was stopped.", "搜索已停止。", "搜尋已停止。"}
	FindPar       = Sentence{"Find par", "求最少步数", "求最少步數"}
	SearchFailed  = Sentence{
		"The search ran out of memory or could not start. Your game is safe. Close other tabs and try again, or choose a narrower board.",
		"搜索内存不足或无法启动。当前对局不受影响。请关闭其他标签页后重试，或选择较窄的魔板。",
		"搜尋記憶體不足或無法啟動。目前對局不受影響。請關閉其他分頁後重試，或選擇較窄的魔板。"}
)

// Winning and the review.
var (
	Won           = Sentence{"Solved!", "完成！", "完成！"}
	Perfect       = Sentence{"Perfect!", "完美！", "完美！"}
	Stars         = Sentence{"{0} of 3 stars", "{0} 星，满分 3 星", "{0} 星，滿分 3 星"}
	Tally         = Sentence{"{0} {0|move|moves}, par {1}", "{0} 步，最少 {1} 步", "{0} 步，最少 {1} 步"}
	Helped        = Sentence{"with help", "借助提示", "借助提示"}
	Replayed      = Sentence{"replay", "重放", "重播"}
	SecondTry     = Sentence{"another try", "再次尝试", "再次嘗試"}
	YourMoves     = Sentence{"Your moves", "你的操作", "你的操作"}
	Review        = Sentence{"Review", "复盘", "覆盤"}
	ReviewNow     = Sentence{"Review these moves", "复盘这些操作", "覆盤這些操作"}
	ReviewAsHint  = Sentence{"Review now (counts as a hint)", "现在复盘（算作提示）", "現在覆盤（算作提示）"}
	NoneWasted    = Sentence{"Every move was a best move.", "每一步都是最优的。", "每一步都是最佳的。"}
	SomeWasted    = Sentence{"{0} {0|move|moves} over par. Choose a move to retry from there.", "比最少步数多 {0} 步。点选任一步，可从那里重试。", "比最少步數多 {0} 步。點選任一步，可從那裡重試。"}
	EndsShort     = Sentence{"These moves end {0} {0|move|moves} from the goal. Choose one to retry from there.", "这些操作结束时离目标状态还有 {0} 步。点选任一步，可从那里重试。", "這些操作結束時離目標狀態還有 {0} 步。點選任一步，可從那裡重試。"}
	NotGraded     = Sentence{"Not graded yet.", "尚未评定。", "尚未評定。"}
	GradeAll      = Sentence{"Grade the rest", "继续评定", "繼續評定"}
	BestMove      = Sentence{"A best move.", "最优。", "最佳。"}
	Wasted        = Sentence{"Wasted {0}; better: {1}.", "多用 {0} 步；更好的是：{1}。", "多用 {0} 步；更好的是：{1}。"}
	WastedAtGoal  = Sentence{"Wasted {0}; the goal was reached already.", "多用 {0} 步；此前已到达目标状态。", "多用 {0} 步；此前已到達目標狀態。"}
	Better        = Sentence{"try", "应走", "應走"}
	RetryFrom     = Sentence{"{0}. {1} Retry from here.", "{0}。{1}从这里重试。", "{0}。{1}從這裡重試。"}
	WatchShortest = Sentence{"Watch a shortest line", "观看最短解", "觀看最短解"}
	SeeOnMap      = Sentence{"See it on the map", "在地图上查看", "在地圖上查看"}
	SeeWhy        = Sentence{"See why this is par", "了解为何最少", "了解為何最少"}
)

// Sharing and the daily puzzle.
var (
	ShareTitle    = Sentence{"Pass it on", "分享", "分享"}
	CopyLink      = Sentence{"Copy link", "复制链接", "複製連結"}
	CopyWithMoves = Sentence{"Copy with my moves", "复制链接（含操作）", "複製連結（含操作）"}
	CopyResult    = Sentence{"Copy result", "复制成绩", "複製成績"}
	Share         = Sentence{"Share…", "分享…", "分享…"}
	Challenge     = Sentence{"Can you solve this at par?", "你能用最少步数完成吗？", "你能用最少步數完成嗎？"}
	TooManyMoves  = Sentence{"These moves do not fit in a link of {0} bytes.", "这些操作超出了链接的 {0} 字节上限。", "這些操作超出了連結的 {0} 位元組上限。"}

	Daily           = Sentence{"Daily puzzle", "每日一题", "每日一題"}
	DailyOf         = Sentence{"daily {0}", "每日一题 {0}", "每日一題 {0}"}
	DailyInvitation = Sentence{"One puzzle a day, the same for everyone.", "每天一题，人人相同。", "每天一題，人人相同。"}
	DailyPlaying    = Sentence{"This is the puzzle of {0}. Your first finish is your result.", "这是 {0} 的题目，以首次完成为准。", "這是 {0} 的題目，以首次完成為準。"}
	DailyDone       = Sentence{"Done for today. Your streak is {0} {0|day|days}.", "今天已完成，已连续 {0} 天。", "今天已完成，已連續 {0} 天。"}
	PlayDaily       = Sentence{"Play today’s puzzle", "做今天的题", "做今天的題"}
)

// Set-up.
var (
	SetUp          = Sentence{"Set up a puzzle", "自己出题", "自己出題"}
	Exchange       = Sentence{"Exchange start and goal", "交换初始与目标状态", "交換初始與目標狀態"}
	MovesToMake    = Sentence{"Moves to make (optional)", "操作序列（可选）", "操作序列（選填）"}
	ForExample     = Sentence{"For example {0}", "例如 {0}", "例如 {0}"}
	WordReaches    = Sentence{"After {0} {0|move|moves}: the goal.", "{0} 步之后：到达目标状态。", "{0} 步之後：到達目標狀態。"}
	WordMisses     = Sentence{"After {0} {0|move|moves}: not the goal.", "{0} 步之后：不是目标状态。", "{0} 步之後：不是目標狀態。"}
	WithinQuestion = Sentence{"Can it be done within this many moves?", "能否在这么多步之内完成？", "能否在這麼多步之內完成？"}
	WithinYes      = Sentence{"Yes, within {0}: par is {1}.", "能在 {0} 步内完成：最少 {1} 步。", "能在 {0} 步內完成：最少 {1} 步。"}
	WithinNo       = Sentence{"No, not within {0}: par is {1}.", "不能在 {0} 步内完成：最少 {1} 步。", "不能在 {0} 步內完成：最少 {1} 步。"}
	NotACount      = Sentence{"“{0}” is not a number of moves.", "“{0}”不是有效的步数。", "「{0}」不是有效的步數。"}
	PlayThis       = Sentence{"Play this puzzle", "开始这道题", "開始這道題"}
)
