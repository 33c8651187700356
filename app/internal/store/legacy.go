package store

import "magicboard/app/internal/store/legacy"

// These go once the play page saves attempts.
type (
	Game   = legacy.Game
	Result = legacy.Result
)
