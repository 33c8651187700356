package text

import (
	"strings"

	"magicboard/solver/variant"
)

// The editor of custom boards.
var (
	DesignBoard  = Sentence{"Design your own board", "自定义魔板", "自訂魔板"}
	StartFrom    = Sentence{"Start from", "以此为基础", "以此為基礎"}
	ChoosePreset = Sentence{"Choose…", "请选择…", "請選擇…"}
	Rows         = Sentence{"Rows", "行数", "列數"}
	Columns      = Sentence{"Columns", "列数", "欄數"}
	SolvedBoard  = Sentence{"The solved board", "基本状态", "基本狀態"}
	MoveLetter   = Sentence{"Letter", "字母", "字母"}
	AfterMove    = Sentence{"After this move", "此操作之后", "此操作之後"}
	AddMove      = Sentence{"Add a move", "添加操作", "新增操作"}
	RemoveMove   = Sentence{"Remove move {0}", "删除操作 {0}", "刪除操作 {0}"}
	BoardReach   = Sentence{"{0} of {1} boards can be reached. The farthest is {2} {2|move|moves} away.", "{1} 个状态中可到达 {0} 个，最远的需要 {2} 步。", "{1} 個狀態中可到達 {0} 個，最遠的需要 {2} 步。"}
	PlayBoard    = Sentence{"Play this board", "使用这个魔板", "使用這個魔板"}
	BoardInPlay  = Sentence{"The board in play", "当前的魔板", "目前的魔板"}
	UndoDesign   = Sentence{"Undo the last change", "撤销上一次修改", "復原上一次修改"}
	EditorHelp   = Sentence{"Up to {0} tiles. Type a board, or pick two of its tiles to swap them.", "最多 {0} 个方块。可以直接输入，也可以点选两个方块来交换。", "最多 {0} 個方塊。可以直接輸入，也可以點選兩個方塊來交換。"}

	SetAsProblem = Sentence{"Set it as a problem", "用它出题", "用它出題"}
	PackHelp     = Sentence{"This command writes a package that a judge imports: statement, tests, checker and solutions.", "这条命令会生成可导入评测系统的题目包，内含题面、测试数据、校验器和程序。", "這條命令會產生可匯入評測系統的題目包，內含題目敘述、測試資料、檢查器和程式。"}
	PackFormat   = Sentence{"Format", "格式", "格式"}
	PackTarget   = Sentence{"Judge", "评测系统", "評測系統"}
	CopyCommand  = Sentence{"Copy the command", "复制命令", "複製命令"}
	TryInContest = Sentence{"Try it in Contest", "在竞赛页试用", "在競賽頁試用"}
)

// What is wrong with a variant.
var (
	trivialBoard    = Sentence{"This is trivial: the boards are too few, or too near, to need a real search.", "过于简单：状态太少或都太近，用不着真正的搜索。", "過於簡單：狀態太少或都太近，用不著真正的搜尋。"}
	idleMove        = Sentence{"Move {0} changes nothing.", "操作 {0} 不改变任何方块。", "操作 {0} 不改變任何方塊。"}
	sameMoves       = Sentence{"Moves {0} are the same.", "操作 {0} 完全相同。", "操作 {0} 完全相同。"}
	knownBoard      = Sentence{"These are the moves of a known problem ({0}). Its solutions are published.", "这就是已有题目（{0}）的操作，其题解已经公开。", "這就是已有題目（{0}）的操作，其題解已經公開。"}
	reletteredBoard = Sentence{"These are the moves of a known problem ({0}) with the letters changed. Its solutions are published.", "这只是把已有题目（{0}）的操作换了字母，其题解已经公开。", "這只是把已有題目（{0}）的操作換了字母，其題解已經公開。"}
	rearrangedBoard = Sentence{"These are the moves of a known problem ({0}) with the places mirrored or rearranged. Its solutions are published.", "这只是把已有题目（{0}）的位置做了镜像或重排，其题解已经公开。", "這只是把已有題目（{0}）的位置做了鏡像或重排，其題解已經公開。"}
)

// VariantWarnings is [variant.Report.Warnings] in the language in use.
func VariantWarnings(r variant.Report) []string {
	var warnings []string
	if r.Trivial {
		warnings = append(warnings, trivialBoard.String())
	}
	for _, letter := range r.Idle {
		warnings = append(warnings, idleMove.With(string(letter)))
	}
	for _, letters := range r.Same {
		warnings = append(warnings, sameMoves.With(strings.Join(strings.Split(letters, ""), ", ")))
	}
	if r.Known != "" {
		known := [...]*Sentence{variant.Undisguised: &knownBoard, variant.Relettered: &reletteredBoard, variant.Rearranged: &rearrangedBoard}
		warnings = append(warnings, known[r.Disguise].With(r.Known.Spec().Judges))
	}
	return warnings
}
