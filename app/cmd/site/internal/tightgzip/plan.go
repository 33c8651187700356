package tightgzip

import (
	"math"
	"slices"
)

// planBlocks spells s at guessed prices, cuts it into blocks, and spells each
// block again at the prices of its own codes. Each spelling improves the next prices.
func planBlocks(s span) []block {
	const refinements = 2
	blocks := split(s.cheapestSpelling(tally{}))
	start := 0
	for i := range blocks {
		end := start + blocks[i].size()
		for range refinements {
			blocks[i] = s.slice(start, end).cheapestSpelling(blocks[i].tally())
		}
		start = end
	}
	return blocks
}

// prices gives each symbol's length in bits, had each been seen a little more, so that all have one.
func prices(counts []int) []int {
	padded := make([]int, len(counts))
	for symbol, count := range counts {
		padded[symbol] = 2*count + 1
	}
	return codeLengths(padded, longestCode)
}

// cheapestSpelling finds a shortest path from the span's start to its end, with tokens as edges.
func (s span) cheapestSpelling(expected tally) block {
	const mostBytesCut = 16
	lengthPrices, distancePrices := prices(expected.lengths[:]), prices(expected.distances[:])
	var copyPrices [longestCopy + 1]int32
	for length := shortestCopy; length <= longestCopy; length++ {
		f := lengthField(length)
		copyPrices[length] = int32(lengthPrices[f.symbol] + f.extraBits)
	}

	// rest[i] is the price of the cheapest spelling of data[i:], and next[i] its first token.
	rest, next := make([]int32, len(s.data)+1), make([]token, len(s.data))
	for i, literal := range slices.Backward(s.data) {
		best, choice := int32(lengthPrices[literal])+rest[i+1], token{1, uint16(literal)}
		length := shortestCopy
		for _, c := range s.copies[s.first[i]:s.first[i+1]] {
			f := distanceField(int(c.value))
			distancePrice := int32(distancePrices[f.symbol] + f.extraBits)
			longest := min(int(c.length), len(s.data)-i)
			// Cutting a long copy much shorter rarely pays, and trying takes most of the time.
			for length = max(length, longest-mostBytesCut); length <= longest; length++ {
				if price := distancePrice + copyPrices[length] + rest[i+length]; price < best {
					best, choice = price, token{uint16(length), c.value}
				}
			}
		}
		rest[i], next[i] = best, choice
	}

	var spelling block
	for i := 0; i < len(next); i += int(next[i].length) {
		spelling = append(spelling, next[i])
	}
	return spelling
}

// split cuts b at the best of some evenly spaced places, and then the halves, while that saves bits.
func split(b block) []block {
	const places, fewestTokens = 16, 128
	step := max(fewestTokens, len(b)/places)
	left, right := block{}.tally(), b.tally()
	whole, best, cut := right.codedBits(), math.MaxInt, 0
	for at := step; at < len(b); at += step {
		left.add(b[at-step:at], +1)
		right.add(b[at-step:at], -1)
		if bits := left.codedBits() + right.codedBits(); bits < best {
			best, cut = bits, at
		}
	}
	if best >= whole {
		return []block{b}
	}
	return append(split(b[:cut]), split(b[cut:])...)
}

// codedBits is the size of a block with this tally, but for the extra bits, which no cut changes.
func (t *tally) codedBits() int {
	var w bitWriter
	lengths, distances := w.writeCodes(t)
	bits := 8*len(w.bytes) + w.pendingBits
	for symbol, count := range t.lengths {
		bits += count * lengths[symbol].length
	}
	for symbol, count := range t.distances {
		bits += count * distances[symbol].length
	}
	return bits
}
