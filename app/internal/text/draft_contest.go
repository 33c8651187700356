package text

// The Contest page.
var (
	ContestEditorial   = draft("Read the editorial", "阅读题解", "閱讀題解")
	ContestJudge       = draft("Judge", "评测系统", "評測系統")
	ContestChooseJudge = draft("Choose the judge…", "请选择评测系统…", "請選擇評測系統…")
	ContestJudgeFirst  = draft("Choose the judge first: each has its own input and output.", "请先选择评测系统：各家的输入输出格式不同。", "請先選擇評測系統：各家的輸入輸出格式不同。")
	ContestSource      = draft("Your program", "你的程序", "你的程式")
	ContestSourceHint  = draft("Paste the C or C++ source, or drop its file here.", "粘贴 C 或 C++ 源代码，或把文件拖到这里。", "貼上 C 或 C++ 原始碼，或把檔案拖到這裡。")
	ContestSteps       = draft("Any language, or an input of your own", "其他语言，或用你自己的输入", "其他語言，或用你自己的輸入")
	ContestStepJudge   = draft("Choose the judge", "选择评测系统", "選擇評測系統")
	ContestStepCopy    = draft("Run your program on a few cases", "用几组数据运行你的程序", "用幾組資料執行你的程式")
	ContestStepPaste   = draft("Paste what came out", "粘贴运行结果", "貼上執行結果")
	ContestCopyFew     = draft("Copy a few cases", "复制几组数据", "複製幾組資料")
	ContestRightFor    = draft("Right for {0}: {1} of {1}.", "按 {0} 评测，{1} 组都正确。", "按 {0} 評測，{1} 組都正確。")
	ContestNotRightFor = draft("The input also fits {0}, where this output would not be accepted. If that is your judge, choose it to see why.",
		"这份输入也符合 {0}，但这份输出在那里不能通过。如果你用的是它，请选择它来查看原因。",
		"這份輸入也符合 {0}，但這份輸出在那裡不能通過。如果你用的是它，請選擇它來查看原因。")
)

// Testing a program.
var (
	TestTitle  = draft("Test a C or C++ program", "测试 C 或 C++ 程序", "測試 C 或 C++ 程式")
	TestButton = draft("Test my program", "测试我的程序", "測試我的程式")
	TestAbout  = draft("Your program is built and run here, in your browser, on cases that break typical solutions. If it fails, you get the smallest failing input and the cause. Nothing is sent anywhere.",
		"你的程序就在浏览器里编译，并用容易让常见解法出错的数据来运行。如果出错，会给出最小的出错输入和原因。代码不会发送到任何地方。",
		"你的程式就在瀏覽器裡編譯，並用容易讓常見解法出錯的資料來執行。如果出錯，會給出最小的出錯輸入和原因。程式碼不會傳送到任何地方。")
	TestLimits   = draft("A run is stopped after {0} seconds, or at {1} MB.", "每次运行最多 {0} 秒、{1} MB。", "每次執行最多 {0} 秒、{1} MB。")
	TestDownload = draft("The first time, this downloads a compiler ({0}) from this site.",
		"第一次使用时会从本站下载编译器（{0}），之后不必再下载。", "第一次使用時會從本站下載編譯器（{0}），之後不必再下載。")
	TestSourceFirst = draft("Paste your program first, or open its file.", "请先粘贴你的程序，或打开它的文件。", "請先貼上你的程式，或開啟它的檔案。")
	TestNoCompiler  = draft("This copy of the site has no compiler, so it cannot run your program. There are two other ways to find the bug.",
		"本站没有附带编译器，无法运行你的程序。还有两种办法可以找出错误。", "本站沒有附帶編譯器，無法執行你的程式。還有兩種辦法可以找出錯誤。")
	TestToSteps       = draft("Run it yourself, in three steps", "自己运行，只需三步", "自己執行，只需三步")
	TestToCommand     = draft("Use the command line", "使用命令行", "使用命令列")
	TestOtherLanguage = draft("This does not look like C or C++, which are all that the page can build.",
		"这看起来不是 C 或 C++，而本页只能编译这两种语言。", "這看起來不是 C 或 C++，而本頁只能編譯這兩種語言。")
	TestOtherLanguageHere = draft("This looks like a program, in a language that the page cannot run. Copy a few cases, run it on them yourself, and paste what it prints.",
		"这看起来是一个程序，但本页无法运行这种语言。请复制几组数据，自己运行它，再把输出粘贴过来。",
		"這看起來是一個程式，但本頁無法執行這種語言。請複製幾組資料，自己執行它，再把輸出貼過來。")
	TestMisplaced = draft("This looks like a C or C++ program.", "这看起来是一个 C 或 C++ 程序。", "這看起來是一個 C 或 C++ 程式。")
	TestIt        = draft("Test it as my program", "把它当作我的程序来测试", "把它當作我的程式來測試")
	TryOnceMore   = draft("Try again", "再试一次", "再試一次")
	TestOutdated  = draft("The program or the judge has changed since this test.", "这次测试之后，程序或评测系统已有改动。", "這次測試之後，程式或評測系統已有變動。")
	TestCopyInput = draft("Copy this input", "复制这份输入", "複製這份輸入")
	TestLine      = draft("Line {0}", "第 {0} 行", "第 {0} 行")
	TestError     = draft("Error:", "错误：", "錯誤：")
	TestWarning   = draft("Warning:", "警告：", "警告：")
	TestStderr    = draft("What it wrote to standard error", "它写到标准错误的内容", "它寫到標準錯誤的內容")
	TestGrowth    = draft("How its time grows", "用时如何增长", "用時如何增長")

	TestAllMessages = draft("All that the compiler said", "编译器的全部信息", "編譯器的全部訊息")

	stageDownloading = draft("Downloading: {0} of {1}", "正在下载：{0} / {1}", "正在下載：{0} / {1}")
	stageStarting    = draft("Getting ready…", "正在准备…", "正在準備…")
	stageBuilding    = draft("Building your program…", "正在编译你的程序…", "正在編譯你的程式…")
	stageTesting     = draft("Testing…", "正在测试…", "正在測試…")
	stageMarking     = draft("Marked {0} of {1}", "已评 {0} 人，共 {1} 人", "已評 {0} 人，共 {1} 人")

	verdictRight       = draft("Right", "正确", "正確")
	verdictWhiteSpace  = draft("White space differs", "格式错误", "格式錯誤")
	verdictWrong       = draft("Wrong answer", "答案错误", "答案錯誤")
	verdictCrash       = draft("Crash", "运行错误", "執行錯誤")
	verdictHang        = draft("Too slow", "运行超时", "執行逾時")
	verdictMemory      = draft("Too much memory", "内存超限", "記憶體超限")
	verdictFlood       = draft("Too much output", "输出超限", "輸出超限")
	verdictUnsteady    = draft("Fails now and then", "时对时错", "時對時錯")
	verdictBuildFailed = draft("Does not build", "编译错误", "編譯錯誤")
	verdictNotRun      = draft("Not judged", "未评测", "未評測")
)

// Marking a class.
var (
	ClassTitle = draft("Mark a class", "批改全班作业", "批改全班作業")
	ClassIntro = draft("Every student gets a mark, a cause and a report. Their programs run inside this page, and nothing is sent anywhere.",
		"每位学生都会得到分数、出错原因和一份报告。程序只在本页内运行，不会发送到任何地方。",
		"每位學生都會得到分數、出錯原因和一份報告。程式只在本頁內執行，不會傳送到任何地方。")
	ClassToStudent = draft("Test one program", "测试单个程序", "測試單一程式")
	ClassDrop      = draft("Drop the zip here, just as Moodle or Canvas gave it to you.", "把 Moodle 或 Canvas 导出的 zip 文件原样拖到这里。", "把 Moodle 或 Canvas 匯出的 zip 檔原樣拖到這裡。")
	ClassOpen      = draft("Open the zip", "打开 zip 文件", "開啟 zip 檔")
	ClassMark      = draft("Mark {0}", "批改 {0}", "批改 {0}")
	ClassAbout     = draft("The page marks C and C++. A program in another language gets a row that says so, and no mark.",
		"本页只批改 C 和 C++。其他语言的程序会在表中注明，不给分数。", "本頁只批改 C 和 C++。其他語言的程式會在表中註明，不給分數。")
	ClassSeed    = draft("Seed, only to repeat an earlier marking", "种子（仅在重复以前的批改时填写）", "種子（僅在重複以前的批改時填寫）")
	ClassSeedWas = draft("The seed was {0}. It makes the same tests again, so keep it from the students.",
		"本次的种子是 {0}。用它可以再生成相同的测试数据，请勿告诉学生。", "本次的種子是 {0}。用它可以再產生相同的測試資料，請勿告訴學生。")
	ClassNoCompiler = draft("This copy of the site has no compiler, so it cannot mark a class. The command line can.",
		"本站没有附带编译器，无法批改作业。可以改用命令行。", "本站沒有附帶編譯器，無法批改作業。可以改用命令列。")
	ClassCommandHelp = draft("On Linux, this command marks Python, Java, Go and Pascal too, with your own compilers.",
		"在 Linux 上，这条命令会用你自己的编译器批改，还支持 Python、Java、Go 和 Pascal。",
		"在 Linux 上，這個命令會用你自己的編譯器批改，還支援 Python、Java、Go 和 Pascal。")
	ClassStop      = draft("Stop", "停止", "停止")
	ClassStopping  = draft("Stopping, and keeping the rows so far…", "正在停止，已批改的部分会保留…", "正在停止，已批改的部分會保留…")
	ClassCancelled = draft("Stopped before anyone was marked.", "已停止，还没有批改任何人。", "已停止，還沒有批改任何人。")
	ClassPartial   = draft("The marking ended early, so this is only a part of the class.", "批改提前结束，这里只有部分学生。", "批改提前結束，這裡只有部分學生。")
	ClassSummary   = draft("{0} {0|student|students}, {1} right.", "共 {0} 人，{1} 人正确。", "共 {0} 人，{1} 人正確。")
	ClassUnmarked  = draft("{0} {0|has|have} no mark, and {0|needs|need} a look from you.", "{0} 人没有分数，需要你亲自查看。", "{0} 人沒有分數，需要你親自查看。")
	ClassOther     = draft("Show the other marks, of {0}", "查看另一份成绩（{0}）", "查看另一份成績（{0}）")
	ClassMarkRule  = draft("A mark is the share of the tests that were passed, out of 100. A test can hold many cases, and all must be right.",
		"分数是通过的测试点所占的比例，满分 100。一个测试点可以含多组数据，须全部正确才算通过。",
		"分數是通過的測試點所佔的比例，滿分 100。一個測試點可以含多組資料，須全部正確才算通過。")
	ClassCSV        = draft("Download the CSV", "下载 CSV", "下載 CSV")
	ClassReports    = draft("Download the reports", "下载全部报告", "下載全部報告")
	ClassReport     = draft("Report", "报告", "報告")
	ClassStudent    = draft("Student", "学生", "學生")
	ClassMarkColumn = draft("Mark", "分数", "分數")
	ClassVerdict    = draft("Verdict", "结果", "結果")
	ClassWhy        = draft("Cause and notes", "原因与备注", "原因與備註")
	ClassCases      = draft("{0} of {1} cases", "{1} 组中对 {0} 组", "{1} 組中對 {0} 組")
)

// A board's package.
var (
	PackDownload  = draft("Download the package", "下载题目包", "下載題目包")
	PackFetches   = draft("The first time, this downloads {0} from this site.", "第一次使用时会从本站下载 {0}。", "第一次使用時會從本站下載 {0}。")
	PackLicense   = draft("Licence", "许可协议", "授權條款")
	PackNoLicense = draft("None stated", "不声明", "不聲明")
	PackOwner     = draft("Owner of the rights", "版权所有者", "著作權人")
	PackOwnerLack = draft("This licence needs the name of the owner.", "这种许可协议需要填写版权所有者。", "這種授權條款需要填寫著作權人。")
	PackByCommand = draft("This copy of the site cannot make the package. This command writes it:", "本站无法生成题目包。可以用这条命令生成：", "本站無法產生題目包。可以用這個命令產生：")
)

func init() {
	reword(ContestBadSeed, "The seed is a whole number, such as 7.", "种子须为整数，例如 7。", "種子須為整數，例如 7。")
	reword(PackHelp, "A package is what a judge imports: statement, secret tests, checker and solutions.",
		"题目包可直接导入评测系统，内含题面、保密的测试数据、校验器和程序。",
		"題目包可直接匯入評測系統，內含題目敘述、保密的測試資料、檢查器和程式。")
	reword(ContestTitle, "Find your bug", "找出程序的错误", "找出程式的錯誤")
	reword(ContestIntro, "A judge says only “Wrong Answer”. Here you get the case that fails, and the reason.",
		"评测系统只说“答案错误”。这里告诉你哪组数据出错，以及为什么。",
		"評測系統只說「答案錯誤」。這裡告訴你哪組資料出錯，以及為什麼。")
	reword(ContestInputHint, "The cases appear here. You can also paste an input, or drop its file.",
		"数据会显示在这里。你也可以粘贴输入，或把文件拖到这里。",
		"資料會顯示在這裡。你也可以貼上輸入，或把檔案拖到這裡。")
	reword(ContestGeneratesFor, "The file is for {0}. Choose another judge above.", "生成 {0} 的测试文件。可在上方更换评测系统。", "產生 {0} 的測試檔案。可在上方更換評測系統。")
	reword(ContestProgram, "On your own computer", "在你自己的电脑上", "在你自己的電腦上")
	reword(ContestProgramHelp, "This command tests a program in C, C++, Python, Java, Go or Pascal with your own compiler, and shows the smallest failing input and the cause.",
		"这条命令用你自己的编译器测试（对拍）C、C++、Python、Java、Go 或 Pascal 程序，并给出最小的出错输入和原因。",
		"這個命令用你自己的編譯器測試（對拍）C、C++、Python、Java、Go 或 Pascal 程式，並給出最小的出錯輸入和原因。")
}
