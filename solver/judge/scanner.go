package judge

import (
	"encoding/binary"

	"magicboard/solver/board"
)

// A scanner reads numbers, boards and strings. Like a contest entry's scanf, it
// lets them fall on lines in any way, but it uses the lines to place the blame.
type scanner struct {
	source *sharedLines
	lines  int // taken from source
	line   *line
	first  int // where the line's first token begins
	at     int

	rows   bool // the last board came a row to a line
	spaced int  // the first line whose separate digits were read as one string
}

// more moves to the next token and reports whether there is one.
func (s *scanner) more() bool {
	for s.line == nil || !s.moreOnLine() {
		if s.line = s.source.lineAt(s.lines); s.line == nil {
			return false
		}
		s.first = skipSeparators(s.line.text, 0)
		s.at, s.lines = s.first, s.lines+1
	}
	return true
}

func (s *scanner) moreOnLine() bool {
	s.at = skipSeparators(s.line.text, s.at)
	return s.at < len(s.line.text)
}

func (s *scanner) token() token { return token{s.line, s.at, skipToken(s.line.text, s.at)} }

// cutShort returns err for an input that ends too soon, unless it only seems to
// because it could not be read further.
func (s *scanner) cutShort(err error) error {
	if cause := s.source.lines.err; cause != nil {
		return cause
	}
	return err
}

// board reads the tiles that begin at the present token.
func (s *scanner) board(size, cols int) (board.Board, error) {
	tiles := make([]int, size, board.MaxCustomTiles)
	// Large files spell a board as one token, which needs none of the care below.
	if rest := s.line.text[s.at:]; len(rest) == size || len(rest) > size && separators[rest[size]] {
		for i := range tiles {
			tiles[i] = int(rest[i]) - '0'
		}
		if b, err := board.New(tiles...); err == nil {
			s.at, s.rows = s.at+size, false
			return b, nil
		}
	}

	first, column, firstIndex := s.line.number, s.line.column(s.at), s.lines
	miscount := func(got int) error {
		return &Error{Kind: TileCount, Line: first, Column: column, Got: got, Want: size}
	}
	count, earlier, current := 0, 0, s.lines // earlier tiles came before the current line
	seen := uint(0)
	for count < size {
		if !s.more() {
			return board.Board{}, s.cutShort(miscount(count))
		}
		if s.lines != current {
			earlier, current = count, s.lines
		}
		from, text := s.at, s.line.text
		for ; s.at < len(text) && !separators[text[s.at]] && count < size; s.at++ {
			tile := text[s.at] - '0'
			if tile < 1 || int(tile) > size || seen>>tile&1 != 0 {
				// If the lines so far are not a row or a column of tiles, they
				// were a short board, and this line is innocent.
				if earlier > 0 && earlier%cols != 0 && earlier != s.lines-firstIndex {
					return board.Board{}, miscount(earlier)
				}
				if count > 0 && s.at == from && string(text[from:skipToken(text, from)]) == "-1" && from == s.first {
					return board.Board{}, miscount(count)
				}
				return board.Board{}, s.badTile(from, size, count, seen)
			}
			tiles[count], seen, count = int(tile), seen|1<<tile, count+1
		}
	}
	s.rows = earlier > 0 && earlier%cols == 0
	if s.at < len(s.line.text) && !separators[s.line.text[s.at]] && !isDigit(s.line.text[s.at]) {
		return board.Board{}, s.line.fault(BadCharacter, s.at)
	}
	// More digits in the same token, or on a line that finished a ragged board.
	if s.at < len(s.line.text) && isDigit(s.line.text[s.at]) || earlier > 0 && !s.rows && s.moreOnLine() {
		return board.Board{}, miscount(size + s.digitsLeft())
	}
	return board.New(tiles...)
}

// digitsLeft counts the digits in the rest of the line.
func (s *scanner) digitsLeft() int { return countDigits(s.line.text[s.at:]) }

func countDigits(text []byte) (count int) {
	for _, c := range text {
		if isDigit(c) {
			count++
		}
	}
	return count
}

// badTile explains why the present character, of the token that begins at from,
// cannot follow the count tiles that have been seen.
func (s *scanner) badTile(from int, size, count int, seen uint) error {
	text := s.line.text
	if !isDigit(text[s.at]) {
		return s.line.fault(BadCharacter, s.at)
	}
	at, tile := token{s.line, s.at, s.at + 1}, int(text[s.at]-'0')
	whole := token{s.line, from, skipDigits(text, from)}
	// Among tiles written apart, "10" is meant as one.
	if whole.to-from == 2 && hasLoneCharacter(text) {
		at, tile = whole, numberOf(text[from:whole.to])
	}
	if tile < 1 || tile > size {
		err := at.fault(TileRange)
		err.Got, err.Want = tile, size
		return err
	}
	err := at.fault(RepeatedTile)
	err.Got = tile
	if s.source.recording {
		return err // the race must not wait for lines that only complete a message
	}
	// Which tile is missing is known only at the end of the board.
	s.at++
	for count++; count < size && s.more() && isDigit(s.line.text[s.at]); count++ {
		seen |= 1 << (s.line.text[s.at] - '0')
		s.at++
	}
	for err.Want = 1; seen>>err.Want&1 != 0; {
		err.Want++
	}
	return err
}

func hasLoneCharacter(text []byte) bool {
	for at := skipSeparators(text, 0); at < len(text); {
		end := skipToken(text, at)
		if end == at+1 {
			return true
		}
		at = skipSeparators(text, end)
	}
	return false
}

// digits appends the relabel string that begins at the present token.
func (s *scanner) digits(dst []byte) ([]byte, error) {
	text := s.line.text
	spaced := s.at == s.first && spacedDigits(text)
	if spaced && s.spaced == 0 {
		s.spaced = s.line.number
	}
	for {
		end := skipOneToSix(text, s.at)
		if end < len(text) && !separators[text[end]] {
			return dst, s.line.badDigit(end)
		}
		dst, s.at = append(dst, text[s.at:end]...), end
		if !spaced || !s.moreOnLine() {
			return dst, nil
		}
	}
}

// spacedDigits reports whether text is three or more single characters. Two
// would be a case on one line.
func spacedDigits(text []byte) bool {
	count := 0
	for at := skipSeparators(text, 0); at < len(text); at = skipSeparators(text, at+1) {
		if at+1 < len(text) && !separators[text[at+1]] {
			return false
		}
		count++
	}
	return count > 2
}

// skipOneToSix passes over the digits 1 to 6, eight at a time.
func skipOneToSix(text []byte, at int) int {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		if ((eight-'1'*ones)|('6'*ones-eight))&(0x80*ones) != 0 {
			break
		}
	}
	for at < len(text) && '1' <= text[at] && text[at] <= '6' {
		at++
	}
	return at
}
