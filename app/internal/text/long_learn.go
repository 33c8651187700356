package text

// The list of lessons.
var (
	LearnLead = Long{"LearnLead",
		"Short lessons that you play. After the board lessons you can solve any of the 40,320 boards.",
		"边玩边学的短课。学完魔板课程，40,320 种状态你都能解开。",
		"邊玩邊學的短課。學完魔板課程，40,320 種狀態你都能解開。"}
)
