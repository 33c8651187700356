package text

// My results: the level in practice, and deleting.
var (
	ResultsDayShown    = draft("answer shown", "看了答案", "看了答案")
	ResultsLevel       = draft("Your level in practice", "训练等级", "訓練等級")
	ResultsLevelNow    = draft("level {0}, with {1} of {2} solved", "等级 {0}，{2} 题中做对 {1} 题", "等級 {0}，{2} 題中做對 {1} 題")
	ResultsLevelSpoken = draft("Level {0} on {1}, and level {2} now", "{1} 为等级 {0}，现在为等级 {2}", "{1} 為等級 {0}，現在為等級 {2}")
	ResultsNoPractice  = draft("Practice deals short positions at your level, and this chart shows how it changes.", "训练会按你的水平出短题，这张图会显示等级的变化。", "訓練會按你的程度出短題，這張圖會顯示等級的變化。")
	ResultsPractise    = draft("Practise", "去训练", "去訓練")

	ResultsProgressImported = draft("Added practice and lessons in progress.", "已加入训练记录和未学完的课程。", "已加入訓練記錄和未學完的課程。")
	ResultsDeleteOne        = draft("Delete: {0}", "删除：{0}", "刪除：{0}")
	ResultsDeleteAll        = draft("Delete everything…", "全部删除…", "全部刪除…")
	ResultsDeleteOneAsk     = draft("Delete this game? Only an exported file can bring it back.", "删除这一局？只有导出的文件才能恢复它。", "刪除這一局？只有匯出的檔案才能復原它。")
	ResultsDeleteAllAsk     = draft("Delete every game, your streak, your lessons and your practice? Only an exported file can bring them back.", "删除所有对局、连续天数、课程和训练记录？只有导出的文件才能恢复它们。", "刪除所有對局、連續天數、課程和訓練記錄？只有匯出的檔案才能復原它們。")
	ResultsExportFirst      = draft("Export first", "先导出", "先匯出")
	ResultsDelete           = draft("Delete", "删除", "刪除")
	ResultsDeleted          = draft("Deleted.", "已删除。", "已刪除。")
	FreeSomeRoom            = draft("Make room", "腾出空间", "騰出空間")
)

func init() {
	reword(ResultsLate, "Late", "补做", "補做")
	reword(ResultsOwnWorkOnly, "Helped and replayed games count as solved, but are left out of this chart and of “at par”.",
		"借助提示或重放的对局算作已解开，但不计入此图和“达到最少”。", "借助提示或重播的對局算作已解開，但不計入此圖和「達到最少」。")
}
