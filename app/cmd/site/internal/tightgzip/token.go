package tightgzip

import "math/bits"

const (
	shortestCopy = 3
	longestCopy  = 258
	window       = 1 << 15

	endOfBlock      = 256
	lengthSymbols   = 286 // literals, the end of a block, and lengths
	distanceSymbols = 30
)

// A token is a copy of length bytes from value bytes back or, if length is 1, the literal byte value.
type token struct{ length, value uint16 }

// A block is a run of tokens that share Huffman codes.
type block []token

// A field is a number as DEFLATE writes it: a Huffman-coded symbol, then extra plain bits.
type field struct{ symbol, extra, extraBits int }

// logField splits n as RFC 1951's tables do: 1<<precision symbols for each doubling.
func logField(n, precision int) field {
	extraBits := max(0, bits.Len(uint(n))-1-precision)
	return field{extraBits<<precision + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

func lengthField(length int) field {
	if length == longestCopy {
		return field{symbol: lengthSymbols - 1}
	}
	f := logField(length-shortestCopy, 2)
	f.symbol += endOfBlock + 1
	return f
}

func distanceField(distance int) field { return logField(distance-1, 1) }

// A tally counts the symbols of a block.
type tally struct {
	lengths   [lengthSymbols]int
	distances [distanceSymbols]int
}

func (t *tally) add(b block, weight int) {
	for _, tok := range b {
		if tok.length == 1 {
			t.lengths[tok.value] += weight
		} else {
			t.lengths[lengthField(int(tok.length)).symbol] += weight
			t.distances[distanceField(int(tok.value)).symbol] += weight
		}
	}
}

func (b block) tally() tally {
	var t tally
	t.lengths[endOfBlock] = 1
	t.add(b, 1)
	return t
}

// size is the number of bytes that the block spells.
func (b block) size() (n int) {
	for _, tok := range b {
		n += int(tok.length)
	}
	return n
}
