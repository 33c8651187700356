package text

// A line, told in turns and partners.
var (
	ShorterLine    = draft("Shorter:", "更短的解法：", "更短的解法：")
	TellPairsOne   = draft("Pairs {0} with {1}.", "让 {0} 和 {1} 配对。", "讓 {0} 和 {1} 配對。")
	TellPairsTwo   = draft("Pairs {0} with {1}, and {2} with {3}.", "让 {0} 和 {1}、{2} 和 {3} 配对。", "讓 {0} 和 {1}、{2} 和 {3} 配對。")
	TellPartsOne   = draft("Parts {0} from {1}, for now.", "暂时拆开 {0} 和 {1}。", "暫時拆開 {0} 和 {1}。")
	TellPartsTwo   = draft("Parts {0} from {1} and {2} from {3}, for now.", "暂时拆开 {0} 和 {1}、{2} 和 {3}。", "暫時拆開 {0} 和 {1}、{2} 和 {3}。")
	TellSideBySide = draft("Puts {0} and {1} side by side.", "让 {0} 和 {1} 左右相邻。", "讓 {0} 和 {1} 左右相鄰。")
	TellSwaps      = draft("Swaps two columns, upside down.", "交换两列，并上下颠倒。", "交換兩欄，並上下顛倒。")
	TellPrepares   = draft("Gets ready for the next turn.", "为下一次转动做准备。", "為下一次轉動做準備。")
	TellLastGrip   = draft("Brings {0} to the top left.", "把 {0} 移到左上角。", "把 {0} 移到左上角。")
	TellGrip       = draft("Changes only the grip.", "只是换个握法。", "只是換個握法。")

	WhyAFirst    = draft("The right four tiles were ready to turn, but A had to come first.", "要转的四块已经就位，但应该先按 A。", "要轉的四塊已經就位，但應該先按 A。")
	WhyWrongFour = draft("C turned the wrong four. It was the turn of {0}, {1}, {2} and {3}.", "C 转错了方块。该转的是 {0}、{1}、{2}、{3}。", "C 轉錯了方塊。該轉的是 {0}、{1}、{2}、{3}。")
	WhyCWasNext  = draft("The grip was right already: C was next, not {0}.", "握法已经对了，下一步应是 C，不是 {0}。", "握法已經對了，下一步應是 C，不是 {0}。")
	WhyNoA       = draft("The rows were the right way up, so A was not needed.", "上下两行已经对了，不需要 A。", "上下兩列已經對了，不需要 A。")
	WhyNoB       = draft("The columns were in place: A was next, not B.", "各列已经就位，下一步应是 A，不是 B。", "各欄已經就位，下一步應是 A，不是 B。")
)

// A line of relabel, told by what each step is for.
var (
	TellMends   = draft("Mends {0} {0|place|places}.", "改对 {0} 位。", "改對 {0} 位。")
	TellSpoils  = draft("Mends {0} {0|place|places}, and spoils {1} for now.", "改对 {0} 位，暂时改错 {1} 位。", "改對 {0} 位，暫時改錯 {1} 位。")
	TellClears  = draft("Mends {0} {0|place|places}, and frees the digit {1}.", "改对 {0} 位，并腾出数字 {1}。", "改對 {0} 位，並騰出數字 {1}。")
	TellParks   = draft("Parks the {0}s on {1}, which is spare.", "把 {0} 暂存到备用数字 {1}。", "把 {0} 暫存到備用數字 {1}。")
	TellGivesUp = draft("Joins the {0}s to the {1}s, to move on as one.", "把 {0} 并入 {1}，之后一起换。", "把 {0} 併入 {1}，之後一起換。")
	TellEdits   = draft("Edit {0|this place|these places} by {0|itself|themselves}.", "单独修改这 {0} 位。", "單獨修改這 {0} 位。")

	WhyEdit    = draft("Changing just that one digit saves no move.", "只改这一位省不了步数。", "只改這一位省不了步數。")
	WhyMerge   = draft("The old {0}s now look like the {1}s, and no relabel can part them.", "原来的 {0} 和 {1} 混在一起，整体换数再也分不开。", "原來的 {0} 和 {1} 混在一起，整體換數再也分不開。")
	WhyRelabel = draft("That relabel saves no move.", "这次整体换数省不了步数。", "這次整體換數省不了步數。")
)
