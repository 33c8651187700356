package text

// A finish and its review.
var (
	wonAtPar       = draft("Solved at par!", "以最少步数完成！", "以最少步數完成！")
	noDayEarned    = draft("no day for the streak", "不计入连续天数", "不計入連續天數")
	shortestLine   = draft("These moves are a shortest line.", "这些走法是一条最短路线。", "這些走法是一條最短路線。")
	ownShareBest   = draft("You made {0} of these {1} moves, and wasted none.", "这 {1} 步中有 {0} 步是你走的，你没有多走。", "這 {1} 步中有 {0} 步是你走的，你沒有多走。")
	ownShareWasted = draft("You made {0} of these {1} moves, and wasted {2}.", "这 {1} 步中有 {0} 步是你走的，你因此多用了 {2} 步。", "這 {1} 步中有 {0} 步是你走的，你因此多用了 {2} 步。")
)

// Faults in links.
var (
	wrongDaily     = draft("This link’s puzzle is not the daily puzzle of {0}. Here is the real one.", "此链接中的题目不是 {0} 的每日一题。下面是真正的题目。", "此連結中的題目不是 {0} 的每日一題。下面是真正的題目。")
	noSuchPractice = draft("There is no practice of “{0}”, only of classic and relabel.", "“{0}”没有训练，只有 classic 和 relabel 有。", "「{0}」沒有訓練，只有 classic 和 relabel 有。")
)
