package formats

import (
	"bytes"
	"slices"
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/internal/reading"
	"magicboard/solver/relabel"
)

// A Case is one question, freed from its format's spelling and direction.
type Case struct {
	Line        int
	Limit       int         // the most moves allowed; only where any word will do
	Start, Goal board.Board // row by row
	From, To    []byte      // the start and the goal of a relabel puzzle
}

// NewCase reads a case from its start and goal, spelled as in a judge.Case. It
// reads only those that the format states.
func (r *Rules) NewCase(start, goal string, limit int) (Case, error) {
	if r.Board == nil {
		return newStringCase(start, goal)
	}
	if r.HasLimits() && limit < 0 {
		return Case{}, &reading.Error{Kind: reading.BadLimit, Text: strconv.Itoa(limit)}
	}
	c := Case{Limit: r.MaxMoves, Start: r.Board.Solved(), Goal: r.Board.Solved()}
	if r.HasLimits() {
		c.Limit = limit
	}
	var err error
	if r.Direction != FromSolved {
		c.Start, err = r.readBoard(start)
	}
	if r.Direction != ToSolved && err == nil {
		c.Goal, err = r.readBoard(goal)
	}
	return c, err
}

// readBoard and readDigits try the exact spelling first. Nearly every case has it,
// and reading it as typed text costs far more.
func (r *Rules) readBoard(text string) (board.Board, error) {
	if b, err := r.Board.Parse(text); err == nil {
		return b, nil
	}
	return reading.Board(text, r.Tiles)
}

func readDigits(text string) (string, error) {
	if text != "" && len(text) <= reading.MaxLine && relabel.Check(text) == nil {
		return text, nil
	}
	return reading.Digits(text)
}

func newStringCase(start, goal string) (Case, error) {
	from, err := readDigits(start)
	if err != nil {
		return Case{}, err
	}
	to, err := readDigits(goal)
	if err != nil {
		return Case{}, err
	}
	if len(from) != len(to) {
		return Case{}, &reading.Error{Kind: reading.UnequalLengths, Got: len(from), Want: len(to)}
	}
	return Case{From: []byte(from), To: []byte(to)}, nil
}

// Clone returns a copy that shares no strings with c.
func (c Case) Clone() *Case {
	c.From, c.To = bytes.Clone(c.From), bytes.Clone(c.To)
	return &c
}

// IsTrivial reports whether the start is the goal.
func (c *Case) IsTrivial() bool { return c.Start == c.Goal && bytes.Equal(c.From, c.To) }

// Pairs counts the pairs of digits in a relabel case.
func (c *Case) Pairs() relabel.Pairs {
	pairs, err := relabel.Count(c.From, c.To)
	if err != nil {
		panic(err) // a Case holds no such strings
	}
	return pairs
}

// An Answer is what is said about a case, apart from its layout.
type Answer struct {
	Count int // of moves or steps, or NoWay
	Word  []byte
}

// NoWay is the count for a goal that is out of reach or over the limit.
const NoWay = -1

// Par returns the fewest moves or steps, whatever the limit, or NoWay.
func (r *Rules) Par(c *Case) int {
	if r.Board != nil {
		return r.Board.Table().Par(c.Start, c.Goal)
	}
	pairs := c.Pairs()
	_, par := pairs.Best()
	return par
}

// Solve returns our answer, whose word is valid until the next call.
func (r *Rules) Solve(c *Case) Answer {
	if !r.WantsWord() {
		return Answer{Count: r.Par(c)}
	}
	word, reached := r.Board.Table().AppendWord(r.word[:0], c.Start, c.Goal)
	r.word = word
	if !reached || r.HasLimits() && len(word) > c.Limit {
		return Answer{Count: NoWay}
	}
	return Answer{len(word), word}
}

// Accepts reports whether an answer is right by the format's own rule.
func (r *Rules) Accepts(c *Case, a Answer) bool {
	ours := r.Solve(c)
	if a.Count == ours.Count && bytes.Equal(a.Word, ours.Word) {
		return true
	}
	return r.AnyWord && a.Count == len(a.Word) && a.Count <= c.Limit && Follow(r.Board, c.Start, a.Word) == c.Goal
}

// AppendAnswer lays an answer out exactly as the judge expects.
func (r *Rules) AppendAnswer(dst []byte, a Answer) []byte {
	if a.Count == NoWay {
		return append(dst, "-1\n"...)
	}
	if r.Answer != WordAlone {
		dst = strconv.AppendInt(dst, int64(a.Count), 10)
	}
	switch {
	case r.Answer == WordAlone:
		dst = append(dst, a.Word...)
	case r.Answer == CountAndWord:
		dst = append(dst, ' ')
		dst = append(dst, a.Word...)
	case r.Answer == CountThenWord, r.Answer == CountThenAnyMoves && a.Count > 0:
		dst = append(dst, '\n')
		dst = append(dst, a.Word...)
	case r.Answer == CountThenMoveLines:
		for _, move := range a.Word {
			dst = append(dst, '\n', move)
		}
	}
	return append(dst, '\n')
}

// Overlooks reports whether two spellings of an answer differ only in white space
// that the judge is known to accept.
func (s Spacing) Overlooks(a, b []byte) bool { return bytes.Equal(s.normal(a), s.normal(b)) }

func (s Spacing) normal(answer []byte) []byte {
	switch s {
	case LooseEnds:
		lines := bytes.Split(answer, []byte("\n"))
		for i := range lines {
			lines[i] = bytes.TrimRight(lines[i], " \t")
		}
		return bytes.TrimRight(bytes.Join(lines, []byte("\n")), "\n")
	case LooseGaps:
		count := reading.SkipDigits(answer, 0)
		return slices.Concat(answer[:count], bytes.TrimLeft(answer[count:], " "))
	}
	return answer
}

// Follow returns the board at which a word of p's moves ends.
func Follow(p *board.Puzzle, start board.Board, word []byte) board.Board {
	end, err := p.Apply(start, string(word))
	if err != nil {
		panic(err) // an Answer's word holds only moves
	}
	return end
}

// Renamed returns b with its tiles renamed in the way that turns from into to.
// Read the other way, it is to with its places moved in the way that turns from into b.
func Renamed(b, from, to board.Board) board.Board {
	var names [board.MaxCustomTiles + 1]int
	newNames := to.Tiles()
	for place, tile := range from.Tiles() {
		names[tile] = newNames[place]
	}
	tiles := b.Tiles()
	for place, tile := range tiles {
		tiles[place] = names[tile]
	}
	return MustBoard(tiles)
}

// MustBoard is board.New for tiles that are known to make a board.
func MustBoard(tiles []int) board.Board {
	b, err := board.New(tiles...)
	if err != nil {
		panic(err)
	}
	return b
}
