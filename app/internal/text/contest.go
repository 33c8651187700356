package text

import (
	"strconv"
	"strings"
)

// The Contest page: its two text boxes, the format and the answer.
var (
	ContestTitle = Sentence{"Contest desk", "竞赛助手", "競賽助手"}
	ContestIntro = Sentence{
		"A judge says only “Wrong Answer”. Get the right one here, and the reason that yours is wrong.",
		"评测系统只说“答案错误”。这里给出正确答案，还告诉你错在哪里。",
		"評測系統只說「答案錯誤」。這裡給出正確答案，還告訴你錯在哪裡。"}

	ContestInput      = Sentence{"Input", "输入", "輸入"}
	ContestInputHint  = Sentence{"Paste the problem’s input, or drop a file here.", "粘贴样例输入或测试数据，也可以把文件拖到这里。", "貼上範例輸入或測試資料，也可以把檔案拖到這裡。"}
	ContestOutput     = Sentence{"Your output", "你的输出", "你的輸出"}
	ContestOutputHint = Sentence{"Paste what your program printed, for a verdict on each case.", "粘贴你的程序的输出，即可逐组评测。", "貼上你的程式的輸出，即可逐組評測。"}
	ContestOpenFile   = Sentence{"Open file", "打开文件", "開啟檔案"}
	ContestClear      = Sentence{"Clear", "清空", "清除"}
	ContestRestore    = Sentence{"Bring back my text", "恢复我的内容", "還原我的內容"}
	ContestPasted     = Sentence{"Pasted text", "粘贴的文本", "貼上的文字"}
	ContestOnlyStart  = Sentence{"Only the start is shown; all of it is read.", "只显示开头，但会读取全部内容。", "只顯示開頭，但會讀取全部內容。"}
	ContestTooLarge   = Sentence{
		"{0} is over the limit of {1}, so nothing here has changed. The magicboard command takes any size.",
		"{0} 超过了 {1} 的上限，原有内容未改动。命令行工具 magicboard 不限大小。",
		"{0} 超過了 {1} 的上限，原有內容未變動。命令列工具 magicboard 不限大小。"}
	ContestUnreadable = Sentence{"The browser could not read {0}.", "浏览器无法读取 {0}。", "瀏覽器無法讀取 {0}。"}
	ContestUnkept     = Sentence{"The browser cannot keep this text over a reload.", "刷新页面后，浏览器无法保留这份内容。", "重新整理頁面後，瀏覽器無法保留這份內容。"}
	ContestThen       = Sentence{"{0} {1}", "{0}{1}", "{0}{1}"}
	contestBytes      = Sentence{"{0} {0|byte|bytes}", "{0} 字节", "{0} 位元組"}

	ContestExample    = Sentence{"Try an example", "试试样例输入", "試試範例輸入"}
	ContestStrict     = Sentence{"Strict: white space must match byte for byte", "严格比较：空白也须逐字节相同", "嚴格比對：空白也須逐位元組相同"}
	ContestTryMistake = Sentence{"Try a wrong output", "试试错误的输出", "試試錯誤的輸出"}

	ContestFormat      = Sentence{"Format", "格式", "格式"}
	ContestDetect      = Sentence{"Detect from the input", "根据输入自动识别", "根據輸入自動辨識"}
	ContestDetected    = Sentence{"Detected: {0}", "已识别：{0}", "已辨識：{0}"}
	ContestAlike       = Sentence{"The same input also fits:", "同样的输入也符合：", "同樣的輸入也符合："}
	ContestLikely      = Sentence{"This input looks more like:", "这份输入更像是：", "這份輸入更像是："}
	ContestAmbiguous   = Sentence{"Which of these is it?", "是下面哪一种？", "是下面哪一種？"}
	ContestReadAs      = Sentence{"Read as {0}", "按 {0} 读取", "按 {0} 讀取"}
	ContestTileOrder   = Sentence{"Input order", "输入顺序", "輸入順序"}
	ContestFormatsNote = Sentence{
		"The formats were read from stored statements and accepted solutions, not from the live judges.",
		"这些格式整理自存档的题面和已通过的代码，未在各评测系统上实测。",
		"這些格式整理自存檔的題目敘述和已通過的程式，未在各評測系統上實測。"}

	ContestBoard          = Sentence{"Board", "魔板", "魔板"}
	ContestOwnBoard       = Sentence{"The judge’s own", "原题的魔板", "原題的魔板"}
	ContestCustomBoard    = Sentence{"A variant of mine", "我自己的变体", "我自己的變體"}
	ContestDefinition     = Sentence{"Definition", "定义", "定義"}
	ContestDefinitionHelp = Sentence{
		"The grid, the solved board, then each move’s letter and what it makes of that board. The editor on the Board page writes this for you.",
		"依次写出行列数、基本状态，以及每个操作的字母和它作用于基本状态的结果。魔板页面的编辑器可以替你写好。",
		"依序寫出尺寸、基本狀態，以及每個操作的字母和它作用於基本狀態的結果。魔板頁面的編輯器可以替你寫好。"}
	ContestSolved = Sentence{"Solved", "基本状态", "基本狀態"}
	ContestAfter  = Sentence{"After {0}", "操作 {0} 后", "操作 {0} 後"}

	ContestAnswer        = Sentence{"Answer", "答案", "答案"}
	ContestAnswerHint    = Sentence{"What the judge expects appears here.", "评测系统期望的输出会显示在这里。", "評測系統預期的輸出會顯示在這裡。"}
	ContestAnswered      = Sentence{"{0} {0|case|cases} answered.", "已解答 {0} 组数据。", "已解答 {0} 組資料。"}
	ContestAnsweredSome  = Sentence{"Only the {0} {0|case|cases} before the fault {0|is|are} answered.", "只解答了出错位置之前的 {0} 组数据。", "只解答了出錯位置之前的 {0} 組資料。"}
	ContestAnswerCut     = Sentence{"Only the start is shown; Copy and Download give it all.", "只显示开头；复制和下载得到的是全部内容。", "只顯示開頭；複製和下載得到的是全部內容。"}
	ContestCopy          = Sentence{"Copy", "复制", "複製"}
	ContestDownload      = Sentence{"Download", "下载", "下載"}
	ContestDownloadInput = Sentence{"Download input", "下载输入", "下載輸入"}
	ContestCopyRefused   = Sentence{"The browser would not copy it. Download it instead.", "浏览器不允许复制，请改用下载。", "瀏覽器不允許複製，請改用下載。"}
)

// The Contest page: long work.
var (
	ContestAnswering  = Sentence{"Answering: {0} cases so far", "正在解答：已完成 {0} 组", "正在解答：已完成 {0} 組"}
	ContestChecking   = Sentence{"Checking: {0} cases so far", "正在评测：已完成 {0} 组", "正在評測：已完成 {0} 組"}
	ContestTurning    = Sentence{"Finding the page: {0} cases so far", "正在查找这一页：已读取 {0} 组", "正在尋找這一頁：已讀取 {0} 組"}
	ContestGenerating = Sentence{"Generating…", "正在生成…", "正在產生…"}
	ContestWorking    = Sentence{"Working. This may take a while.", "正在处理，可能需要一些时间。", "正在處理，可能需要一些時間。"}
	ContestStopped    = Sentence{"Cancelled. Your text is still here.", "已取消。你的内容仍然保留。", "已取消。你的內容仍然保留。"}
	ContestStartAgain = Sentence{"Start again", "重新开始", "重新開始"}
)

// The Contest page: verdicts and cases.
var (
	ContestCases      = Sentence{"Cases", "各组数据", "各組資料"}
	ContestVerdicts   = Sentence{"Verdicts", "评测结果", "評測結果"}
	ContestAllRight   = Sentence{"Accepted: {0} of {0} right.", "全部通过：{0} 组都正确。", "全部通過：{0} 組都正確。"}
	ContestSomeRight  = Sentence{"Not accepted: {0} of {1} right.", "未通过：{0}/{1} 组正确。", "未通過：{0}/{1} 組正確。"}
	ContestTooMuch    = Sentence{"Not accepted: every answer is right, but more output follows.", "未通过：答案都正确，但后面还有多余的输出。", "未通過：答案都正確，但後面還有多餘的輸出。"}
	ContestRightSoFar = Sentence{"Unfinished: {0} of {1} right before the fault.", "未评测完：出错位置之前的 {1} 组中有 {0} 组正确。", "未評測完：出錯位置之前的 {1} 組中有 {0} 組正確。"}
	ContestExplains   = Sentence{"it explains {0} of your answers", "可以解释你的 {0} 个答案", "可以解釋你的 {0} 個答案"}
	ContestReadMore   = Sentence{"Read about this in the editorial", "阅读题解中的相关说明", "閱讀題解中的相關說明"}

	ContestShow       = Sentence{"Cases to show", "显示哪些数据", "顯示哪些資料"}
	ContestNotRight   = Sentence{"Not right", "未通过", "未通過"}
	ContestGoTo       = Sentence{"Go to case", "跳到第几组", "跳到第幾組"}
	ContestCase       = Sentence{"Case {0}", "第 {0} 组", "第 {0} 組"}
	ContestAtEnd      = Sentence{"After the last case", "最后一组之后", "最後一組之後"}
	ContestFromLine   = Sentence{"{0}, line {1}", "{0}，第 {1} 行", "{0}，第 {1} 行"}
	ContestOurAnswer  = Sentence{"Right answer", "正确答案", "正確答案"}
	ContestReached    = Sentence{"You reach", "你得到的状态", "你得到的狀態"}
	ContestWatch      = Sentence{"Watch my moves", "回放我的操作", "重播我的操作"}
	ContestOpenCase   = Sentence{"Play it", "去玩这一组", "去玩這一組"}
	ContestUnplayable = Sentence{"Too long to play", "太长，无法试玩", "太長，無法試玩"}
	ContestNothing    = Sentence{"nothing", "无", "無"}
	ContestEmptyLine  = Sentence{"an empty line", "空行", "空行"}
	ContestMarks      = Sentence{"· is a space, → a tab, ↵ a line break.", "· 表示空格，→ 表示制表符，↵ 表示换行。", "· 表示空格，→ 表示定位字元，↵ 表示換行。"}
	ContestSpace      = Sentence{"space", "空格", "空格"}
	ContestTabKey     = Sentence{"tab", "制表符", "定位字元"}
	ContestLineBreak  = Sentence{"line break", "换行", "換行"}
)

// The Contest page: the generator.
var (
	ContestGenerator     = Sentence{"Generate a test file", "生成测试数据", "產生測試資料"}
	ContestGeneratorHelp = Sentence{
		"The cases that break typical solutions come first, then random ones. One seed always gives the same file.",
		"先给出容易卡掉常见写法的数据，再给出随机数据。种子相同，文件就相同。",
		"先給出容易卡掉常見寫法的資料，再給出隨機資料。種子相同，檔案就相同。"}
	ContestOneCase = Sentence{
		"A file in this format holds one case. Seeds 1, 2, 3 and so on give the awkward ones in turn.",
		"这种格式每个文件只有一组数据。种子 1、2、3……依次给出各种易错数据。",
		"這種格式每個檔案只有一組資料。種子 1、2、3……依次給出各種易錯資料。"}
	ContestGeneratesFor = Sentence{"The file is for {0}. Choose another under Format.", "生成 {0} 格式的文件。可在“格式”中更换。", "產生 {0} 格式的檔案。可在「格式」中更換。"}
	ContestNoFormat     = Sentence{"First choose a format and a board that go together.", "请先选择相互匹配的格式和魔板。", "請先選擇彼此相容的格式和魔板。"}
	ContestCaseCount    = Sentence{"Number of cases", "数据组数", "資料組數"}
	ContestSeed         = Sentence{"Seed", "随机种子", "亂數種子"}
	ContestSmallLimits  = Sentence{"N at most {0}, as in Sicily 1150", "N 不超过 {0}（同 Sicily 1150）", "N 不超過 {0}（同 Sicily 1150）"}
	ContestGenerate     = Sentence{"Generate", "生成", "產生"}
	ContestBadCount     = Sentence{"The number of cases is a whole number, 1 or more.", "数据组数应为正整数。", "資料組數應為正整數。"}
	ContestBadSeed      = Sentence{"The seed is a whole number of up to 19 digits.", "随机种子应为不超过 19 位的非负整数。", "亂數種子應為不超過 19 位的非負整數。"}
	ContestTooMany      = Sentence{
		"So many cases would be over the limit of {0}. Ask for fewer, or use the magicboard command.",
		"这么多组数据会超过 {0} 的上限。请减少组数，或使用命令行工具 magicboard。",
		"這麼多組資料會超過 {0} 的上限。請減少組數，或使用命令列工具 magicboard。"}
)

// The Contest page: the command line.
var (
	ContestProgram     = Sentence{"Test your program itself", "直接测试你的程序（对拍）", "直接測試你的程式（對拍）"}
	ContestProgramHelp = Sentence{
		"On your own computer, this command builds your program and runs it until it fails. It shows the smallest failing input and the cause, and helps with code that is too slow.",
		"在你自己的电脑上，这条命令会编译并反复运行你的程序，直到它出错，然后给出最小的出错输入和原因；程序太慢时也会给出建议。",
		"在你自己的電腦上，這個命令會編譯並反覆執行你的程式，直到它出錯，然後給出最小的出錯輸入和原因；程式太慢時也會給出建議。"}
	ContestCopyCommand = Sentence{"Copy the command", "将命令复制到剪贴板", "將命令複製到剪貼簿"}
	ContestBuildIt     = Sentence{"To get the command, run this in the project’s source: {0}", "要获得这个命令，请在项目源码目录中运行：{0}", "要取得這個命令，請在專案原始碼目錄中執行：{0}"}
	ContestDownloads   = Sentence{"Get the command. It needs no installing.", "下载命令行工具，无需安装。", "下載命令列工具，無需安裝。"}
	ContestChecksums   = Sentence{"Checksums", "校验和", "檢查碼"}
	ContestNotices     = Sentence{"Licence notices", "许可声明", "授權聲明"}
)

// ContestSize words a size in bytes. It rounds up, so that a file just over a
// limit does not look equal to it.
func ContestSize(size int) string {
	unit, name := 1<<20, " MiB"
	switch {
	case size < 1<<10:
		return contestBytes.Of(size)
	case size < 1<<20:
		unit, name = 1<<10, " KiB"
	}
	tenths := (size*10 + unit - 1) / unit
	return strings.TrimSuffix(Number(tenths/10)+"."+strconv.Itoa(tenths%10), ".0") + name
}
