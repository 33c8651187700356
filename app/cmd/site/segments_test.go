package main

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// module is a wasm with one other section on each side of its data.
func module(data string) []byte {
	return append(appendSized([]byte(wasmHeader+"\x05\x03\x01\x00\x01\x0b"), []byte(data)), "\x00\x02\x01n"...)
}

func TestJoinDataSegmentsFillsOnlyShortGaps(t *testing.T) {
	// "c" at 68, "ab" at 64 and "z" at 4096.
	got := must(joinDataSegments(module("\x03" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\x80\x20\x0b\x01z")))
	want := module("\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x20\x0b\x01z")
	if !bytes.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	// go build leaves an up-to-date output alone, so it may be joined a second time.
	if again := must(joinDataSegments(got)); !bytes.Equal(again, got) {
		t.Errorf("joining again gave %q", again)
	}
}

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	const size = 1 << 16
	memory := func(segments []segment) []byte {
		image := make([]byte, size)
		for _, s := range segments {
			copy(image[s.address:], s.data)
		}
		return image
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var segments []segment
		for at := random.IntN(200); at < size-2; at += 2 + random.IntN(2*longestGapFilled) {
			segments = append(segments, segment{at, []byte{byte(random.Int()), byte(random.Int())}})
		}
		joined := must(readSegments(writeSegments(fillGaps(segments))))
		if !bytes.Equal(memory(joined), memory(segments)) || len(joined) >= len(segments) {
			t.Fatalf("%v became %v", segments, joined)
		}
	}
}

func TestJoinDataSegmentsRefusesWhatItDoesNotKnow(t *testing.T) {
	sound := module("\x01\x00\x41\x00\x0b\x01a")
	for name, wasm := range map[string][]byte{
		"not wasm":          []byte("#!/bin/sh\n"),
		"cut short":         sound[:len(sound)-1],
		"a passive segment": module("\x01\x01\x01a"),
		"too few segments":  module("\x02\x00\x41\x00\x0b\x01a"),
		"an overlap":        module("\x02\x00\x41\x00\x0b\x02ab\x00\x41\x01\x0b\x01c"),
	} {
		if _, err := joinDataSegments(wasm); err != errUnknownWasm {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
