package generate

import "math/bits"

// random is SplitMix64. It is spelled out here because users keep seeds, and
// math/rand does not promise that its shuffles and ranges stay the same.
type random struct{ state uint64 }

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	r.state += 0x9e3779b97f4a7c15
	x := r.state
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	scaled, _ := bits.Mul64(x^x>>31, uint64(n))
	return int(scaled)
}

// shuffled returns the numbers 1 to n in a random order.
func (r *random) shuffled(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		other := r.below(i + 1)
		numbers[i] = numbers[other]
		numbers[other] = i + 1
	}
	return numbers
}
