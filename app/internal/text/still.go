//go:build !js

package text

// What the page says before the app runs, or in place of it.
var (
	appDescription = Sentence{"Eight tiles, three moves. Find the shortest way home.", "八个方块，三种操作，找出最短的还原路线。", "八個方塊，三種操作，找出最短的還原路線。"}
	stillLoading   = Sentence{"Loading…", "加载中…", "載入中…"}
	openedFromFile = Sentence{
		"A browser cannot run this page from a file. Run “make run” in the project’s folder and open the address that it prints, or put the folder on any web server.",
		"浏览器不能直接从文件运行本页面。请在项目目录中运行 make run，再打开它给出的地址；或把该目录放到任意网页服务器上。",
		"瀏覽器不能直接從檔案執行本頁面。請在專案目錄中執行 make run，再開啟它給出的網址；或把該目錄放到任意網頁伺服器上。"}
	browserTooOld = Sentence{
		"This browser is too old, or has WebAssembly switched off. Open this link in a recent Chrome, Edge, Firefox or Safari. In a chat app, choose “Open in browser” from its menu.",
		"此浏览器版本过旧或无法运行 WebAssembly。请用较新的 Chrome、Edge、Firefox 或 Safari 打开本链接。在微信等应用中，可从菜单选择“在浏览器打开”；双核浏览器请切换到极速模式。",
		"此瀏覽器版本過舊或無法執行 WebAssembly。請用較新的 Chrome、Edge、Firefox 或 Safari 開啟本連結。在通訊軟體中，可從選單選擇「以瀏覽器開啟」。"}
	loadFailed = Sentence{
		"The game could not be loaded. Check your connection and reload. If this site is yours, run “make build” first.",
		"游戏未能加载。请检查网络后重新加载。如果这是你的网站，请先运行 make build。",
		"遊戲未能載入。請檢查網路後重新載入。如果這是你的網站，請先執行 make build。"}
	loadStalled = Sentence{
		"The download has stalled. Keep waiting, or check your connection and reload.",
		"下载停住了。可以继续等待，或检查网络后重新加载。",
		"下載停住了。可以繼續等待，或檢查網路後重新載入。"}
	appStopped = Sentence{
		"The game has stopped. Your puzzle is kept in the address, so reload to carry on.",
		"游戏意外停止。当前对局保存在地址栏中，重新加载即可继续。",
		"遊戲意外停止。目前對局保存在網址列中，重新載入即可繼續。"}
)

// StillWords returns all that index.html says in one language, in the same order for each.
func StillWords(l Language) []string {
	defer Use(Current())
	Use(l)
	words := []string{MoveNamed.With("A"), MoveNamed.With("B"), MoveNamed.With("C")}
	for _, s := range []Sentence{
		AppName, BoardTab, DailyTab, LearnTab, RelabelTab, ContestTab, ExploreTab, Goal, Moves, Par,
		Undo, Redo, Restart, Hint, MethodHint, Solve, Scramble, Reload,
		stillLoading, openedFromFile, browserTooOld, loadFailed, loadStalled, appStopped,
	} {
		words = append(words, s.String())
	}
	return words
}

// InstalledApp returns what the app's manifest says in one language.
func InstalledApp(l Language) (name, description string) {
	defer Use(Current())
	Use(l)
	return AppName.String(), appDescription.String()
}
