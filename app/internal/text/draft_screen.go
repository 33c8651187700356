package text

// The game's screen.
var (
	More         = draft("More", "更多", "更多")
	ClosePanel   = draft("Close", "关闭", "關閉")
	Calendar     = draft("Calendar", "日历", "日曆")
	Links        = draft("Links", "链接", "連結")
	FirstLesson  = draft("First lesson", "第一课", "第一課")
	ToPractice   = draft("Practice", "训练", "訓練")
	NextPractice = draft("Next: practice", "去训练", "去訓練")
	DayShown     = draft("answer shown", "看了答案", "看了答案")
	DailyStakes  = draft("Match the goal to add today to your streak. Hints are allowed, but Solve gives up the day.",
		"复原它，连续天数就加一。可以用提示，但按“求解”则今天不算。", "復原它，連續天數就加一。可以用提示，但按「求解」則今天不算。")
	SolveCostsDay  = draft("Solve gives up the day.", "按“求解”则今天不算。", "按「求解」則今天不算。")
	HowToPlay      = draft("How to play", "玩法", "玩法")
	NoMovesYet     = draft("Your moves will be listed here.", "你走的每一步会列在这里。", "你走的每一步會列在這裡。")
	PartnersLegend = draft("Partners share a column of the goal. They have one colour and one mark, and they join when they stand in a column.",
		"目标里同一列的两个方块是搭档。搭档的颜色和记号相同，位于同一列时会连在一起。", "目標裡同一欄的兩個方塊是搭檔。搭檔的顏色和記號相同，位於同一欄時會連在一起。")
	RelabelLegend = draft("Each digit has its goal hanging under it, or a tick once it is right.",
		"每个数字下面挂着它的目标；已经正确的会显示对勾。", "每個數字下面掛著它的目標；已經正確的會顯示勾號。")
	ClassicWelcome = draft("Scramble, then match the goal. You can swipe the board up for A or right for B, and tap its middle for C.",
		"先按“打乱”，再把方块复原。可以按按钮，也可以直接操作魔板：上滑为 A，右滑为 B，点中间为 C。",
		"先按「打亂」，再把方塊復原。可以按按鈕，也可以直接操作魔板：上滑為 A，右滑為 B，點中間為 C。")
)

// A win and its review.
var (
	StarsFor     = draft("★★★ at {0}, ★★ up to {1}.", "{0} 步得 ★★★，{1} 步以内得 ★★。", "{0} 步得 ★★★，{1} 步以內得 ★★。")
	StarsMeaning = draft("With no help, par earns ★★★, up to twice par ★★, and more ★. “Tried” counts the moves that you undid too. Perfect is par at the first try.",
		"不用帮助时，最少步数得 ★★★，两倍以内得 ★★，再多得 ★。“共试”把撤销的步数也算在内。一次就达到最少步数才算完美。",
		"不用協助時，最少步數得 ★★★，兩倍以內得 ★★，再多得 ★。「共試」把收回的步數也算在內。一次就達到最少步數才算完美。")
	WastedHere = draft("{0} wasted {1} {1|move|moves}.", "在这里，{0} 多用了 {1} 步。", "在這裡，{0} 多用了 {1} 步。")
	BetterMove = draft("Better: {0}.", "更好的是：{0}。", "更好的是：{0}。")
	ReviewOn   = draft("Go on", "下一处", "下一處")
	ReviewDone = draft("Done", "完成", "完成")
)

// The still frame.
var (
	stillPlayable = draft("Play now. The rest is loading…", "现在就可以玩，其余内容正在加载…", "現在就可以玩，其餘內容正在載入…")
)

func init() {
	reword(CalendarKey, "✓ solved on the day · ○ solved late · – answer shown. A date’s first finish is its result.",
		"✓ 当天解出 · ○ 事后解出 · – 看了答案。每天以第一次完成为准。", "✓ 當天解出 · ○ 事後解出 · – 看了答案。每天以第一次完成為準。")
}
