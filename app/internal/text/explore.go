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
	ExploreFromGoal = Sentence{"Until then, this search starts from the goal.", "在此之前，这里的搜索从目标状态出发。", "在此之前，這裡的搜尋從目標狀態出發。"}
	ExploreReveal   = Sentence{"Show the answer (counts as a hint)", "显示答案（算作一次提示）", "顯示答案（算作一次提示）"}
	ExploreRevealed = Sentence{"The answer is shown.", "已显示答案。", "已顯示答案。"}
	ExploreNoMoves  = Sentence{"no moves", "无需操作", "無需操作"}
	ExploreAbout    = Sentence{"about {0}", "约 {0}", "約 {0}"}

	ExploreBadView   = Sentence{"Explore has no view called “{0}”.", "探索页没有名为“{0}”的视图。", "探索頁沒有名為「{0}」的檢視。"}
	ExploreBadNumber = Sentence{"“{0}” is not a number from {1} to {2}.", "“{0}”不是 {1} 到 {2} 之间的数。", "「{0}」不是 {1} 到 {2} 之間的數。"}
	ExploreBadMap    = Sentence{"“{0}” is not six digits from 1 to 6.", "“{0}”不是六个 1 到 6 的数字。", "「{0}」不是六個 1 到 6 的數字。"}
	ExploreOffMap    = Sentence{"These moves never reach {0}.", "用这些操作到不了 {0}。", "用這些操作到不了 {0}。"}
)
