package text

// Marking a class, and packing a problem.
func init() {
	draftJudge("class-not-a-zip", "这不是 zip 文件，或者没有下载完整", "這不是 zip 檔案，或者沒有下載完整")
	draftJudge("class-nobody", "其中没有任何提交", "其中沒有任何提交")
	draftJudge("class-download-too-large", "下载的文件超过了 {0} GB 的上限", "下載的檔案超過了 {0} GB 的上限")
	draftJudge("class-too-many-students", "学生人数超过了 {0} 人的上限", "學生人數超過了 {0} 人的上限")
	draftJudge("class-too-many-files", "文件数量超过了 {0} 个的上限", "檔案數量超過了 {0} 個的上限")
	draftJudge("class-work-too-large", "解压后超过了 {0} MB 的上限", "解壓縮後超過了 {0} MB 的上限")
	draftJudge("class-nested-too-deep", "zip 套 zip 的层数超过了 {0} 层的上限", "zip 套 zip 的層數超過了 {0} 層的上限")
	draftJudge("class-too-many-programs",
		"其中有 {0} 个程序：请只留下要评分的那个；如果这是多名学生的文件夹，请对它单独评分",
		"其中有 {0} 個程式：請只留下要評分的那個；如果這是多名學生的資料夾，請對它單獨評分")
	draftJudge("class-late", "这份作业是迟交的", "這份作業是遲交的")
	draftJudge("class-sent-again", "{0} 已被后来提交的文件取代", "{0} 已被後來提交的檔案取代")
	draftJudge("class-taken-as", "{0} 被当作 {1} 源文件", "{0} 被當作 {1} 原始碼")
	draftJudge("class-empty", "没有程序：提交是空的", "沒有程式：提交是空的")
	draftJudge("class-no-program", "没有程序，只有 {0}", "沒有程式，只有 {0}")
	draftJudge("class-other-language", "{0} 所用的语言无法评分；可以评分的有：{1}", "{0} 所用的語言無法評分；可以評分的有：{1}")
	draftJudge("class-other-archive", "{0} 不是 zip，没有打开：请先解压，再重新评分", "{0} 不是 zip，沒有開啟：請先解壓縮，再重新評分")
	draftJudge("class-link", "{0} 是链接或设备，没有打开", "{0} 是連結或裝置，沒有開啟")
	draftJudge("class-damaged", "无法读取 {0}：文件已损坏，或设有密码", "無法讀取 {0}：檔案已損毀，或設有密碼")
	draftJudge("class-forbidden", "无法读取 {0}：没有权限", "無法讀取 {0}：沒有權限")

	draftJudge("grade-chosen", "在 {0} 个程序中，评分的是 {1}，而不是 {2}", "在 {0} 個程式中，評分的是 {1}，而不是 {2}")
	draftJudge("grade-untried", "程序接连被强行终止，所以有 {0} 组数据没有测试", "程式接連被強制終止，所以有 {0} 組資料沒有測試")
	draftJudge("grade-not-built", "它照原样无法编译，所以没有分数：请把程序单独存成一个文件，再重新评分", "它照原樣無法編譯，所以沒有分數：請把程式單獨存成一個檔案，再重新評分")
	draftJudge("grade-not-run", "无法运行：{0}", "無法執行：{0}")

	draftJudge("pack-no-license", "题目包没有声明许可协议，Kattis 的工具会对此给出警告", "題目包沒有聲明授權條款，Kattis 的工具會對此提出警告")
	draftJudge("pack-less-time",
		"Hydro 规定所有测试点的时限合计不超过 {0} 秒，所以 {1} 个测试点各为 {2} 秒，各语言相同；如果你的 Hydro 允许更长，请调高 config.yaml 中的 time",
		"Hydro 規定所有測試點的時限合計不超過 {0} 秒，所以 {1} 個測試點各為 {2} 秒，各語言相同；如果你的 Hydro 允許更長，請調高 config.yaml 中的 time")
	draftJudge("pack-fewer-tests",
		"Hydro 规定所有测试点的时限合计不超过 {0} 秒，所以 {2} 个测试点中只放入了 {1} 个，错误的程序更容易通过；每个测试点含多组数据就没有这个问题",
		"Hydro 規定所有測試點的時限合計不超過 {0} 秒，所以 {2} 個測試點中只放入了 {1} 個，錯誤的程式更容易通過；每個測試點含多組資料就沒有這個問題")
	draftJudge("pack-hustoj",
		"本题有多个正确答案，而 HUSTOJ 不会导入检查器：在 HUSTOJ 上，请编译测试数据中的 spj.cc，并开启特判",
		"本題有多個正確答案，而 HUSTOJ 不會匯入檢查器：在 HUSTOJ 上，請編譯測試資料中的 spj.cc，並開啟特判")
}
