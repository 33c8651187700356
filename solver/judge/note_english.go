package judge

import "strconv"

var (
	sayReadAs         = newMessage("read-as", "read as {0} ({1})")
	sayAlsoFits       = newMessage("also-fits", "read as {0} ({1}); the same shape also fits {2}")
	sayByRows         = newMessage("by-rows", "tiles row by row, {0}")
	sayClockwise      = newMessage("clockwise", "tiles clockwise, {0}")
	sayFromSolved     = newMessage("solves-from-solved", "from the solved board to the goal")
	sayToSolved       = newMessage("solves-to-solved", "from each board to the solved one")
	sayFirstToSecond  = newMessage("solves-first-to-second", "from the first board to the second")
	saySecondToFirst  = newMessage("solves-second-to-first", "from the second string to the first")
	sayParAlone       = newMessage("par-alone", "the answer is the minimum number of moves")
	sayAnyShortWord   = newMessage("any-short-word", "any word of at most {0} moves is right")
	sayAnyWord        = newMessage("any-word", "any word within the limit is right")
	sayFirstWord      = newMessage("first-word", "only the alphabetically first shortest word is right")
	sayHeading        = newMessage("heading", "line {0}: skipped the heading{1}")
	sayOutputHeading  = newMessage("output-heading", "line {0}: skipped everything from the output heading{1} on")
	sayHeadingText    = newMessage("heading-text", " {0}")
	saySeparateDigits = newMessage("separate-digits", "line {0}: read a line of separate digits as one string, here and below")
	sayCountOnTop     = newMessage("count-on-top", "line {0}: read {1} as the number of cases; the judge's own input has no such line")
	sayMarkup         = newMessage("markup", "line {0}: skipped markup around the data, here and below")
	sayLimitCapped    = newMessage("limit-capped", "no limit is over {0}, so a greatest limit of {1} is taken as that")
	sayLimitUnused    = newMessage("limit-unused", "{0} has no limits in its input, so the greatest limit changes nothing")
	sayNoCases        = newMessage("no-cases", "the input has no cases")
	sayLowerCase      = newMessage("lower-case", "line {0}: read moves in lower case as capitals, here and below; a judge may not")
)

func (n Note) String() string { return n.Message(Message.String).String() }

// Message gives the note's words, as [Error.Message] does.
func (n Note) Message(word func(Message) string) Message {
	line, heading := strconv.Itoa(n.Line), ""
	if n.Text != "" {
		heading = word(sayHeadingText.withText(wording(word).quote(n.Text)))
	}
	switch n.Kind {
	case Detected:
		reading := word(n.Format.Spec().reading(word))
		if len(n.Others) > 0 {
			return sayAlsoFits.withText(string(n.Format), reading, listed(word, n.Others))
		}
		return sayReadAs.withText(string(n.Format), reading)
	case Heading:
		return sayHeading.withText(line, heading)
	case OutputHeading:
		return sayOutputHeading.withText(line, heading)
	case SpacedDigits:
		return saySeparateDigits.with(n.Line)
	case NoCases:
		return sayNoCases
	case LowerCase:
		return sayLowerCase.with(n.Line)
	case CountOnTop:
		return sayCountOnTop.with(n.Line, n.Number)
	case Markup:
		return sayMarkup.with(n.Line)
	case LimitCapped:
		return sayLimitCapped.withText(strconv.Itoa(n.Number), n.Text)
	case LimitUnused:
		return sayLimitUnused.withText(string(n.Format.Base()))
	case AcceptedSpacing:
		return spacingAccepted.withText(line, string(n.Format.Base()))
	}
	return Message{}
}

// String gives the tile order and the direction in English.
func (s Spec) String() string { return s.reading(Message.String).String() }

func (s Spec) reading(word wording) Message {
	order := sayByRows
	if s.Clockwise {
		order = sayClockwise
	}
	switch s.Direction {
	case FromSolved:
		return order.withText(word(sayFromSolved))
	case ToSolved:
		return order.withText(word(sayToSolved))
	case FirstToSecond:
		return order.withText(word(sayFirstToSecond))
	case SecondToFirst:
		return saySecondToFirst
	}
	return Message{}
}

// Rule says what the format takes for a right answer.
func (s Spec) Rule() Message {
	switch {
	case s.Answer == ParAlone:
		return sayParAlone
	case s.MaxMoves > 0:
		return sayAnyShortWord.with(s.MaxMoves)
	case s.AnyWord:
		return sayAnyWord
	}
	return sayFirstWord
}

// Describe says in English what an input holds.
func (l Layout) Describe() string {
	return pick(int(l)-1, "cases of a limit N and a goal, ended by -1", "one goal", "cases of two boards, to the end of the file",
		"a count, then that many boards", "cases of two strings of the digits 1 to 6, to the end of the file")
}

// Describe says in English what an answer holds.
func (f Form) Describe() string {
	return pick(int(f)-1, "the number of moves and the word, on one line", "the number of moves, then the word on a line of its own",
		"the number of moves, then the word on a line of its own unless it is empty", "the number of moves, then each move on a line of its own",
		"the word alone", "the number of moves alone")
}

func pick(index int, texts ...string) string {
	if index < 0 || index >= len(texts) {
		return ""
	}
	return texts[index]
}
