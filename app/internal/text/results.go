package text

import (
	"strings"
	"time"
)

// The "My results" page.
var (
	ResultsReading  = Sentence{"Reading your results…", "正在读取成绩…", "正在讀取成績…"}
	ResultsNone     = Sentence{"No results yet", "还没有成绩", "還沒有成績"}
	ResultsNoneHelp = Sentence{
		"Solve a puzzle and it lands here. Match par, the fewest moves possible, for three stars.",
		"解开一题，成绩就会出现在这里。用最少步数完成可得三颗星。",
		"解開一題，成績就會出現在這裡。用最少步數完成可得三顆星。"}
	ResultsPlayDaily   = Sentence{"Play today’s puzzle", "玩今天的每日一题", "玩今天的每日一題"}
	ResultsPlayBoard   = Sentence{"Go to the board", "去玩魔板", "去玩魔板"}
	ResultsSolved      = Sentence{"Solved", "已解开", "已解開"}
	ResultsSolvedAtPar = Sentence{"Solved at par", "达到最少步数", "達到最少步數"}
	ResultsStreak      = Sentence{"Daily streak", "连续天数", "連續天數"}
	ResultsBestStreak  = Sentence{"Best streak", "最长连续", "最長連續"}

	ResultsWeek     = Sentence{"Daily puzzles this past week", "近七天的每日一题", "近七天的每日一題"}
	ResultsDayDone  = Sentence{"solved", "已解开", "已解開"}
	ResultsDayLate  = Sentence{"solved late", "已补做", "已補做"}
	ResultsDayOpen  = Sentence{"not solved", "未解开", "未解開"}
	ResultsToday    = Sentence{"Today", "今天", "今天"}
	resultsWeekdays = Sentence{"Sun Mon Tue Wed Thu Fri Sat", "周日 周一 周二 周三 周四 周五 周六", "週日 週一 週二 週三 週四 週五 週六"}

	ResultsChart       = Sentence{"Moves over par", "比最少步数多几步", "比最少步數多幾步"}
	ResultsAtPar       = Sentence{"At par", "达到最少", "達到最少"}
	ResultsBand        = Sentence{"+{0} to +{1}", "多 {0}–{1} 步", "多 {0}–{1} 步"}
	ResultsLastBand    = Sentence{"+{0} or more", "多 {0} 步及以上", "多 {0} 步及以上"}
	ResultsGameCount   = Sentence{"{0} {0|game|games}", "{0} 局", "{0} 局"}
	ResultsOwnWorkOnly = Sentence{
		"Helped and replayed games count as solved, but are left out of this chart, “at par” and “best”.",
		"借助提示或重放的对局算作已解开，但不计入此图、“达到最少”和“最佳”。",
		"借助提示或重播的對局算作已解開，但不計入此圖、「達到最少」和「最佳」。"}

	ResultsByLevel = Sentence{"Best by difficulty", "各难度最佳成绩", "各難度最佳成績"}
	ResultsBest    = Sentence{"Best", "最佳", "最佳"}
	ResultsNoBest  = Sentence{"None yet", "暂无", "暫無"}
	ResultsShow    = Sentence{"Puzzles shown", "显示的题目", "顯示的題目"}
	ResultsScore   = Sentence{"{0} {0|move|moves}, par {1}", "{0} 步（最少步数 {1}）", "{0} 步（最少步數 {1}）"}
	ResultsTried   = Sentence{"{0} tried", "共试 {0} 步", "共試 {0} 步"}
	ResultsParIs   = Sentence{"par {0}", "最少步数 {0}", "最少步數 {0}"}

	ResultsRecent     = Sentence{"Recent games", "最近的对局", "最近的對局"}
	ResultsUnfinished = Sentence{"Unfinished games", "未完成的对局", "未完成的對局"}
	ResultsSoFar      = Sentence{"{0} {0|move|moves} so far", "已走 {0} 步", "已走 {0} 步"}
	ResultsDaily      = Sentence{"Daily", "每日一题", "每日一題"}
	ResultsLate       = Sentence{"Daily, late", "补做每日一题", "補做每日一題"}
	ResultsHelped     = Sentence{"Helped", "借助提示", "借助提示"}
	ResultsReplayed   = Sentence{"Replayed", "重放", "重播"}
)

// ResultsWeekday returns a day's short name.
func ResultsWeekday(day time.Weekday) string { return strings.Fields(resultsWeekdays.String())[day] }
