package tightgzip

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func checkRoundTrip(t *testing.T, data []byte) (size int) {
	t.Helper()
	packed := Compress(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others, with error %v", len(data), len(got), err)
	}
	return len(packed)
}

func noise(size int) []byte {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestEdgesOfTheFormatComeBack(t *testing.T) {
	var everyLength []byte
	for length := range longestCopy + 3 {
		everyLength = append(append(everyLength, noise(length)...), byte(length))
	}
	for name, data := range map[string][]byte{
		"every length of copy":       everyLength,
		"noise":                      noise(100_000),
		"a repeat inside the window": bytes.Repeat(noise(window-1), 3),
		"a repeat at its edge":       bytes.Repeat(noise(window), 3),
		"exactly one chunk":          make([]byte, chunkSize),
		"a byte into the next chunk": bytes.Repeat(noise(1000), 1100)[:chunkSize+1],
	} {
		t.Run(name, func(t *testing.T) { checkRoundTrip(t, data) })
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{"", "a", "ab", "aaa", "aaaa", "abcabcabcabd", "\x00\x01\x00\x01\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkRoundTrip(t, data) })
}

// Fibonacci weights give the deepest tree there is.
func TestCodesAreCompleteAndWithinTheLimit(t *testing.T) {
	counts := []int{1, 1}
	for len(counts) < distanceSymbols {
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	for _, limit := range []int{7, longestCode} {
		lengths, used := codeLengths(counts, limit), 0
		for _, length := range lengths {
			used += 1 << (distanceSymbols - length)
		}
		if slices.Max(lengths) > limit || used != 1<<distanceSymbols {
			t.Errorf("with limit %d the lengths are %v", limit, lengths)
		}
	}
}

func TestAGoProgramPacksSmallerThanWithTheStandardLibrary(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:min(len(program), 2*chunkSize)]
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	w.Write(program)
	w.Close()
	if size := checkRoundTrip(t, program); size > standard.Len()*98/100 {
		t.Errorf("got %d bytes, and compress/gzip %d", size, standard.Len())
	}
}
