package relabel

// Finding the best map without trying them all.
//
// Each digit that a map moves costs at least one relabel. So give each choice
// "X becomes Y" a gain: the places that it gets right, less one if X is not Y.
// No map does better than the length less the sum of its gains, and the digits
// can choose their best gains independently. That first guess is the answer
// unless it holds a cycle that costs extra; then only choices that give up less
// gain than the extra cost need be tried.

// Pairs counts the places of a puzzle by their digits: p[x-1][y-1] places have
// x in the start and y in the goal. The par depends on nothing else.
// No count may be negative.
type Pairs [Digits][Digits]int

// Count counts the pairs of start and goal. The error is an [*Error].
func Count[Text string | []byte](start, goal Text) (pairs Pairs, err error) {
	if len(start) != len(goal) {
		return Pairs{}, fault(string(start), string(goal))
	}
	for i := countEights(&pairs, start, goal); i < len(start); i++ {
		from, to := start[i]-'1', goal[i]-'1'
		if from >= Digits || to >= Digits {
			return Pairs{}, fault(string(start), string(goal))
		}
		pairs[from][to]++
	}
	return pairs, nil
}

// countEights counts eight places at a time, which is most of a large file's work.
// It stops short of a fault, and returns how many places it has counted.
func countEights[Text string | []byte](pairs *Pairs, start, goal Text) (at int) {
	const ones = 0x0101010101010101
	if len(start) < 8 {
		return 0
	}
	var counts [8 * 8]int
	for ; at+8 <= len(start); at += 8 {
		from := eightBytes(start[at:at+8]) - '1'*ones
		to := eightBytes(goal[at:at+8]) - '1'*ones
		// A byte is below Digits if it is below 8, and stays so when the difference is added.
		if (from|to|(from+(8-Digits)*ones)|(to+(8-Digits)*ones))&^(7*ones) != 0 {
			break
		}
		both := from<<3 | to
		counts[both&63]++
		counts[both>>8&63]++
		counts[both>>16&63]++
		counts[both>>24&63]++
		counts[both>>32&63]++
		counts[both>>40&63]++
		counts[both>>48&63]++
		counts[both>>56&63]++
	}
	for from := range pairs {
		pairs[from] = [Digits]int(counts[8*from:])
	}
	return at
}

func eightBytes[Text string | []byte](t Text) uint64 {
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}

func fault(start, goal string) error {
	if err := Check(start); err != nil {
		return err
	}
	if err := Check(goal); err != nil {
		return err
	}
	return &Error{Kind: UnequalLengths, Got: len(goal), Want: len(start)}
}

// Edits returns the number of places that m leaves wrong.
func (p *Pairs) Edits(m Map) int {
	edits := 0
	for from, row := range p {
		for to, count := range row {
			if int(m[from]) != to+1 {
				edits += count
			}
		}
	}
	return edits
}

// Best returns a map with the least cost plus edits, and that sum: the par.
func (p *Pairs) Best() (Map, int) {
	s := search{pairs: p, cost: sharedTable(), index: Identity().index()}
	guess, moved := 0, 0
	for from := range p {
		row := &p[from]
		image, gain := bestImage(from, row)
		guess = guess*Digits + image
		if image != from {
			moved++
		}
		s.length += row[0] + row[1] + row[2] + row[3] + row[4] + row[5]
		s.par -= row[from]
		s.bestGain[from] = gain
		s.floor -= gain
	}
	s.par += s.length
	s.floor += s.length
	s.offer(guess, s.floor-moved)
	if s.par > s.floor {
		s.choose(0, 0, s.floor, s.length)
	}
	return mapAt(s.index), s.par
}

// bestImage returns the choice with the greatest gain for one digit. Staying put
// wins a tie, as it cannot close a cycle.
func bestImage(from int, row *[Digits]int) (image, gain int) {
	image, gain = from, row[from]
	for to := Digits - 1; to >= 0; to-- {
		if row[to]-1 > gain {
			image, gain = to, row[to]-1
		}
	}
	return image, gain
}

type search struct {
	pairs    *Pairs
	cost     *table
	length   int
	bestGain [Digits]int
	floor    int // no map does better

	index, par int // of the best map so far
}

func (s *search) offer(index, edits int) {
	if cost := int(s.cost[index]); cost >= 0 && cost+edits < s.par {
		s.index, s.par = index, cost+edits
	}
}

// choose tries each image of one digit. The earlier digits have made index,
// raised the floor and left edits places wrong.
func (s *search) choose(from, index, floor, edits int) {
	for to, count := range &s.pairs[from] {
		raised := floor + s.bestGain[from] - count
		if to != from {
			raised++
		}
		if raised >= s.par {
			continue
		}
		if from == Digits-1 {
			s.offer(index*Digits+to, edits-count)
		} else {
			s.choose(from+1, index*Digits+to, raised, edits-count)
		}
	}
}
