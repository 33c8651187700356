package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves every short run of zeros out of a wasm's data, which cuts
// it into as many as 100,000 segments. Their addresses compress far worse than
// the zeros would. Memory starts as zeros, so writing them back changes nothing
// that the program can see, and saves about 8% of the download.

const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11

	// A segment is: segmentStart, a signed address, addressEnd, a length, the bytes.
	segmentStart = "\x00\x41"
	addressEnd   = "\x0b"

	longestGapFilled = 1024
)

var errUnknownWasm = errors.New("the wasm is not laid out as Go's linker is known to write it")

type segment struct {
	address int
	data    []byte
}

func (s segment) end() int { return s.address + len(s.data) }

// joinDataSegments returns an equivalent module with few data segments.
func joinDataSegments(wasm []byte) ([]byte, error) {
	in := wasmReader{rest: wasm}
	in.expect(wasmHeader)
	out := []byte(wasmHeader)
	for len(in.rest) > 0 {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			section = writeSegments(fillGaps(segments))
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, in.err
}

// readSegments returns a data section's segments by address. They must not overlap.
func readSegments(section []byte) ([]segment, error) {
	in := wasmReader{rest: section}
	var segments []segment
	for count := in.number(); len(segments) < count && in.err == nil; {
		in.expect(segmentStart)
		address := in.number() // never negative, so it reads the same unsigned
		in.expect(addressEnd)
		segments = append(segments, segment{address, in.take(in.number())})
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(segments); i++ {
		if segments[i].address < segments[i-1].end() {
			return nil, errUnknownWasm
		}
	}
	return segments, in.err
}

func fillGaps(segments []segment) []segment {
	var joined []segment
	for _, next := range segments {
		if len(joined) == 0 || next.address-joined[len(joined)-1].end() > longestGapFilled {
			joined = append(joined, segment{address: next.address})
		}
		last := &joined[len(joined)-1]
		last.data = append(last.data, make([]byte, next.address-last.end())...)
		last.data = append(last.data, next.data...)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, segmentStart...), uint64(s.address))
		if last := &out[len(out)-1]; *last&0x40 != 0 {
			// That bit would be read as a minus sign, so the number needs one more byte.
			*last |= 0x80
			out = append(out, 0)
		}
		out = appendSized(append(out, addressEnd...), s.data)
	}
	return out
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// A wasmReader reads nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errUnknownWasm }

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *wasmReader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) expect(want string) {
	if !bytes.Equal(r.take(len(want)), []byte(want)) {
		r.fail()
	}
}
