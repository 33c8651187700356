package text

// What the views of Explore share.
var (
	ExploreViews     = Sentence{"Views", "视图", "檢視"}
	ExploreNext      = Sentence{"Next: {0}", "下一节：{0}", "下一節：{0}"}
	ExploreBoardMenu = Sentence{"Board to explore", "要探索的魔板", "要探索的魔板"}
	ExplorePlay      = Sentence{"Play this puzzle", "玩这道题", "玩這道題"}
	ExploreBack      = Sentence{"Back to your game", "回到你的游戏", "回到你的遊戲"}
	ExplorePuzzle    = Sentence{"The puzzle", "当前题目", "目前題目"}
	ExploreExample   = Sentence{"An example puzzle", "示例题目", "範例題目"}
	ExploreTooWide   = Sentence{
		"The {0} board has too many positions to hold at once, so this is an example on the classic board.",
		"{0} 魔板的状态太多，无法全部装下，所以这里用经典魔板举例。",
		"{0} 魔板的狀態太多，無法全部裝下，所以這裡用經典魔板舉例。"}
	ExploreSecret = Sentence{
		"You are still playing this puzzle, so its answer is hidden.",
		"你还在玩这道题，所以答案先藏起来了。",
		"你還在玩這道題，所以答案先藏起來了。"}
	ExploreHiddenByLink = Sentence{"This link hides the answer.", "这个链接隐藏了答案。", "這個連結隱藏了答案。"}
	ExploreShowAnswer   = Sentence{"Show the answer", "显示答案", "顯示答案"}
	ExploreHideAnswer   = Sentence{"Hide the answer", "隐藏答案", "隱藏答案"}
	ExploreGoalWithheld = Sentence{"That is the goal, and the way to it is hidden.", "那是目标状态，通往它的路径已隐藏。", "那是目標狀態，通往它的路徑已隱藏。"}
	ExploreTurnWithheld = Sentence{
		"From here the search is about to find the goal, so these steps are hidden with the answer.",
		"搜索从这里起就要找到目标了，所以这些步骤和答案一起隐藏。",
		"搜尋從這裡起就要找到目標了，所以這些步驟和答案一起隱藏。"}
	ExploreOpen     = Sentence{"Open in Explore", "在探索页打开", "在探索頁開啟"}
	ExploreReveal   = Sentence{"Show the answer (counts as a hint)", "显示答案（算作一次提示）", "顯示答案（算作一次提示）"}
	ExploreRevealed = Sentence{"The answer is shown.", "已显示答案。", "已顯示答案。"}
	ExploreNoMoves  = Sentence{"no moves", "无需操作", "無需操作"}
	ExploreAbout    = Sentence{"about {0}", "约 {0}", "約 {0}"}

	ExploreBadView   = Sentence{"Explore has no view called “{0}”.", "探索页没有名为“{0}”的视图。", "探索頁沒有名為「{0}」的檢視。"}
	ExploreBadNumber = Sentence{"“{0}” is not a number from {1} to {2}.", "“{0}”不是 {1} 到 {2} 之间的数。", "「{0}」不是 {1} 到 {2} 之間的數。"}
	ExploreBadMap    = Sentence{"“{0}” is not six digits from 1 to 6.", "“{0}”不是六个 1 到 6 的数字。", "「{0}」不是六個 1 到 6 的數字。"}
	ExploreBadAnswer = Sentence{"It can be “hidden”, but not “{0}”.", "它只能是“hidden”，不能是“{0}”。", "它只能是「hidden」，不能是「{0}」。"}
	ExploreOffMap    = Sentence{"These moves never reach {0}.", "用这些操作到不了 {0}。", "用這些操作到不了 {0}。"}
)

// Pictures to save, and the line that embeds a page.
var (
	ExploreSaveMap     = Sentence{"Save the map (PNG)", "保存地图（PNG）", "儲存地圖（PNG）"}
	ExploreSaveChart   = Sentence{"Save the chart (SVG)", "保存图表（SVG）", "儲存圖表（SVG）"}
	ExploreSaveGraph   = Sentence{"Save the graph (SVG)", "保存此图（SVG）", "儲存此圖（SVG）"}
	ExploreSaveStrip   = Sentence{"Save its boards (SVG)", "保存各步状态（SVG）", "儲存各步狀態（SVG）"}
	ExploreNotSaved    = Sentence{"The browser could not make so large a picture.", "浏览器无法生成这么大的图片。", "瀏覽器無法產生這麼大的圖片。"}
	ExploreBoardCount  = Sentence{"{0} {0|board|boards}", "{0} 个状态", "{0} 個狀態"}
	ExploreMovesAway   = Sentence{"Moves from the solved board", "距基本状态的步数", "距基本狀態的步數"}
	ExploreGraphOfSome = Sentence{"The graph shows solutions {0} to {1}.", "图中是第 {0} 到第 {1} 个解。", "圖中是第 {0} 到第 {1} 個解。"}

	Embed       = Sentence{"Embed", "嵌入", "嵌入"}
	EmbedCopied = Sentence{"Copied. Paste this line into your page’s HTML", "已复制。把这一行粘贴到你的网页 HTML 中", "已複製。把這一行貼到你的網頁 HTML 中"}
	EmbedLine   = Sentence{"Copy this line into your page’s HTML", "把这一行复制到你的网页 HTML 中", "把這一行複製到你的網頁 HTML 中"}
)
