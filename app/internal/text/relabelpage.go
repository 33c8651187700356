package text

// The Relabel page.
var (
	RelabelWelcome  = Sentence{"Scramble, then change digits until each matches the goal under it.", "先打乱，再修改数字，使每一位都与下方的目标一致。", "先打亂，再修改數字，使每一位都與下方的目標一致。"}
	RelabelTask     = Sentence{"Change one digit, or all like it, until each matches the goal under it.", "改一位，或改所有相同的数字，使每一位都与下方的目标一致。", "改一位，或改所有相同的數字，使每一位都與下方的目標一致。"}
	RelabelControls = Sentence{
		"Pick a digit, choose just this one or all like it, then its new value.",
		"先选一位，再选“只改这一位”或“改所有相同的”，最后选新数字。",
		"先選一位，再選「只改這一位」或「改所有相同的」，最後選新數字。"}
	DigitsLabel      = Sentence{"Digits", "数字串", "數字串"}
	DigitWrong       = Sentence{"Place {0}: {1}, should be {2}", "第 {0} 位：{1}，应为 {2}", "第 {0} 位：{1}，應為 {2}"}
	DigitRight       = Sentence{"Place {0}: {1}, right", "第 {0} 位：{1}，正确", "第 {0} 位：{1}，正確"}
	PlacesWrong      = Sentence{"Wrong", "不符", "不符"}
	ChangeWhich      = Sentence{"Which digits change", "修改范围", "修改範圍"}
	JustThisOne      = Sentence{"Just this one", "只改这一位", "只改這一位"}
	AllLikeIt        = Sentence{"Every {0}", "改所有的 {0}", "改所有的 {0}"}
	ChipAll          = Sentence{"all", "所有", "所有"}
	RelabelSetupHelp = Sentence{"Any two strings of the digits 1 to 6, of one length, up to {0}.", "任意两个等长的数字串，数字为 1 到 6，最多 {0} 位。", "任意兩個等長的數字串，數字為 1 到 6，最多 {0} 位。"}
	RelabelExample   = Sentence{"r1to2 p5to3: every 1 becomes 2, then place 5 becomes 3", "r1to2 p5to3：所有 1 变成 2，再把第 5 位变成 3", "r1to2 p5to3：所有 1 變成 2，再把第 5 位變成 3"}
)
