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

func init() {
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
