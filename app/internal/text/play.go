package text

// Playing either puzzle.
var (
	Scramble      = Sentence{"Scramble", "打乱", "打亂"}
	Undo          = Sentence{"Undo", "撤销", "復原"}
	Redo          = Sentence{"Redo", "重做", "重做"}
	Restart       = Sentence{"Restart", "重来", "重來"}
	MethodHint    = Sentence{"Method", "方法", "方法"}
	MethodSummary = Sentence{"Summary", "解法要点", "解法要點"}
	MethodMeaning = Sentence{"The next step of the method that Learn teaches", "“学习”中所教方法的下一步", "「學習」中所教方法的下一步"}
	FreePlay      = Sentence{"Free play. Scramble for a puzzle, or copy a link to this position.", "自由练习。可以打乱出题，或复制当前状态的链接。", "自由練習。可以打亂出題，或複製目前狀態的連結。"}
	MoreBoards    = Sentence{"Boards", "更多魔板", "更多魔板"}
	Hint          = Sentence{"Hint", "提示", "提示"}
	Solve         = Sentence{"Solve", "求解", "求解"}
	Difficulty    = Sentence{"Difficulty", "难度", "難度"}
	ExactPar      = Sentence{"Par {0}", "最少 {0} 步", "最少 {0} 步"}
	ParMeaning    = Sentence{"The fewest moves that can solve it", "完成本题的最少步数", "完成本題的最少步數"}
	Unfinished    = Sentence{"You have an unfinished game.", "你有一局尚未完成。", "你有一局尚未完成。"}
	Continue      = Sentence{"Continue", "继续", "繼續"}
	NewPuzzle     = Sentence{"New puzzle: {0}. Goal: {1}.", "新题目：{0}。目标状态：{1}。", "新題目：{0}。目標狀態：{1}。"}
	Moved         = Sentence{"{0}: {1}.", "{0}：{1}。", "{0}：{1}。"}
	StepOf        = Sentence{"Step {0} of {1}", "第 {0} 步，共 {1} 步", "第 {0} 步，共 {1} 步"}

	NothingToScramble = Sentence{"These moves change nothing, so there is nothing to scramble.", "这些操作不改变魔板，无法打乱。", "這些操作不改變魔板，無法打亂。"}
)

// Hints, playback and long searches.
var (
	HintDistance   = Sentence{"The goal is {0} {0|move|moves} away. Press Hint again for a best move.", "离目标状态还有 {0} 步。再按一次提示可看下一步。", "離目標狀態還有 {0} 步。再按一次提示可看下一步。"}
	HintMove       = Sentence{"{0} to go. Best next: {1}.", "还有 {0} 步。最优的一步：{1}。", "還有 {0} 步。最佳的一步：{1}。"}
	mends          = Sentence{"It mends {0} {0|place|places}.", "这一步改对 {0} 位。", "這一步改對 {0} 位。"}
	mendsAndSpoils = Sentence{"It mends {0} {0|place|places}, and spoils {1} for now.", "这一步改对 {0} 位，暂时改错 {1} 位。", "這一步改對 {0} 位，暫時改錯 {1} 位。"}
	mendsNone      = Sentence{"It mends nothing yet, but prepares a later move.", "这一步还没改对任何一位，是在为后面做准备。", "這一步還沒改對任何一位，是在為後面做準備。"}
	NextMove       = Sentence{"{0}. Next: {1}.", "{0}。下一步：{1}。", "{0}。下一步：{1}。"}
	LineMisses     = Sentence{"These moves do not end at the goal.", "这些操作没有到达目标状态。", "這些操作沒有到達目標狀態。"}
	Playback       = Sentence{"Playback", "回放", "重播"}
	Searching      = Sentence{"Searching: {0} boards", "搜索中：{0} 个状态", "搜尋中：{0} 個狀態"}
	Dealing        = Sentence{"Scrambling: {0} boards", "打乱中：{0} 个状态", "打亂中：{0} 個狀態"}
	SearchStopped  = Sentence{"The search was stopped.", "搜索已停止。", "搜尋已停止。"}
	FindPar        = Sentence{"Find par", "求最少步数", "求最少步數"}
	SearchFailed   = Sentence{
		"The search ran out of memory or could not start. Your game is safe. Close other tabs and try again, or choose a narrower board.",
		"搜索内存不足或无法启动。当前对局不受影响。请关闭其他标签页后重试，或选择较窄的魔板。",
		"搜尋記憶體不足或無法啟動。目前對局不受影響。請關閉其他分頁後重試，或選擇較窄的魔板。"}
)

// Winning and the review.
var (
	Won            = Sentence{"Solved!", "完成！", "完成！"}
	Perfect        = Sentence{"Perfect!", "完美！", "完美！"}
	Stars          = Sentence{"{0} of 3 stars", "{0} 星，满分 3 星", "{0} 星，滿分 3 星"}
	Tally          = Sentence{"{0} {0|move|moves}, par {1}", "{0} 步，最少 {1} 步", "{0} 步，最少 {1} 步"}
	Helped         = Sentence{"with help", "借助提示", "借助提示"}
	wonWithHelp    = Sentence{"Solved with help", "借助提示完成", "借助提示完成"}
	wonOnRetry     = Sentence{"Solved on a retry", "重试后完成", "重試後完成"}
	solverFinished = Sentence{"The solver finished it", "由求解器完成", "由求解器完成"}
	replayEnded    = Sentence{"End of the replay", "回放结束", "重播結束"}
	triedInAll     = Sentence{"{0} tried in all", "共试 {0} 步", "共試 {0} 步"}
	playedLate     = Sentence{"late", "补做", "補做"}
	TryItMyself    = Sentence{"Try it", "自己试试", "自己試試"}
	NextPuzzle     = Sentence{"Next puzzle", "下一题", "下一題"}
	NextLevel      = Sentence{"Next: try {0}", "下一题：{0}", "下一題：{0}"}
	MoveList       = Sentence{"Moves", "操作记录", "操作記錄"}
	SomeWasted     = Sentence{"{0} {0|move|moves} over par. Choose a wasted move to see a better one.", "比最少步数多 {0} 步。点选多用的一步，可看更好的走法。", "比最少步數多 {0} 步。點選多用的一步，可看更好的走法。"}
	EndsShort      = Sentence{"These moves end {0} {0|move|moves} from the goal. Choose one to go back to it.", "这些操作结束时离目标状态还有 {0} 步。点选任一步，可回到那里。", "這些操作結束時離目標狀態還有 {0} 步。點選任一步，可回到那裡。"}
	ShouldHaveBeen = Sentence{"{0} wasted {1} here. Better: {2}.", "在这里，{0} 多用了 {1} 步。更好的是：{2}。", "在這裡，{0} 多用了 {1} 步。更好的是：{2}。"}
	RetryHere      = Sentence{"Retry", "重试", "重試"}
	SolversLine    = Sentence{"The moves marked “solver” are a shortest way from where it took over.", "标有“求解器”的操作，是从它接手处开始的最短解。", "標有「求解器」的操作，是從它接手處開始的最短解。"}
	SolverMark     = Sentence{"solver", "求解器", "求解器"}
	SolversMove    = Sentence{"The solver’s move.", "求解器的操作。", "求解器的操作。"}
	LineNotKept    = Sentence{"An earlier version saved this result without its moves.", "旧版本保存这条成绩时没有保存操作。", "舊版本儲存這筆成績時沒有儲存操作。"}
	Review         = Sentence{"Review", "复盘", "覆盤"}
	ReviewNow      = Sentence{"Review these moves", "复盘这些操作", "覆盤這些操作"}
	ReviewAsHint   = Sentence{"Review now (counts as a hint)", "现在复盘（算作提示）", "現在覆盤（算作提示）"}
	NoneWasted     = Sentence{"Every move was a best move.", "每一步都是最优的。", "每一步都是最佳的。"}
	NotGraded      = Sentence{"Not graded yet.", "尚未评定。", "尚未評定。"}
	GradeAll       = Sentence{"Grade the rest", "继续评定", "繼續評定"}
	BestMove       = Sentence{"A best move.", "最优。", "最佳。"}
	Wasted         = Sentence{"Wasted {0}; better: {1}.", "多用 {0} 步；更好的是：{1}。", "多用 {0} 步；更好的是：{1}。"}
	WastedAtGoal   = Sentence{"Wasted {0}; the goal was reached already.", "多用 {0} 步；此前已到达目标状态。", "多用 {0} 步；此前已到達目標狀態。"}
	Better         = Sentence{"try", "应走", "應走"}
	RetryFrom      = Sentence{"{0}. {1} Retry from here.", "{0}。{1}从这里重试。", "{0}。{1}從這裡重試。"}
	WatchShortest  = Sentence{"Watch a shortest line", "观看最短解", "觀看最短解"}
	SeeOnMap       = Sentence{"See it on the map", "在地图上查看", "在地圖上查看"}
	SeeWhy         = Sentence{"See why this is par", "了解为何最少", "了解為何最少"}
)

// Sharing and the daily puzzle.
var (
	ShareTitle   = Sentence{"Send", "转发", "轉傳"}
	Share        = Sentence{"Share", "分享", "分享"}
	SendTo       = Sentence{"Choose an app…", "选择应用…", "選擇應用程式…"}
	TooManyMoves = Sentence{
		"The link has the puzzle but leaves out your {0} moves, which do not fit in {1} bytes. They are saved in this browser.",
		"链接只含题目，不含你的 {0} 步操作，因为超出了 {1} 字节的上限。这些操作已保存在本浏览器中。",
		"連結只含題目，不含你的 {0} 步操作，因為超出了 {1} 位元組的上限。這些操作已儲存在本瀏覽器中。"}
	ChallengeOpened  = Sentence{"A friend solved this in {0}, par {1}. Can you match it?", "朋友用 {0} 步完成了这道题，最少 {1} 步。你能追平吗？", "朋友用 {0} 步完成了這道題，最少 {1} 步。你能追平嗎？"}
	challengeBeaten  = Sentence{"You beat your friend: {1} against {0}.", "你赢了：{1} 步对朋友的 {0} 步。", "你贏了：{1} 步對朋友的 {0} 步。"}
	challengeMatched = Sentence{"You matched your friend’s {0}.", "你追平了朋友的 {0} 步。", "你追平了朋友的 {0} 步。"}
	challengeLost    = Sentence{"Your friend wins: {0} against {1}.", "朋友赢了：{0} 步对你的 {1} 步。", "朋友贏了：{0} 步對你的 {1} 步。"}
	challengeUnmet   = Sentence{"Your friend took {0}, with no help.", "朋友没用提示，用了 {0} 步。", "朋友沒用提示，用了 {0} 步。"}
	CopyLink         = Sentence{"Copy link", "复制链接", "複製連結"}
	CopyWithMoves    = Sentence{"Copy with my moves", "复制链接（含操作）", "複製連結（含操作）"}
	CopyResult       = Sentence{"Copy result", "复制成绩", "複製成績"}
	Challenge        = Sentence{"Can you solve this at par?", "你能用最少步数完成吗？", "你能用最少步數完成嗎？"}

	Daily          = Sentence{"Daily puzzle", "每日一题", "每日一題"}
	dailyNumbered  = Sentence{"Daily #{0}", "每日一题 #{0}", "每日一題 #{0}"}
	dailyDated     = Sentence{"Daily {0}", "每日一题 {0}", "每日一題 {0}"}
	StreakDays     = Sentence{"Streak", "连续天数", "連續天數"}
	DailyOvernight = Sentence{"A new day has begun. This one still counts for yesterday.", "新的一天开始了。这道题仍算作昨天的。", "新的一天開始了。這道題仍算作昨天的。"}
	DailyLate      = Sentence{"The puzzle of {0}. Played late, it adds nothing to a streak.", "这是 {0} 的题目。补做不计入连续天数。", "這是 {0} 的題目。補做不計入連續天數。"}
	OtherDaily     = Sentence{"{0} daily", "每日{0}", "每日{0}"}
	Today          = Sentence{"Today’s", "今天的题", "今天的題"}
	NextDaily      = Sentence{"The next one comes in {0} h {1} min.", "距下一题还有 {0} 小时 {1} 分。", "距下一題還有 {0} 小時 {1} 分。"}
	EarlierMonth   = Sentence{"Earlier month", "上个月", "上個月"}
	LaterMonth     = Sentence{"Later month", "下个月", "下個月"}
	Weekdays       = Sentence{"Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日", "一 二 三 四 五 六 日"}
	DaySolved      = Sentence{"solved", "已完成", "已完成"}
	DayLate        = Sentence{"solved late", "已补做", "已補做"}
	CalendarKey    = Sentence{"✓ solved on the day · ○ solved late. A date’s first finish is its result.", "✓ 当天完成 · ○ 补做。每天的成绩以首次完成为准。", "✓ 當天完成 · ○ 補做。每天的成績以首次完成為準。"}
)

// Set-up.
var (
	SetUp          = Sentence{"Set up", "出题", "出題"}
	SetUpTitle     = Sentence{"Set up a puzzle", "自己出题", "自己出題"}
	OrderOfTiles   = Sentence{"Tile order", "方块顺序", "方塊順序"}
	InRows         = Sentence{"Row by row", "逐行", "逐列"}
	InRing         = Sentence{"Clockwise", "顺时针", "順時針"}
	TilesSetupHelp = Sentence{"Type or paste the tiles, or click two tiles to swap them.", "输入或粘贴方块，也可以点击两个方块来交换。", "輸入或貼上方塊，也可以點擊兩個方塊來交換。"}
	DealAtPar      = Sentence{"Or scramble to an exact par, {0} to {1}", "或按指定的最少步数打乱（{0} 到 {1}）", "或按指定的最少步數打亂（{0} 到 {1}）"}
	Deal           = Sentence{"Deal it", "按此出题", "按此出題"}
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
