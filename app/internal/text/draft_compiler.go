package text

// The page's judge.
func init() {
	draftJudge("page-not-offered", "本站发布时没有带上这项功能所需的文件。", "本站發布時沒有附上這項功能所需的檔案。")
	draftJudge("page-download-failed", "下载失败。请检查网络后重试，届时只会下载缺少的部分。", "下載失敗。請檢查網路後重試，屆時只會下載缺少的部分。")
	draftJudge("page-died", "浏览器无法运行评测程序，可能是内存不足。请关闭其他标签页后重试，或换用较新的浏览器。", "瀏覽器無法執行評測程式，可能是記憶體不足。請關閉其他分頁後重試，或改用較新的瀏覽器。")
	draftJudge("page-cannot", "无法完成：{0}", "無法完成：{0}")
	draftJudge("page-out-of-time", "测试时间已用完，没有跑完所有轮次。", "測試時間已用完，沒有跑完所有輪次。")
	draftJudge("page-late", "有 {0} 次运行超过 {1} 秒，但重新运行时按时结束；程序可能接近时间限制，或者表现不稳定。", "有 {0} 次執行超過 {1} 秒，但重新執行時按時結束；程式可能接近時間限制，或者表現不穩定。")
	draftJudge("page-misspaced-too", "空白字符也不一致：输出的是 {0}，应为 {1}。", "空白字元也不一致：輸出的是 {0}，應為 {1}。")
	draftJudge("limit-long", "程序需要 64 位的 long（如同 Linux），而这里的 long 是 32 位（如同 Windows），因此不作判定。请改用 long long，它在所有评测系统上都正确。", "程式需要 64 位元的 long（如同 Linux），而這裡的 long 是 32 位元（如同 Windows），因此不作判定。請改用 long long，它在所有評測系統上都正確。")
	draftJudge("limit-compiler", "这里的编译器在编译这份源代码时耗尽了时间或内存。这是本页面的限制，不是判定结果。", "這裡的編譯器在編譯這份原始碼時耗盡了時間或記憶體。這是本頁面的限制，不是判定結果。")
	draftJudge("limit-stricter", "这里的编译器不接受某处写法，而 GNU 编译器可能接受，因此不作判定：{0}", "這裡的編譯器不接受某處寫法，而 GNU 編譯器可能接受，因此不作判定：{0}")
	draftJudge("limit-const", "这里的标准库要求比较运算符及其参数都带 const，而 GNU 的标准库不要求。请加上 const 后重试。", "這裡的標準函式庫要求比較運算子及其參數都帶 const，而 GNU 的標準函式庫不要求。請加上 const 後重試。")
}
