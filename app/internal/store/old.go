package store

import "magicboard/app/internal/play/attempt"

// MoveCount is going: use a.Made().
func MoveCount(a attempt.Saved) int { return a.Made() }
