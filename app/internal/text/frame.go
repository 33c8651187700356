package text

// The frame around every page, and words that pages share.
var (
	AppName      = Sentence{"Magic Board", "魔板", "魔板"}
	PagesLabel   = Sentence{"Pages", "页面", "頁面"}
	BoardTab     = Sentence{"Board", "魔板", "魔板"}
	DailyTab     = Sentence{"Daily", "每日", "每日"}
	OpenFullPage = Sentence{"Open in Magic Board", "在魔板网站中打开", "在魔板網站中開啟"}
	sentences    = Sentence{"{0} {1}", "{0}{1}", "{0}{1}"}
	RelabelTab   = Sentence{"Relabel", "换数", "換數"}
	ContestTab   = Sentence{"Contest", "竞赛", "競賽"}
	ExploreTab   = Sentence{"Explore", "探索", "探索"}
	ResultsTab   = Sentence{"My results", "我的成绩", "我的成績"}
	LanguageMenu = Sentence{"Language", "语言", "語言"}
	Dismiss      = Sentence{"Dismiss", "关闭", "關閉"}
	Cancel       = Sentence{"Cancel", "取消", "取消"}
	UpdateReady  = Sentence{"A new version is ready.", "新版本已就绪。", "新版本已就緒。"}
	Reload       = Sentence{"Reload", "重新加载", "重新載入"}
	NotSaving    = Sentence{
		"Not saving: this browser's storage is blocked or full. You can still play.",
		"未能保存：浏览器存储被禁用或已满。仍可继续游戏。",
		"未能儲存：瀏覽器儲存空間被停用或已滿。仍可繼續遊戲。"}

	Start        = Sentence{"Start", "初始状态", "初始狀態"}
	Goal         = Sentence{"Goal", "目标状态", "目標狀態"}
	Moves        = Sentence{"Moves", "步数", "步數"}
	Par          = Sentence{"Par", "最少", "最少"}
	MoveNamed    = Sentence{"Move {0}", "操作 {0}", "操作 {0}"}
	RelabelStep  = Sentence{"Every {0} becomes {1}", "所有 {0} 变成 {1}", "所有 {0} 變成 {1}"}
	editStep     = Sentence{"Digit #{0} becomes {1}", "第 {0} 位变成 {1}", "第 {0} 位變成 {1}"}
	All          = Sentence{"All", "全部", "全部"}
	MovesCounted = Sentence{"{0} {0|move|moves}", "{0} 步", "{0} 步"}
	Labelled     = Sentence{"{0}: {1}", "{0}：{1}", "{0}：{1}"}
	PreviousPage = Sentence{"Previous page", "上一页", "上一頁"}
	NextPage     = Sentence{"Next page", "下一页", "下一頁"}
	PageOf       = Sentence{"Page {0} of {1}", "第 {0} 页，共 {1} 页", "第 {0} 頁，共 {1} 頁"}
	Play         = Sentence{"Play", "播放", "播放"}
	Pause        = Sentence{"Pause", "暂停", "暫停"}
	StepBack     = Sentence{"Step back", "上一步", "上一步"}
	StepForward  = Sentence{"Step forward", "下一步", "下一步"}

	Easy   = Sentence{"Easy", "简单", "簡單"}
	Medium = Sentence{"Medium", "中等", "中等"}
	Hard   = Sentence{"Hard", "困难", "困難"}
	Expert = Sentence{"Expert", "专家", "專家"}

	// Levels is indexed by game.Level.
	Levels = [...]*Sentence{&Easy, &Medium, &Hard, &Expert}

	classicBoard = Sentence{"Classic 2×4", "经典 2×4", "經典 2×4"}
	sicilyBoard  = Sentence{"Sicily 1515", "Sicily 1515", "Sicily 1515"}
	customBoard  = Sentence{"Custom {0}", "自定义 {0}", "自訂 {0}"}
)

// Copying.
var (
	Copied     = Sentence{"Copied.", "已复制。", "已複製。"}
	CopyByHand = Sentence{
		"The browser would not copy it. Copy it from here:",
		"浏览器不允许自动复制，请从这里手动复制：",
		"瀏覽器不允許自動複製，請從這裡手動複製："}
)
