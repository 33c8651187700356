package attempt

// AskedMethod is going.
type AskedMethod struct{}

func (AskedMethod) apply(c *change) { AskedHint{Kind: HintMethod}.apply(c) }

// FromVersion1 is going.
const FromVersion1 Origin = "version1"
