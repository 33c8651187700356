package judge

import (
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// ReadBoard reads a board of the given number of tiles, at most 14, as a person
// types it: with or without separators, on one line or several, in ASCII or
// full-width characters. Tiles above 9 are the letters a to e, or the numbers
// 10 to 14 set off by separators. The tiles are taken in the order written;
// [board.Puzzle.Clockwise] converts. The error is an [*Error].
func ReadBoard(text string, tiles int) (board.Board, error) {
	tokens, err := splitField(text)
	if err != nil {
		return board.Board{}, err
	}
	if len(tokens) == 0 {
		return board.Board{}, &Error{Kind: Empty}
	}
	lettered := false
	for _, t := range tokens {
		for at := t.from; at < t.to; at++ {
			c := t.line.text[at]
			if !isDigit(c) && (tiles < 10 || upper(c) < 'A' || upper(c) > 'E') {
				return board.Board{}, t.line.fault(BadCharacter, at)
			}
			lettered = lettered || !isDigit(c)
		}
	}

	var places []token
	var values []int
	for _, t := range tokens {
		// "12" is one tile or two. It is one if that makes the count right, or
		// if the board has such a tile and does not spell with letters.
		if digits := t.line.text[t.from:t.to]; skipDigits(digits, 0) == len(digits) {
			n := numberOf(digits)
			if len(tokens) == tiles || !lettered && 10 <= n && n <= tiles {
				places, values = append(places, t), append(values, n)
				continue
			}
		}
		for at := t.from; at < t.to; at++ {
			places, values = append(places, token{t.line, at, at + 1}), append(values, tileOf(t.line.text[at]))
		}
	}
	if len(values) != tiles {
		return board.Board{}, &Error{Kind: TileCount, Line: tokens[0].line.number, Column: tokens[0].from + 1, Got: len(values), Want: tiles}
	}
	b, err := board.New(values...)
	if fault, ok := err.(*board.Error); ok {
		return board.Board{}, places[max(fault.Position, 1)-1].tileFault(fault)
	}
	return b, err
}

func tileOf(c byte) int {
	if isDigit(c) {
		return int(c - '0')
	}
	return int(upper(c)-'A') + 10
}

// ReadDigits reads a relabel string as a person types it, and returns its
// digits, 1 to 6, with nothing between them. The error is an [*Error].
func ReadDigits(text string) (string, error) {
	digits, err := readCharacters(text, "123456", func(l *line, at int) *Error { return l.badDigit(at) })
	if err == nil && digits == "" {
		return "", &Error{Kind: Empty}
	}
	return digits, err
}

// ReadWord reads a word of p's moves as a person types it, and returns it in
// capitals with nothing between them. The word may be empty. The error is an
// [*Error].
func ReadWord(text string, p *board.Puzzle) (string, error) {
	names := ""
	for _, move := range p.Moves() {
		names += move.Name
	}
	return readCharacters(text, names, func(l *line, at int) *Error {
		err := l.fault(BadMove, at)
		err.Allowed = names
		return err
	})
}

func readCharacters(text, allowed string, refuse func(l *line, at int) *Error) (string, error) {
	lines := lineReader{source: strings.NewReader(text)}
	var kept []byte
	for lines.next() {
		for at, c := range lines.line.text {
			if strings.IndexByte(allowed, upper(c)) >= 0 {
				kept = append(kept, upper(c))
			} else if !separators[c] {
				return "", refuse(&lines.line, at)
			}
		}
	}
	if lines.err != nil {
		return "", lines.err
	}
	return string(kept), nil
}

func (l *line) badDigit(at int) *Error {
	err := l.fault(BadDigit, at)
	err.Want = relabel.Digits
	return err
}

// A token is a run of characters on one line.
type token struct {
	line     *line
	from, to int
}

func splitField(text string) ([]token, error) {
	lines := lineReader{source: strings.NewReader(text)}
	var tokens []token
	for lines.next() {
		l := lines.line.clone()
		for at := skipSeparators(l.text, 0); at < len(l.text); {
			end := skipToken(l.text, at)
			tokens = append(tokens, token{&l, at, end})
			at = skipSeparators(l.text, end)
		}
	}
	return tokens, lines.err
}

// fault returns an error at the token, with the token as Text.
func (t token) fault(kind ErrorKind) *Error {
	return &Error{Kind: kind, Line: t.line.number, Column: t.line.column(t.from), Text: t.line.excerpt(t.from, t.to)}
}

func (t token) tileFault(fault *board.Error) *Error {
	kind := TileCount
	switch fault.Kind {
	case board.TileRange:
		kind = TileRange
	case board.RepeatedTile:
		kind = RepeatedTile
	}
	err := t.fault(kind)
	err.Got, err.Want = fault.Got, fault.Want
	return err
}
