package text

import (
	"strconv"

	"magicboard/solver/board"
)

// Why the method takes a step. The values are its tiles.
var (
	MethodSideBySide = Sentence{
		"Partners {0} and {1} are side by side. B until they are in the middle, then C.",
		"搭档 {0} 和 {1} 左右相邻。按 B 把它们移到中间，再按 C。",
		"搭檔 {0} 和 {1} 左右相鄰。按 B 把它們移到中間，再按 C。"}
	MethodKnightsMove = Sentence{
		"Partners {0} and {1} are a knight's move apart. CC puts them side by side.",
		"搭档 {0} 和 {1} 成“日”字。按 CC 让它们左右相邻。",
		"搭檔 {0} 和 {1} 成「日」字。按 CC 讓它們左右相鄰。"}
	MethodUnpaired = Sentence{
		"{0} and {1} are not partners. B until their column is at the right edge, then flip: CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C.",
		"{0} 和 {1} 不是搭档。按 B 把这一列移到最右边，再翻转：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。",
		"{0} 和 {1} 不是搭檔。按 B 把這一欄移到最右邊，再翻轉：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。"}
	MethodCrowded = Sentence{
		"The columns of {0} and {1} must not touch. B until just one is in the middle, then CC.",
		"{0} 和 {1} 所在的列不能相邻。按 B 直到只有一个在中间，再按 CC。",
		"{0} 和 {1} 所在的欄不能相鄰。按 B 直到只有一個在中間，再按 CC。"}
	MethodOddColumn = Sentence{
		"Only the column of {0} and {1} is that way up. B until it is at the right edge, then flip: CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C.",
		"只有 {0} 和 {1} 这一列朝向不同。按 B 把它移到最右边，再翻转：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。",
		"只有 {0} 和 {1} 這一欄朝向不同。按 B 把它移到最右邊，再翻轉：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。"}
	MethodTwoAndTwo = Sentence{
		"Two columns are one way up and two the other. Flip, to leave one odd column: CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C.",
		"两列朝上，两列朝下。翻转一次，就只剩一列朝向不同：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。",
		"兩欄朝上，兩欄朝下。翻轉一次，就只剩一欄朝向不同：CBC\u00a0BBB\u00a0CBC\u00a0BBB\u00a0C。"}
	MethodBackwards = Sentence{
		"{0}, {1}, {2}, {3} run from right to left. Reverse them: CC BB CC.",
		"{0}、{1}、{2}、{3} 是从右往左排的。把它们倒序：CC BB CC。",
		"{0}、{1}、{2}、{3} 是從右往左排的。把它們倒序：CC BB CC。"}
	MethodOnlyGrip = Sentence{
		"Nearly there. Bring {0} to the top left with A and B.",
		"快完成了。用 A 和 B 把 {0} 移到左上角。",
		"快完成了。用 A 和 B 把 {0} 移到左上角。"}
)

var methodReasons = [...]*Sentence{
	board.SideBySide: &MethodSideBySide, board.KnightsMove: &MethodKnightsMove, board.Unpaired: &MethodUnpaired,
	board.Crowded: &MethodCrowded, board.OddColumn: &MethodOddColumn, board.TwoAndTwo: &MethodTwoAndTwo,
	board.Backwards: &MethodBackwards, board.OnlyGrip: &MethodOnlyGrip,
}

// MethodReason says what there is to see before a step of the method, and what to do.
func MethodReason(step board.Step) string {
	tiles := make([]string, len(step.Tiles))
	for i, tile := range step.Tiles {
		tiles[i] = strconv.Itoa(tile)
	}
	return methodReasons[step.Reason].With(tiles...)
}
