package text

// The map of every board.
var (
	ExploreMapTab   = Sentence{"Map", "地图", "地圖"}
	ExploreMapTitle = Sentence{"Every board at once", "所有状态，一图尽览", "所有狀態，一圖盡覽"}
	ExploreMapLead  = Sentence{
		"Breadth-first search starts in the middle and spreads one ring with each move. It finds {0} {0|board|boards}: each is a dot, joined to the board that it was reached from.",
		"广度优先搜索从中心出发，每多一步就向外扩一圈，共找到 {0} 个状态。每个点是一个状态，连着最先到达它的那个状态。",
		"廣度優先搜尋從中心出發，每多一步就向外擴一圈，共找到 {0} 個狀態。每個點是一個狀態，連著最先到達它的那個狀態。"}
	ExploreMapLabel = Sentence{"Map of {0} {0|board|boards}", "{0} 个状态的地图", "{0} 個狀態的地圖"}
	ExploreMapKeys  = Sentence{
		"Point at or tap a dot. On the map, ↑ and ↓ go out and in, ← and → go round, a letter makes that move, + and − zoom, and Enter plays.",
		"指向或点按一个点即可查看。在地图上，↑ 和 ↓ 向外、向内，← 和 → 绕圈，字母键执行对应操作，+ 和 − 缩放，回车开始玩。",
		"指向或點按一個點即可查看。在地圖上，↑ 和 ↓ 向外、向內，← 和 → 繞圈，字母鍵執行對應操作，+ 和 − 縮放，Enter 開始玩。"}
	ExploreSpread     = Sentence{"Play the search", "播放搜索过程", "播放搜尋過程"}
	ExploreDepth      = Sentence{"Depth of the search", "搜索深度", "搜尋深度"}
	ExploreFound      = Sentence{"Depth {0}: {1} new, {2} in all", "深度 {0}：新增 {1}，累计 {2}", "深度 {0}：新增 {1}，累計 {2}"}
	ExploreZoomIn     = Sentence{"Zoom in", "放大", "放大"}
	ExploreZoomOut    = Sentence{"Zoom out", "缩小", "縮小"}
	ExploreChosen     = Sentence{"The chosen board", "选中的状态", "選中的狀態"}
	ExploreFromMiddle = Sentence{"{0} {0|move|moves} from the middle", "距中心 {0} 步", "距中心 {0} 步"}
	ExplorePlayBoard  = Sentence{"Play to this board", "以它为目标来玩", "以它為目標來玩"}
	ExploreInwards    = Sentence{"One ring in", "向内一圈", "向內一圈"}
	ExploreShortest   = Sentence{"Shortest path", "最短路径", "最短路徑"}
	ExploreYourPath   = Sentence{"Your path", "你的路径", "你的路徑"}
	ExploreYou        = Sentence{"You", "你", "你"}
	ExplorePathCut    = Sentence{"Only the first {0} are drawn.", "只画出了前 {0} 步。", "只畫出了前 {0} 步。"}
	ExploreLeaps      = Sentence{
		"Your path leaves the branches where the search had already found that board another way.",
		"如果某个状态已被搜索从别的路先找到，你的路径就会在那里跳出树枝。",
		"如果某個狀態已被搜尋從別的路先找到，你的路徑就會在那裡跳出樹枝。"}
)

// The boards by distance.
var (
	ExploreDistancesTab   = Sentence{"Distances", "距离", "距離"}
	ExploreDistancesTitle = Sentence{"How far away is a board?", "一个状态有多远？", "一個狀態有多遠？"}
	ExploreDistancesLead  = Sentence{
		"The commonest distance from the solved board is {0}, and the greatest is {1}. The counts are the same from any start. Choose a bar to see its boards.",
		"从基本状态出发，最常见的距离是 {0}，最远是 {1}。换任何初始状态，这些数目都不变。选一根横条，看看其中的状态。",
		"從基本狀態出發，最常見的距離是 {0}，最遠是 {1}。換任何初始狀態，這些數目都不變。選一根橫條，看看其中的狀態。"}
	ExploreDistanceAxis = Sentence{"Boards at each distance", "各距离上的状态数", "各距離上的狀態數"}
	ExploreAtDistance   = Sentence{"Distance {0}: {1} {1|board|boards}", "距离 {0}：{1} 个状态", "距離 {0}：{1} 個狀態"}
	ExploreHardest      = Sentence{"The hardest: {1} {1|board|boards} at distance {0}", "最难的 {1} 个状态，距离为 {0}", "最難的 {1} 個狀態，距離為 {0}"}
	ExplorePlayShort    = Sentence{"Play", "玩", "玩"}
)

// All shortest solutions.
var (
	ExploreSolutionsTab   = Sentence{"Solutions", "最短解", "最短解"}
	ExploreSolutionsTitle = Sentence{"Every shortest solution", "所有最短解", "所有最短解"}
	ExploreSolutionsLead  = Sentence{
		"A move is a best move if it brings the goal one nearer. Where two moves do, the solutions part; where they reach the same board, they meet. Judges ask for the alphabetically first.",
		"能让目标近一步的操作就是最优操作。有两种操作都能做到时，解就分开；走到同一个状态时，解又汇合。评测要求的是字典序最小的那个。",
		"能讓目標近一步的操作就是最佳操作。有兩種操作都能做到時，解就分開；走到同一個狀態時，解又會合。評測要求的是字典序最小的那個。"}
	ExploreSolutionCount = Sentence{"{0} shortest {0|solution|solutions}, of {1} {1|move|moves}", "{0} 个最短解，每个 {1} 步", "{0} 個最短解，每個 {1} 步"}
	ExploreBraid         = Sentence{
		"In this graph, solutions split at {0} {0|board|boards} and join again at {1}. A thicker line carries more of them.",
		"图中的解在 {0} 个状态处分开，在 {1} 个状态处汇合。线越粗，经过的解越多。",
		"圖中的解在 {0} 個狀態處分開，在 {1} 個狀態處會合。線越粗，經過的解越多。"}
	ExploreBraidOfPage = Sentence{"There are too many to draw, so the graph shows those on this page.", "解太多，画不下，图中只画出本页的解。", "解太多，畫不下，圖中只畫出本頁的解。"}
	ExploreListCut     = Sentence{"The list stops after {0}.", "列表只列出前 {0} 个。", "列表只列出前 {0} 個。"}
	ExplorePart        = Sentence{"They part", "分开", "分開"}
	ExploreMeet        = Sentence{"They meet", "汇合", "會合"}
	ExploreSolution    = Sentence{"Solution {0}", "第 {0} 个解", "第 {0} 個解"}
	ExploreAlsoBest    = Sentence{"or {0}", "或 {0}", "或 {0}"}
	ExploreWatch       = Sentence{"Watch it on the board", "在魔板上看这个解", "在魔板上看這個解"}
)

// The search, a step at a time.
var (
	ExploreSearchTab   = Sentence{"Search", "搜索", "搜尋"}
	ExploreSearchTitle = Sentence{"The search, a step at a time", "一步一步看搜索", "一步一步看搜尋"}
	ExploreSearchLead  = Sentence{
		"Take the board at the front of the queue and try every move. New boards join the back. Nearer boards always leave first, so the first word to reach a board is a shortest one.",
		"取出队首的状态，把每种操作都试一遍，新状态排到队尾。近的状态总是先出队，所以最先到达某个状态的操作序列一定最短。",
		"取出佇列最前面的狀態，把每種操作都試一遍，新狀態排到最後。近的狀態總是先出列，所以最先到達某個狀態的操作序列一定最短。"}
	ExploreTurnSlider = Sentence{"Step of the search", "搜索的步骤", "搜尋的步驟"}
	ExploreTurn       = Sentence{"Step {0} of {1}: {2} {2|board|boards} seen", "第 {0} 步，共 {1} 步：已见过 {2} 个状态", "第 {0} 步，共 {1} 步：已見過 {2} 個狀態"}
	ExploreFirstTurn  = Sentence{"First step", "回到第一步", "回到第一步"}
	ExploreGoalTurn   = Sentence{"Skip to the goal", "跳到找到目标时", "跳到找到目標時"}
	ExploreTaken      = Sentence{"Taken from the queue", "出队的状态", "出列的狀態"}
	ExploreNew        = Sentence{"New", "新状态", "新狀態"}
	ExploreSeen       = Sentence{"Seen before", "已见过", "已見過"}
	ExploreQueue      = Sentence{"The queue now: {0} {0|board|boards}", "现在的队列：{0} 个状态", "現在的佇列：{0} 個狀態"}
	ExploreQueueEmpty = Sentence{"The queue is empty, so every board has been found.", "队列空了，所有状态都已找到。", "佇列空了，所有狀態都已找到。"}
	ExploreMore       = Sentence{"{0} more", "还有 {0} 个", "還有 {0} 個"}

	ExploreEffortTitle  = Sentence{"Boards touched on the way", "一路上要碰多少个状态", "一路上要碰多少個狀態"}
	ExploreEffortSlider = Sentence{"Distance of the goal", "目标的距离", "目標的距離"}
	ExploreEffortAny    = Sentence{"For a goal {0} {0|move|moves} away", "目标在 {0} 步之外时", "目標在 {0} 步之外時"}
	ExploreEffortGoal   = Sentence{"For this goal, {0} {0|move|moves} away", "本题的目标在 {0} 步之外", "本題的目標在 {0} 步之外"}
	ExploreBlind        = Sentence{"No visited set", "不判重", "不判重"}
	ExploreBlindWhy     = Sentence{"Every word is tried. The last layer alone has {0} = {1}.", "每个操作序列都要试，光最后一层就有 {0} = {1} 个。", "每個操作序列都要試，光最後一層就有 {0} = {1} 個。"}
	ExploreVisited      = Sentence{"A visited set", "判重", "判重"}
	ExploreVisitedWhy   = Sentence{"Each board is queued once, so there are never more than {0}.", "每个状态只入队一次，所以不会超过 {0} 个。", "每個狀態只入列一次，所以不會超過 {0} 個。"}
	ExploreBothEnds     = Sentence{"From both ends", "双向搜索", "雙向搜尋"}
	ExploreBothEndsWhy  = Sentence{"One search goes {0} forwards and one {1} backwards, and they meet.", "正向搜 {0} 步，反向搜 {1} 步，两边相遇。", "正向搜 {0} 步，反向搜 {1} 步，兩邊相遇。"}
	ExploreEffortScale  = Sentence{"Each search finishes its last layer. The bars are on a log scale.", "每种搜索都算到最后一层结束。横条按对数刻度绘制。", "每種搜尋都算到最後一層結束。橫條按對數刻度繪製。"}
	ExploreSicily       = Sentence{
		"Sicily 1150 stops at {0} moves, where {1} words are few enough to try. Sicily 1151 goes further, and {2} moves would mean {3}: it needs a visited set.",
		"Sicily 1150 最多 {0} 步，{1} 个序列还试得完。Sicily 1151 的步数更多，{2} 步就有 {3} 个序列，所以必须判重。",
		"Sicily 1150 最多 {0} 步，{1} 個序列還試得完。Sicily 1151 的步數更多，{2} 步就有 {3} 個序列，所以必須判重。"}
)
