package tightgzip

import (
	"cmp"
	"math/bits"
	"slices"
)

const longestCode = 15

// codeLengths gives Huffman code lengths of at most limit bits. An unseen symbol
// gets none, unless it is needed to make the two that a complete code has at least.
func codeLengths(counts []int, limit int) []int {
	var symbols []int
	for symbol, count := range counts {
		if count > 0 {
			symbols = append(symbols, symbol)
		}
	}
	for spare := 0; len(symbols) < 2; spare++ {
		if counts[spare] == 0 {
			symbols = append(symbols, spare)
		}
	}
	slices.SortFunc(symbols, func(a, b int) int { return cmp.Or(counts[a]-counts[b], a-b) })

	// Raising the rarest weights flattens the tree until it fits.
	weights := make([]int, len(symbols))
	for floor := 1; ; floor *= 2 {
		for i, symbol := range symbols {
			weights[i] = max(floor, counts[symbol])
		}
		if depths := huffmanDepths(weights); slices.Max(depths) <= limit {
			lengths := make([]int, len(counts))
			for i, symbol := range symbols {
				lengths[symbol] = depths[i]
			}
			return lengths
		}
	}
}

// huffmanDepths takes ascending weights. Branches are made in ascending order
// too, so the lightest node is at the front of the leaves or of the branches.
func huffmanDepths(leaves []int) []int {
	n := len(leaves)
	weights, parents := slices.Grow(slices.Clone(leaves), n), make([]int, 2*n-1)
	for leaf, branch := 0, n; len(weights) < len(parents); {
		sum := 0
		for range 2 {
			lightest := &branch
			if leaf < n && (branch == len(weights) || weights[leaf] <= weights[branch]) {
				lightest = &leaf
			}
			sum += weights[*lightest]
			parents[*lightest] = len(weights)
			*lightest++
		}
		weights = append(weights, sum)
	}
	depths := make([]int, len(parents))
	for node := len(depths) - 2; node >= 0; node-- {
		depths[node] = depths[parents[node]] + 1
	}
	return depths[:n]
}

// A codeword has its first bit lowest, as it is written.
type codeword struct{ bits, length int }

// canonicalCode numbers the codewords by length and then by symbol.
func canonicalCode(lengths []int) []codeword {
	code, next := make([]codeword, len(lengths)), uint16(0)
	for length := 1; length <= longestCode; length++ {
		for symbol := range lengths {
			if lengths[symbol] == length {
				code[symbol] = codeword{int(bits.Reverse16(next) >> (16 - length)), length}
				next++
			}
		}
		next <<= 1
	}
	return code
}
