package boardgame

// Gestures is going: use Swipe and Tap.
type Gestures struct {
	Swipes [4]string
	Taps   []string
}

// Gestures is going.
func (r Rules) Gestures() Gestures {
	g := Gestures{Swipes: r.swipeMoves()}
	for place := range r.Solved().Len() {
		g.Taps = append(g.Taps, r.Tap(place))
	}
	return g
}
