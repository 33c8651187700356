package setup

import "magicboard/app/internal/game"

// HasOrders is going.
func HasOrders(rules game.Rules) bool { return rules.HasOrders() }
