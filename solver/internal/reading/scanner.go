package reading

import (
	"encoding/binary"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// A Scanner reads numbers, boards and strings. Like a contest entry's scanf, it
// lets them fall on lines in any way, but it uses the lines to place the blame.
// Call More before each value.
type Scanner struct {
	InRows bool // the last board came a row to a line
	Spaced int  // the first line whose separate digits were read as one string

	data  *Data
	lines int // taken from data
	line  *Line
	first int // where the line's first token begins
	at    int
}

// NewScanner returns a Scanner that passes over the first lines of data.
func NewScanner(data *Data, skipped int) Scanner { return Scanner{data: data, lines: skipped} }

// More moves to the next token and reports whether there is one.
func (s *Scanner) More() bool {
	for !s.MoreOnLine() {
		s.line = s.data.lineAt(s.lines)
		if s.line == nil {
			return false
		}
		s.lines++
		s.first = skipSeparators(s.line.Text, 0)
		s.at = s.first
	}
	return true
}

// MoreOnLine is More within the present line.
func (s *Scanner) MoreOnLine() bool {
	if s.line == nil {
		return false
	}
	s.at = skipSeparators(s.line.Text, s.at)
	return s.at < len(s.line.Text)
}

// NextLine returns the line after the present one, or nil. The data must be recording.
func (s *Scanner) NextLine() *Line { return s.data.Keep(s.lines) }

// Begun reports whether there has been any data.
func (s *Scanner) Begun() bool { return s.lines > 0 }

// Behind reports whether s has read less than other.
func (s *Scanner) Behind(other *Scanner) bool {
	return s.lines < other.lines || s.lines == other.lines && s.at < other.at
}

// Place returns the user's line and column of the present token.
func (s *Scanner) Place() (line, column int) { return s.line.Number, s.line.column(s.at) }

// Token returns the present token.
func (s *Scanner) Token() Token { return s.line.tokenAt(s.at) }

// Rest returns the line from the present token on.
func (s *Scanner) Rest() Token { return Token{s.line, s.at, len(s.line.Text)} }

// DigitsLeft counts the digits in the rest of the line.
func (s *Scanner) DigitsLeft() int { return countDigits(s.line.Text[s.at:]) }

// AtHand returns the text after the present line that can be had without waiting, if
// the line is used up and bare lines there would be data. It may end within a line.
func (s *Scanner) AtHand() []byte {
	d := s.data
	isWaiting := s.MoreOnLine() || s.lines < len(d.recorded) || len(d.ready) > 0 || len(d.pieces) > 0
	if isWaiting || d.ended || !d.takesBareLines() {
		return nil
	}
	return d.lines.atHand()
}

// CutShort returns err for an input that ends too soon, unless it only seems to
// because it could not be read further.
func (s *Scanner) CutShort(err error) error {
	if cause := s.data.Err(); cause != nil {
		return cause
	}
	return err
}

// Take passes over the present token if it is the given one, and reports whether it was.
func (s *Scanner) Take(token string) bool {
	t := s.Token()
	if string(t.Text()) != token {
		return false
	}
	s.at = t.to
	return true
}

// Number reads a whole number. Anything else is a fault of the given kind.
func (s *Scanner) Number(kind ErrorKind) (int, error) {
	t := s.Token()
	end := SkipDigits(s.line.Text, t.from)
	switch {
	case end == t.to:
		s.at = end
		return NumberOf(t.Text()), nil
	case s.line.Text[end] == 0:
		return 0, s.line.fault(NotText, end)
	}
	return 0, t.Fault(kind)
}

// Board reads a board of the given size, whose rows have cols tiles.
func (s *Scanner) Board(size, cols int) (board.Board, error) {
	// Large files spell a board as one token, which needs none of the care below.
	rest := s.line.Text[s.at:]
	if len(rest) == size || len(rest) > size && separators[rest[size]] {
		var b board.Board
		if b.UnmarshalText(rest[:size]) == nil {
			s.at += size
			s.InRows = false
			return b, nil
		}
	}
	return s.tileByTile(size, cols)
}

// A partialBoard is the tiles that have been read so far.
type partialBoard struct {
	size    int
	tiles   []int
	seen    uint // a bit for each tile
	earlier int  // tiles on the lines before the present one
}

func (b *partialBoard) allows(tile int) bool {
	return 1 <= tile && tile <= b.size && b.seen>>tile&1 == 0
}

func (s *Scanner) tileByTile(size, cols int) (board.Board, error) {
	b := partialBoard{size: size, tiles: make([]int, 0, board.MaxCustomTiles)}
	line, column := s.Place()
	miscount := func(got int) error {
		return &Error{Kind: TileCount, Line: line, Column: column, Got: got, Want: size}
	}
	firstLine, lastLine := s.lines, s.lines
	for len(b.tiles) < size {
		if !s.More() {
			return board.Board{}, s.CutShort(miscount(len(b.tiles)))
		}
		if s.lines != lastLine {
			b.earlier = len(b.tiles)
			lastLine = s.lines
		}
		t := s.Token()
		if s.takeTiles(&b, t) {
			continue
		}
		// If the lines so far are not rows or a column of tiles, they were a
		// short board, and this line is innocent.
		if b.earlier%cols != 0 && b.earlier != s.lines-firstLine {
			return board.Board{}, miscount(b.earlier)
		}
		if len(b.tiles) > 0 && t.from == s.first && string(t.Text()) == "-1" {
			return board.Board{}, miscount(len(b.tiles))
		}
		return board.Board{}, s.badTile(&b, t)
	}
	s.InRows = b.earlier > 0 && b.earlier%cols == 0
	tokenGoesOn := s.at < len(s.line.Text) && !separators[s.line.Text[s.at]]
	if tokenGoesOn && !IsDigit(s.line.Text[s.at]) {
		return board.Board{}, s.line.fault(BadCharacter, s.at)
	}
	isRagged := b.earlier > 0 && !s.InRows
	if tokenGoesOn || isRagged && s.MoreOnLine() {
		return board.Board{}, miscount(size + s.DigitsLeft())
	}
	return board.New(b.tiles...)
}

// takeTiles adds a token's tiles to b until it is full. It stops, and reports
// false, at a character that cannot follow.
func (s *Scanner) takeTiles(b *partialBoard, t Token) bool {
	for ; s.at < t.to && len(b.tiles) < b.size; s.at++ {
		tile := int(s.line.Text[s.at]) - '0'
		if !b.allows(tile) {
			return false
		}
		b.tiles = append(b.tiles, tile)
		b.seen |= 1 << tile
	}
	return true
}

// badTile explains why the present character, which is in token t, cannot follow b.
func (s *Scanner) badTile(b *partialBoard, t Token) error {
	text := s.line.Text
	if !IsDigit(text[s.at]) {
		return s.line.fault(BadCharacter, s.at)
	}
	culprit := Token{s.line, s.at, s.at + 1}
	// Among tiles written apart, "10" is meant as one.
	if end := SkipDigits(text, t.from); end-t.from == 2 && hasLoneCharacter(text) {
		culprit = Token{s.line, t.from, end}
	}
	tile := NumberOf(culprit.Text())
	if tile < 1 || tile > b.size {
		err := culprit.Fault(TileRange)
		err.Got, err.Want = tile, b.size
		return err
	}
	err := culprit.Fault(RepeatedTile)
	err.Got = tile
	if !s.data.Guessing {
		err.Want = s.missingTile(b)
	}
	return err
}

// missingTile reads past a repeated tile to the end of its board, and returns the
// first tile that the board lacks.
func (s *Scanner) missingTile(b *partialBoard) int {
	s.at++
	for count := len(b.tiles) + 1; count < b.size && s.More() && IsDigit(s.line.Text[s.at]); count++ {
		b.seen |= 1 << (s.line.Text[s.at] - '0')
		s.at++
	}
	missing := 1
	for b.seen>>missing&1 != 0 {
		missing++
	}
	return missing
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

// AppendDigits reads a relabel string, and appends it to dst.
func (s *Scanner) AppendDigits(dst []byte) ([]byte, error) {
	text := s.line.Text
	spaced := s.at == s.first && s.line.IsSpaced()
	if spaced && s.Spaced == 0 {
		s.Spaced = s.line.Number
	}
	for {
		end := skipOneToSix(text, s.at)
		if end < len(text) && !separators[text[end]] {
			return dst, s.line.badDigit(end)
		}
		dst = append(dst, text[s.at:end]...)
		s.at = end
		if !spaced || !s.MoreOnLine() {
			return dst, nil
		}
	}
}

func (l *Line) badDigit(at int) *Error {
	err := l.fault(BadDigit, at)
	err.Want = relabel.Digits
	return err
}

// skipOneToSix passes over the digits 1 to 6, eight at a time.
func skipOneToSix(text []byte, at int) int {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		// A byte below '1' or above '6' borrows, which sets its top bit.
		if ((eight-'1'*ones)|('6'*ones-eight))&(0x80*ones) != 0 {
			break
		}
	}
	for at < len(text) && '1' <= text[at] && text[at] <= '6' {
		at++
	}
	return at
}
