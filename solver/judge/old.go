package judge

// The checker's names for what is now in rules.go and spec.go.

type desk = rules

const (
	limitsAndGoals = LimitsAndGoals
	boardPairs     = BoardPairs
	boardTiles     = 8
)
