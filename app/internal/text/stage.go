package text

// The board's stage.
var (
	FirstVisit    = Sentence{"Press Scramble, then use the moves to bring the tiles back to the goal.", "先按“打乱”，再用下面的操作把方块复原。", "先按「打亂」，再用下面的操作把方塊復原。"}
	MatchTheGoal  = Sentence{"Match the goal with the moves below. Par is the fewest moves needed.", "用下面的操作把魔板变成目标状态，步数越少越好。", "用下面的操作把魔板變成目標狀態，步數越少越好。"}
	BoardShows    = Sentence{"Board: {0}.", "魔板：{0}。", "魔板：{0}。"}
	TurnsInto     = Sentence{"Turns {0} into {1}", "把 {0} 变成 {1}", "把 {0} 變成 {1}"}
	MoveKeys      = Sentence{"A move’s letter or number makes it.", "按操作的字母或序号即可执行。", "按操作的字母或序號即可執行。"}
	OnTheBoard    = Sentence{"On the board: {0}.", "在魔板上：{0}。", "在魔板上：{0}。"}
	ListComma     = Sentence{", ", "，", "，"}
	VerticalSwipe = Sentence{"swipe up or down for {0}", "上下滑动为 {0}", "上下滑動為 {0}"}
	SidewaysSwipe = Sentence{"swipe sideways for {0}", "左右滑动为 {0}", "左右滑動為 {0}"}
	UpSwipe       = Sentence{"swipe up for {0}", "上滑为 {0}", "上滑為 {0}"}
	DownSwipe     = Sentence{"swipe down for {0}", "下滑为 {0}", "下滑為 {0}"}
	LeftSwipe     = Sentence{"swipe left for {0}", "左滑为 {0}", "左滑為 {0}"}
	RightSwipe    = Sentence{"swipe right for {0}", "右滑为 {0}", "右滑為 {0}"}
	TileTap       = Sentence{"tap the tiles that {0} turns", "点按 {0} 所转动的方块", "點按 {0} 所轉動的方塊"}
	NoLeftSwipe   = Sentence{"No move goes left: the rows only shift right.", "没有向左的操作：各行只能右移。", "沒有向左的操作：方塊只能右移。"}
	NoSuchSwipe   = Sentence{"No move goes that way.", "没有这个方向的操作。", "沒有這個方向的操作。"}
	TileToSwap    = Sentence{"Tile {0}, row {1}, column {2}", "方块 {0}，第 {1} 行第 {2} 列", "方塊 {0}，第 {1} 列第 {2} 欄"}
	RelabelKeys   = Sentence{"Arrows pick, A switches between one and all, and 1 to 6 change.", "方向键选位，A 切换范围，1 到 6 修改。", "方向鍵選位，A 切換範圍，1 到 6 修改。"}
)
