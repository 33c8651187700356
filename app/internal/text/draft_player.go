package text

func init() {
	reword(DailyLate, "Played late ({0}), it earns no day.", "补做 {0} 的题目，不计入连续天数。", "補做 {0} 的題目，不計入連續天數。")
	reword(TilesSetupHelp, "Type or paste the tiles, or pick two tiles to swap them.", "输入或粘贴方块，也可以点击两个方块来交换。", "輸入或貼上方塊，也可以點擊兩個方塊來交換。")
}
