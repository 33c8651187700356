package text

import "magicboard/app/internal/store"

// Saved data: export, import, and what cannot be read.
var (
	ResultsData     = Sentence{"Your data", "你的数据", "你的資料"}
	ResultsDataHelp = Sentence{
		"Results are kept in this browser only. Export them as a backup or for another device. Importing adds to what is here and removes nothing.",
		"成绩只保存在这个浏览器里。可以导出备份，或带到其他设备。导入只会合并，不会删除现有内容。",
		"成績只儲存在這個瀏覽器裡。可以匯出備份，或帶到其他裝置。匯入只會合併，不會刪除現有內容。"}
	ResultsExport    = Sentence{"Export", "导出", "匯出"}
	ResultsImport    = Sentence{"Import", "导入", "匯入"}
	ResultsExporting = Sentence{"Preparing {0}…", "正在生成 {0}…", "正在產生 {0}…"}
	ResultsOffered   = Sentence{
		"The browser was asked to download {0}. Check that it is among your downloads.",
		"已请求浏览器下载 {0}。请到下载列表中确认。",
		"已要求瀏覽器下載 {0}。請到下載項目中確認。"}
	ResultsImporting = Sentence{"Reading {0}…", "正在读取 {0}…", "正在讀取 {0}…"}
	ResultsImported  = Sentence{
		"Imported {0} {0|result|results} and {1} unfinished {1|game|games}.",
		"已导入 {0} 条成绩和 {1} 个未完成的对局。",
		"已匯入 {0} 筆成績和 {1} 個未完成的對局。"}
	ResultsLessonsImported = Sentence{"Marked {0} {0|lesson|lessons} as done.", "已将 {0} 节课标为完成。", "已將 {0} 堂課標為完成。"}
	ResultsNothingNew      = Sentence{"The file holds nothing new.", "文件里没有新内容。", "檔案裡沒有新內容。"}
	ResultsNotStored       = Sentence{
		"This browser would not save all of it, so keep the file.",
		"浏览器未能全部保存，请保留该文件。",
		"瀏覽器未能全部儲存，請保留該檔案。"}
	ResultsRefused = Sentence{"Nothing was imported from {0}. {1}", "未从 {0} 导入任何内容。{1}", "未從 {0} 匯入任何內容。{1}"}
	ResultsSkipped = Sentence{
		"{0} {0|record|records} could not be read and {0|was|were} left out. {1}",
		"有 {0} 条记录无法读取，已跳过。{1}",
		"有 {0} 筆紀錄無法讀取，已略過。{1}"}
	ResultsLeftInFile = Sentence{
		"{0} {0|record|records} that could not be read at export {0|stays|stay} in the file only.",
		"有 {0} 条记录在导出时就无法读取，只保留在文件中。",
		"有 {0} 筆紀錄在匯出時就無法讀取，只保留在檔案中。"}

	ResultsAtRisk = Sentence{
		"This browser erases a site’s data after seven days without a visit, and your results and streak with it. To keep them, Export them below, add this page to your Home Screen or Dock from the Share menu, and Import them there.",
		"连续七天未访问的网站，其数据会被这个浏览器清除，成绩和连续天数也会丢失。若要保留，请先在下方导出，再通过“共享”菜单把本页添加到主屏幕或程序坞，然后在那里导入。",
		"連續七天未造訪的網站，其資料會被這個瀏覽器清除，成績和連續天數也會遺失。若要保留，請先在下方匯出，再透過「分享」選單把本頁加入主畫面或 Dock，然後在那裡匯入。"}

	ResultsDamaged = Sentence{
		"{0} saved {0|record is|records are} damaged and not shown.",
		"有 {0} 条记录已损坏，未显示。",
		"有 {0} 筆紀錄已損壞，未顯示。"}
	ResultsNewer = Sentence{
		"{0} saved {0|record is|records are} from a newer version of Magic Board. Reload to update.",
		"有 {0} 条记录来自更新版本的魔板。请重新加载以更新。",
		"有 {0} 筆紀錄來自較新版本的魔板。請重新載入以更新。"}
	ResultsLeftAlone = Sentence{
		"Nothing has been overwritten, and Export includes a copy.",
		"这些数据不会被覆盖，导出的文件中也有一份副本。",
		"這些資料不會被覆寫，匯出的檔案中也有一份副本。"}

	resultsUnread   = Sentence{"The browser could not read the file.", "浏览器无法读取该文件。", "瀏覽器無法讀取該檔案。"}
	resultsTooLarge = Sentence{"It has {0} bytes; the limit is {1} MiB.", "文件有 {0} 字节，上限为 {1} MiB。", "檔案有 {0} 位元組，上限為 {1} MiB。"}
	resultsEmpty    = Sentence{"The file is empty.", "文件是空的。", "檔案是空的。"}
	resultsForeign  = Sentence{
		`It is not a file made by Export on this page: it lacks "format": "magicboard".`,
		`这不是本页“导出”生成的文件：其中没有 "format": "magicboard"。`,
		`這不是本頁「匯出」產生的檔案：其中沒有 "format": "magicboard"。`}
	resultsTooNew = Sentence{
		"Line {0}: it is from a newer version of Magic Board (format {1}; this page reads up to {2}). Reload to update.",
		"第 {0} 行：内容来自更新版本的魔板（格式 {1}，本页最高支持 {2}）。请重新加载以更新。",
		"第 {0} 行：內容來自較新版本的魔板（格式 {1}，本頁最高支援 {2}）。請重新載入以更新。"}
	resultsCutShort     = Sentence{"The file is cut short at line {0}.", "文件在第 {0} 行被截断了。", "檔案在第 {0} 行被截斷了。"}
	resultsSyntax       = Sentence{"Line {0}, column {1}: “{2}” is not valid JSON there.", "第 {0} 行第 {1} 列：此处的“{2}”不符合 JSON 语法。", "第 {0} 行第 {1} 欄：此處的「{2}」不符合 JSON 語法。"}
	resultsLineEnd      = Sentence{"Line {0} ends in the middle of a value.", "第 {0} 行在一个值的中间断开了。", "第 {0} 行在一個值的中間斷開了。"}
	resultsMissing      = Sentence{"Line {0}: “{1}” is missing.", "第 {0} 行：缺少“{1}”。", "第 {0} 行：缺少「{1}」。"}
	resultsBadField     = Sentence{"Line {0}: “{1}” cannot be {2}.", "第 {0} 行：“{1}”不能是 {2}。", "第 {0} 行：「{1}」不能是 {2}。"}
	resultsBadDate      = Sentence{"Line {0}: “{1}” cannot be {2}; write it like {3}.", "第 {0} 行：“{1}”不能是 {2}，应写成 {3} 的形式。", "第 {0} 行：「{1}」不能是 {2}，應寫成 {3} 的形式。"}
	resultsBadLink      = Sentence{"Line {0}, in “{1}”: {2}", "第 {0} 行的“{1}”：{2}", "第 {0} 行的「{1}」：{2}"}
	resultsFalseOutcome = Sentence{"Line {0}: the moves do not bear out the outcome “{1}”.", "第 {0} 行：走法与结果“{1}”不符。", "第 {0} 行：走法與結果「{1}」不符。"}
	resultsNotARecord   = Sentence{"Line {0}: {1} is not a record.", "第 {0} 行：{1} 不是一条记录。", "第 {0} 行：{1} 不是一筆紀錄。"}
)

// ResultsFault words why a file, or a record in it, could not be imported.
func ResultsFault(err error) string {
	e, ok := err.(*store.Error)
	if !ok {
		return resultsUnread.String()
	}
	line := Number(e.Line)
	switch e.Kind {
	case store.TooLarge:
		return resultsTooLarge.Of(e.Got, store.MaxFileSize>>20)
	case store.Empty:
		return resultsEmpty.String()
	case store.Newer:
		return resultsTooNew.Of(e.Line, e.Got, store.Version)
	case store.CutShort:
		return resultsCutShort.With(line)
	case store.Syntax:
		if e.Text == "\n" || e.Text == "\r" {
			return resultsLineEnd.With(line)
		}
		return resultsSyntax.With(line, Number(e.Column), Excerpt(e.Text))
	case store.MissingField:
		return resultsMissing.With(line, e.Field)
	case store.BadField:
		return resultsFieldFault(e)
	case store.BadLink:
		return resultsBadLink.With(line, e.Field, Fault(e.Cause))
	case store.FalseOutcome:
		return resultsFalseOutcome.With(line, e.Text)
	case store.NotARecord:
		return resultsNotARecord.With(line, Excerpt(e.Text))
	}
	return resultsForeign.String()
}

func resultsFieldFault(e *store.Error) string {
	line, value := Number(e.Line), Excerpt(e.Text)
	switch e.Field {
	case "time":
		return resultsBadDate.With(line, e.Field, value, "2026-03-31T18:30:00Z")
	case "daily":
		return resultsBadDate.With(line, e.Field, value, "2026-03-31")
	}
	return resultsBadField.With(line, e.Field, value)
}
