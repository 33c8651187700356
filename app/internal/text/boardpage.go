package text

// The Board page.
var (
	BoardWelcome  = Sentence{"Scramble, then use the moves below to make the board match the goal.", "先打乱，再用下面的操作把魔板变成目标状态。", "先打亂，再用下面的操作把魔板變成目標狀態。"}
	BoardTask     = Sentence{"Match the goal with the moves below. Par is the fewest moves needed.", "用下面的操作把魔板变成目标状态，步数越少越好。", "用下面的操作把魔板變成目標狀態，步數越少越好。"}
	BoardNow      = Sentence{"Board: {0}. {1} of {2} tiles are home.", "魔板：{0}。{2} 个方块中有 {1} 个已归位。", "魔板：{0}。{2} 個方塊中有 {1} 個已歸位。"}
	BoardKeys     = Sentence{"Press a move’s button, or its letter or number on the keyboard.", "点击操作按钮，或按键盘上对应的字母或序号。", "點擊操作按鈕，或按鍵盤上對應的字母或序號。"}
	BoardGestures = Sentence{"{0} On the board: {1}.", "{0}在魔板上：{1}。", "{0}在魔板上：{1}。"}
	GestureJoin   = Sentence{", ", "，", "，"}
	SwipeVertical = Sentence{"swipe up or down for {0}", "上下滑动为 {0}", "上下滑動為 {0}"}
	SwipeSideways = Sentence{"swipe sideways for {0}", "左右滑动为 {0}", "左右滑動為 {0}"}
	SwipeUp       = Sentence{"swipe up for {0}", "上滑为 {0}", "上滑為 {0}"}
	SwipeDown     = Sentence{"swipe down for {0}", "下滑为 {0}", "下滑為 {0}"}
	SwipeLeft     = Sentence{"swipe left for {0}", "左滑为 {0}", "左滑為 {0}"}
	SwipeRight    = Sentence{"swipe right for {0}", "右滑为 {0}", "右滑為 {0}"}
	TapTiles      = Sentence{"tap the tiles that {0} turns", "点按 {0} 所转动的方块", "點按 {0} 所轉動的方塊"}
	MoveMakes     = Sentence{"Turns {0} into {1}", "把 {0} 变成 {1}", "把 {0} 變成 {1}"}

	TileOrder      = Sentence{"Tile order", "方块顺序", "方塊順序"}
	RowByRow       = Sentence{"Row by row", "逐行", "逐列"}
	Clockwise      = Sentence{"Clockwise", "顺时针", "順時針"}
	BoardSetupHelp = Sentence{"Type or paste the tiles, or click two tiles to swap them.", "输入或粘贴方块，也可以点击两个方块来交换。", "輸入或貼上方塊，也可以點擊兩個方塊來交換。"}
	TileAt         = Sentence{"Tile {0}, row {1}, column {2}", "方块 {0}，第 {1} 行第 {2} 列", "方塊 {0}，第 {1} 列第 {2} 欄"}
	ChooseBoard    = Sentence{"More boards", "更多魔板", "更多魔板"}
)
