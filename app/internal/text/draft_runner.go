package text

// The Chinese of stress.Messages.
func init() {
	// Building.
	draftJudge("build-refused", "{0} 编译失败：{1} 拒绝了它。", "{0} 編譯失敗：{1} 拒絕了它。")
	draftJudge("build-over-limit", "{0} 编译失败：{1} 的消耗超过了 {2}。", "{0} 編譯失敗：{1} 的消耗超過了 {2}。")
	draftJudge("build-strict", "{0} 被拒绝：有的评测系统不接受它，而本次测试是严格的。", "{0} 被拒絕：有的評測系統不接受它，而本次測試是嚴格的。")
	draftJudge("no-compiler", "{0} 是 {1} 程序，需要 {2}，但它没有安装或不在 PATH 中。", "{0} 是 {1} 程式，需要 {2}，但它沒有安裝或不在 PATH 中。")
	draftJudge("only-c", "{0} 不是 C 或 C++ 程序，而这里只能编译这两种。", "{0} 不是 C 或 C++ 程式，而這裡只能編譯這兩種。")

	// Limits of the page.
	draftJudge("limit-recursion", "程序的调用深度超过了浏览器所允许的范围。这是本页面的限制，不是评测结果。", "程式的呼叫深度超過了瀏覽器所允許的範圍。這是本頁面的限制，不是評測結果。")
	draftJudge("limit-memory", "这台设备的内存不足以完成测试。这是本页面的限制，不是评测结果。", "這台裝置的記憶體不足以完成測試。這是本頁面的限制，不是評測結果。")
	draftJudge("limit-exceptions", "这里的编译器不支持异常（try 和 throw）。这是它的限制，不是评测结果。", "這裡的編譯器不支援例外（try 和 throw）。這是它的限制，不是評測結果。")
	draftJudge("limit-extension", "这里的编译器没有 GNU 编译器才有的 {0}。这是它的限制，不是评测结果。", "這裡的編譯器沒有 GNU 編譯器才有的 {0}。這是它的限制，不是評測結果。")

	// Notes on a C or C++ source.
	draftJudge("older-standard", "它只能按较旧的标准 {0} 编译；使用较新标准的评测系统（如 problemtools）会拒绝它。", "它只能按較舊的標準 {0} 編譯；使用較新標準的評測系統（如 problemtools）會拒絕它。")
	draftJudge("newer-standard", "它需要 {0}；使用较旧标准的评测系统（如默认设置下的 Hydro）会拒绝它。", "它需要 {0}；使用較舊標準的評測系統（如預設設定下的 Hydro）會拒絕它。")
	draftJudge("windows-only", "{0} 第 {1} 行：{2} 只在 Windows 上才有。这里已替你补上，但 Linux 上的评测系统会拒绝它。", "{0} 第 {1} 行：{2} 只在 Windows 上才有。這裡已替你補上，但 Linux 上的評測系統會拒絕它。")
	draftJudge("void-main", "{0} 第 {1} 行：评测系统可能拒绝 void main，或把它的退出状态判为运行错误。请写 int main，并 return 0。", "{0} 第 {1} 行：評測系統可能拒絕 void main，或把它的結束狀態判為執行錯誤。請寫 int main，並 return 0。")
	draftJudge("uses-gets", "{0} 第 {1} 行：gets 只能按较旧的标准（C++11 或 C99）编译，使用较新标准的评测系统会拒绝它。请改用 fgets。", "{0} 第 {1} 行：gets 只能按較舊的標準（C++11 或 C99）編譯，使用較新標準的評測系統會拒絕它。請改用 fgets。")
	draftJudge("no-header", "{0} 第 {1} 行：使用了 {2}，却没有包含它的头文件。这里已替你补上，但评测系统可能会拒绝它。", "{0} 第 {1} 行：使用了 {2}，卻沒有引入它的標頭檔。這裡已替你補上，但評測系統可能會拒絕它。")
	draftJudge("taken-name", "{0} 第 {1} 行：Linux 的库里已经有 {2} 这个名字。这里已替你改名，但 Linux 上的评测系统会拒绝它。", "{0} 第 {1} 行：Linux 的函式庫裡已經有 {2} 這個名稱。這裡已替你改名，但 Linux 上的評測系統會拒絕它。")
	draftJudge("guarded-file", "{0} 第 {1} 行：没有定义 ONLINE_JUDGE 时，它会打开 {2}。HUSTOJ 定义了这个宏，但在 problemtools、DOMjudge 和 Hydro 上它会出错。", "{0} 第 {1} 行：沒有定義 ONLINE_JUDGE 時，它會開啟 {2}。HUSTOJ 定義了這個巨集，但在 problemtools、DOMjudge 和 Hydro 上它會出錯。")
	draftJudge("reads-own-file", "{0} 第 {1} 行：它读取自己的文件 {2}，而评测系统没有这个文件。请从标准输入读取。", "{0} 第 {1} 行：它讀取自己的檔案 {2}，而評測系統沒有這個檔案。請從標準輸入讀取。")
	draftJudge("writes-own-file", "{0} 第 {1} 行：它输出到自己的文件 {2}，而评测系统不会读这个文件。请输出到标准输出。", "{0} 第 {1} 行：它輸出到自己的檔案 {2}，而評測系統不會讀這個檔案。請輸出到標準輸出。")
	draftJudge("compiler-warned", "{0} 第 {1} 行：编译器的这条警告可能就是原因：{2}", "{0} 第 {1} 行：編譯器的這條警告可能就是原因：{2}")

	// What a test is doing.
	draftJudge("stress-round", "第 {0} 轮，共 {1} 轮；目前已有 {2} 组正确", "第 {0} 輪，共 {1} 輪；目前已有 {2} 組正確")
	draftJudge("stress-again", "正在用同一份输入再运行一次", "正在用同一份輸入再執行一次")
	draftJudge("stress-asking", "正在追加测试，以分辨原因", "正在追加測試，以分辨原因")
	draftJudge("stress-shrinking", "正在缩小输入：还剩 {0} 组，{1} 字节", "正在縮小輸入：還剩 {0} 組，{1} 位元組")
	draftJudge("stress-timing-par", "正在为一组最少 {0} 步的数据计时", "正在為一組最少 {0} 步的資料計時")
	draftJudge("stress-timing-cases", "正在为 {0} 组数据计时", "正在為 {0} 組資料計時")
	draftJudge("stress-trying-1150", "正在按 Sicily 1150 的步数上限测试", "正在按 Sicily 1150 的步數上限測試")
	draftJudge("stress-trying-easy", "正在测试简单的数据，看答案是否也有错", "正在測試簡單的資料，看答案是否也有錯")
	draftJudge("stress-trying-alone", "正在单独测试每一组", "正在單獨測試每一組")
	draftJudge("stress-checking", "正在加上下标检查重新编译", "正在加上索引檢查重新編譯")
	draftJudge("stress-round-failed", "第 {0} 轮（种子 {1}）出错，正在寻找更小的输入", "第 {0} 輪（種子 {1}）出錯，正在尋找更小的輸入")
	draftJudge("stress-misspaced", "有一个答案只是空白字符不同；仍在寻找错误的答案", "有一個答案只是空白字元不同；仍在尋找錯誤的答案")

	// What is wrong with a run.
	draftJudge("run-crash", "程序异常结束：{0}。", "程式異常結束：{0}。")
	draftJudge("run-hang", "程序没有在 {0} 内结束，已被终止。", "程式沒有在 {0} 內結束，已被終止。")
	draftJudge("run-memory", "程序使用的内存超过 {0}，已被终止。", "程式使用的記憶體超過 {0}，已被終止。")
	draftJudge("run-flood", "程序的输出超过 {0} 字节，已被终止。", "程式的輸出超過 {0} 位元組，已被終止。")
	draftJudge("run-unreadable", "无法读取输出：{0}。", "無法讀取輸出：{0}。")
	draftJudge("run-not-accepted", "答案可以辨认，但输出的格式不符合题目要求。", "答案可以辨認，但輸出的格式不符合題目要求。")
	draftJudge("run-reserves", "它申请了 {0} 内存（不论是否用到）；像 problemtools 和 Hydro 那样按地址空间计算、上限为 {1} 的评测系统会终止它。", "它申請了 {0} 記憶體（不論是否用到）；像 problemtools 和 Hydro 那樣按位址空間計算、上限為 {1} 的評測系統會終止它。")
	draftJudge("run-overrun", "{0} 第 {1} 行：这里的下标越过了数组的边界。", "{0} 第 {1} 行：這裡的索引越過了陣列的邊界。")
	draftJudge("run-test-the-read", "先判断 feof 或 eof() 再读入的循环，会把最后一组回答两次。请直接判断读入是否成功。", "先判斷 feof 或 eof() 再讀入的迴圈，會把最後一組回答兩次。請直接判斷讀入是否成功。")
	draftJudge("run-wrote-files", "它没有输出任何内容，但写了文件 {0}。", "它沒有輸出任何內容，但寫了檔案 {0}。")

	// What a test came to.
	draftJudge("stress-no-fault", "没有发现错误：{1} 轮共 {0} 组，全部正确。", "沒有發現錯誤：{1} 輪共 {0} 組，全部正確。")
	draftJudge("stress-smallest", "找到的最小出错输入", "找到的最小出錯輸入")
	draftJudge("stress-cut-short", "搜索停止前找到的最小出错输入", "搜尋停止前找到的最小出錯輸入")
	draftJudge("stress-unsteady", "结果不稳定：程序在这份输入上出错一次，再运行时却通过了", "結果不穩定：程式在這份輸入上出錯一次，再執行時卻通過了")
	draftJudge("stress-long-input", "程序在一份有 {0} 组数据的输入上太慢，这份输入的开头是", "程式在一份有 {0} 組資料的輸入上太慢，這份輸入的開頭是")
	draftJudge("stress-also-slow", "此外，它在更难的输入上太慢。", "此外，它在更難的輸入上太慢。")
	draftJudge("stress-also-slow-above", "此外，步数上限超过 {0} 时它太慢；Sicily 1150 的上限不超过这个数。", "此外，步數上限超過 {0} 時它太慢；Sicily 1150 的上限不超過這個數。")
	draftJudge("stress-also-memory", "此外，它在更难的输入上会用尽内存。", "此外，它在更難的輸入上會用盡記憶體。")
	draftJudge("stress-near-memory", "它可能已接近内存上限。", "它可能已接近記憶體上限。")
	draftJudge("stress-no-cause", "从这样的答案无法判断原因。请检查未初始化的变量、越界的下标，以及是否用到了时间或随机数。", "從這樣的答案無法判斷原因。請檢查未初始化的變數、越界的索引，以及是否用到了時間或亂數。")
	draftJudge("stress-together", "只有这几组放在一起时它才出错。请检查是否读入了每一组，以及各组之间保留或输出了什么。", "只有這幾組放在一起時它才出錯。請檢查是否讀入了每一組，以及各組之間保留或輸出了什麼。")
	draftJudge("stress-each-alone", "只有这几组放在一起时它才出错，每一组单独测试都能通过。", "只有這幾組放在一起時它才出錯，每一組單獨測試都能通過。")
	draftJudge("stress-passes-1150", "它能通过步数上限不超过 {0} 的 Sicily 1150：{1} 组这样的数据全部按时答对。", "它能通過步數上限不超過 {0} 的 Sicily 1150：{1} 組這樣的資料全部按時答對。")

	// How a program's cost grows.
	draftJudge("growth-reach", "它最多能处理最少 {0} 步的数据，一组用时 {1}，内存 {2}。", "它最多能處理最少 {0} 步的資料，一組用時 {1}，記憶體 {2}。")
	draftJudge("growth-per-case", "用时与数据组数成正比，每组约 {0}。", "用時與資料組數成正比，每組約 {0}。")
	draftJudge("growth-time", "每多一步，用时约为原来的 {0} 倍。", "每多一步，用時約為原來的 {0} 倍。")
	draftJudge("growth-memory", "每多一步，内存约为原来的 {0} 倍。", "每多一步，記憶體約為原來的 {0} 倍。")
	draftJudge("growth-not-even-one", "连一组只需 1 步的数据它也算不完。", "連一組只需 1 步的資料它也算不完。")
	draftJudge("pattern-no-visited-set", "搜索没有判重", "搜尋沒有判重")
	draftJudge("advice-no-visited-set", "记下到过的每个状态，不要从同一个状态再次展开。", "記下到過的每個狀態，不要從同一個狀態再次展開。")
	draftJudge("pattern-revisits", "搜索重复遇到同一状态，或者在列表中逐个查找到过的状态", "搜尋重複遇到同一狀態，或者在串列中逐個尋找到過的狀態")
	draftJudge("advice-revisits", "把到过的状态放进哈希集合，或按排名存入数组。", "把到過的狀態放進雜湊集合，或按排名存入陣列。")
	draftJudge("pattern-slow-steps", "搜索方法正确，但处理每个状态太慢", "搜尋方法正確，但處理每個狀態太慢")
	draftJudge("advice-slow-steps", "用一个整数或短字符串表示状态，只记录父状态，不保存整个操作序列。", "用一個整數或短字串表示狀態，只記錄父狀態，不儲存整個操作序列。")
	draftJudge("pattern-search-per-case", "每组数据都重新搜索一次", "每組資料都重新搜尋一次")
	draftJudge("advice-search-per-case", "在第一组之前只搜索一次，之后每个答案都从这张表里查。", "在第一組之前只搜尋一次，之後每個答案都從這張表裡查。")
	draftJudge("pattern-never-ends", "程序永不结束，或者在给出第一个答案之前太慢", "程式永不結束，或者在給出第一個答案之前太慢")
	draftJudge("advice-never-ends", "先确认它在输入结束时会停下，再测一测预处理的用时。", "先確認它在輸入結束時會停下，再測一測預處理的用時。")
}
