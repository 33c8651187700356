package browser

// EarlyInput is what was done on the still frame of index.html, while the app was loading.
type EarlyInput struct {
	From     string // the position before the moves
	Moves    string // as a link spells them
	Scramble bool   // was pressed, after the moves
}

// TakeEarlyInput returns what has been done since it was last called.
func TakeEarlyInput() EarlyInput {
	if !loader().Get("takeInput").Truthy() {
		return EarlyInput{} // web/still.js did not arrive
	}
	input := loader().Call("takeInput")
	return EarlyInput{input.Get("from").String(), input.Get("moves").String(), input.Get("scramble").Truthy()}
}
