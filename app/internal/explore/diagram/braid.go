package diagram

import "magicboard/solver/board"

// A Braid is the graph of some words of one length between the same two boards.
type Braid struct {
	Rows   [][]*Knot // the boards after 0, 1, 2... moves, left to right
	Widest int
	Words  int
}

// A Knot is a board that some of the words pass through.
type Knot struct {
	Board   board.Board
	X       float64 // from 0 to 1
	In, Out []*Strand
}

// A Strand is a move that some of the words make.
type Strand struct {
	From, To *Knot
	Move     byte
	Words    int
}

// NewBraid draws the words together. There must be at least one.
func NewBraid(p *board.Puzzle, start board.Board, words []string) *Braid {
	b := &Braid{Rows: make([][]*Knot, len(words[0])+1), Widest: 1, Words: len(words)}
	b.Rows[0] = []*Knot{{Board: start}}
	for _, word := range words {
		at := b.Rows[0][0]
		for i := range len(word) {
			strand := at.strand(word[i])
			if strand == nil {
				strand = &Strand{From: at, To: b.knot(i+1, apply(p, at.Board, word[i:i+1])), Move: word[i]}
				at.Out, strand.To.In = append(at.Out, strand), append(strand.To.In, strand)
			}
			strand.Words++
			at = strand.To
		}
	}
	b.comb()
	return b
}

func (k *Knot) strand(move byte) *Strand {
	for _, s := range k.Out {
		if s.Move == move {
			return s
		}
	}
	return nil
}

// knot finds a board in a row, or adds it.
func (b *Braid) knot(row int, at board.Board) *Knot {
	for _, k := range b.Rows[row] {
		if k.Board == at {
			return k
		}
	}
	k := &Knot{Board: at}
	b.Rows[row] = append(b.Rows[row], k)
	b.Widest = max(b.Widest, len(b.Rows[row]))
	return k
}

// Junctions counts the boards at which the words part, and those at which they meet.
func (b *Braid) Junctions() (partings, meetings int) {
	for _, row := range b.Rows {
		for _, k := range row {
			if len(k.Out) > 1 {
				partings++
			}
			if len(k.In) > 1 {
				meetings++
			}
		}
	}
	return partings, meetings
}

// Follow returns the strands of one of the braid's words.
func (b *Braid) Follow(word string) []*Strand {
	strands, at := make([]*Strand, len(word)), b.Rows[0][0]
	for i := range strands {
		strands[i] = at.strand(word[i])
		at = strands[i].To
	}
	return strands
}

// comb lessens the crossings: going down and up in turn, it sorts each row by
// where its neighbours in the row before are.
func (b *Braid) comb() {
	for _, row := range b.Rows {
		b.space(row)
	}
	for pass := range 7 {
		down := pass%2 == 0
		for i := 1; i < len(b.Rows); i++ {
			row := b.Rows[i]
			if !down {
				row = b.Rows[len(b.Rows)-1-i]
			}
			for _, k := range row {
				k.X = k.pull(down)
			}
			sortRow(row)
			b.space(row)
		}
	}
}

// sortRow is an insertion sort: rows are short, and slices.SortFunc adds kilobytes to the wasm.
func sortRow(row []*Knot) {
	for i := range row {
		for ; i > 0 && row[i].X < row[i-1].X; i-- {
			row[i], row[i-1] = row[i-1], row[i]
		}
	}
}

// pull returns the mean place of a knot's neighbours above, or else below.
func (k *Knot) pull(above bool) (x float64) {
	if above {
		for _, s := range k.In {
			x += s.From.X / float64(len(k.In))
		}
		return x
	}
	for _, s := range k.Out {
		x += s.To.X / float64(len(k.Out))
	}
	return x
}

// space spreads a row evenly about the middle. A narrow row gets wider gaps.
func (b *Braid) space(row []*Knot) {
	gap := 2 / float64(max(b.Widest, 4)+len(row))
	for i, k := range row {
		k.X = 0.5 + gap*(float64(i)-float64(len(row)-1)/2)
	}
}
