package reading

// One typed value has no headings or markup, and may be a wide board.

import (
	"strings"

	"magicboard/solver/board"
)

// Board reads a typed board, as judge.ReadBoard documents.
func Board(text string, size int) (board.Board, error) {
	tokens, err := tokensOf(text)
	if err != nil {
		return board.Board{}, err
	}
	if len(tokens) == 0 {
		return board.Board{}, &Error{Kind: Empty}
	}
	places, err := splitTiles(tokens, size)
	if err != nil {
		return board.Board{}, err
	}
	if len(places) != size {
		first := tokens[0]
		return board.Board{}, &Error{Kind: TileCount, Line: first.line.Number, Column: first.from + 1, Got: len(places), Want: size}
	}
	tiles := make([]int, size)
	for i, place := range places {
		tiles[i] = place.tile()
	}
	b, err := board.New(tiles...)
	if fault, ok := err.(*board.Error); ok {
		return board.Board{}, places[max(fault.Position, 1)-1].tileFault(fault)
	}
	return b, err
}

func tokensOf(text string) ([]Token, error) {
	lines := newLineReader(strings.NewReader(text))
	var tokens []Token
	for lines.next() {
		l := lines.line.Clone()
		for at := skipSeparators(l.Text, 0); at < len(l.Text); {
			t := l.tokenAt(at)
			tokens = append(tokens, t)
			at = skipSeparators(l.Text, t.to)
		}
	}
	return tokens, lines.err
}

// splitTiles returns a token for each tile.
func splitTiles(tokens []Token, size int) ([]Token, error) {
	lettered := false
	for _, t := range tokens {
		for i, c := range t.Text() {
			isTileLetter := size >= 10 && 'A' <= Upper(c) && Upper(c) <= 'E'
			if !IsDigit(c) && !isTileLetter {
				return nil, t.line.fault(BadCharacter, t.from+i)
			}
			lettered = lettered || isTileLetter
		}
	}
	var tiles []Token
	for _, t := range tokens {
		// "12" is one tile or two. It is one if that makes the count right, or
		// if the board has such a tile and does not spell with letters.
		if t.IsNumber() && (len(tokens) == size || !lettered && 10 <= t.tile() && t.tile() <= size) {
			tiles = append(tiles, t)
			continue
		}
		for at := t.from; at < t.to; at++ {
			tiles = append(tiles, Token{t.line, at, at + 1})
		}
	}
	return tiles, nil
}

// tile returns the tile that a number or a letter stands for.
func (t Token) tile() int {
	if t.IsNumber() {
		return NumberOf(t.Text())
	}
	return int(Upper(t.Text()[0])-'A') + 10
}

func (t Token) tileFault(fault *board.Error) *Error {
	kind := TileCount
	switch fault.Kind {
	case board.TileRange:
		kind = TileRange
	case board.RepeatedTile:
		kind = RepeatedTile
	}
	err := t.Fault(kind)
	err.Got, err.Want = fault.Got, fault.Want
	return err
}

// Digits reads a typed relabel string, as judge.ReadDigits documents.
func Digits(text string) (string, error) {
	digits, err := charactersOf(text, "123456", (*Line).badDigit)
	if err == nil && digits == "" {
		return "", &Error{Kind: Empty}
	}
	return digits, err
}

// Word reads a typed word of the given letters, as judge.ReadWord documents.
func Word(text, letters string) (string, error) {
	return charactersOf(text, letters, func(l *Line, at int) *Error {
		err := l.fault(BadMove, at)
		err.Allowed = letters
		return err
	})
}

// charactersOf returns text in capitals without its separators, or refuses the
// first character that is not allowed.
func charactersOf(text, allowed string, refuse func(l *Line, at int) *Error) (string, error) {
	lines := newLineReader(strings.NewReader(text))
	var kept []byte
	for lines.next() {
		for at, c := range lines.line.Text {
			if strings.IndexByte(allowed, Upper(c)) >= 0 {
				kept = append(kept, Upper(c))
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
