package tightgzip

import "slices"

// A bitWriter fills bytes from their lowest bit.
type bitWriter struct {
	bytes                []byte
	pending, pendingBits int
}

func (w *bitWriter) write(value, bits int) {
	w.pending |= value << w.pendingBits
	for w.pendingBits += bits; w.pendingBits >= 8; w.pendingBits -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) writeField(code []codeword, f field) {
	w.write(code[f.symbol].bits, code[f.symbol].length)
	w.write(f.extra, f.extraBits)
}

// writeBlock writes a block "compressed with dynamic Huffman codes" (RFC 1951, 3.2.7).
func (w *bitWriter) writeBlock(b block, final bool) {
	kind := 0b100
	if final {
		kind |= 1
	}
	w.write(kind, 3)
	counts := b.tally()
	lengths, distances := w.writeCodes(&counts)
	for _, tok := range b {
		if tok.length == 1 {
			w.writeField(lengths, field{symbol: int(tok.value)})
		} else {
			w.writeField(lengths, lengthField(int(tok.length)))
			w.writeField(distances, distanceField(int(tok.value)))
		}
	}
	w.writeField(lengths, field{symbol: endOfBlock})
}

var headerOrder = []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// writeCodes describes the best codes for a tally, in a third code, and returns them.
func (w *bitWriter) writeCodes(t *tally) (lengths, distances []codeword) {
	const longestHeaderCode = 7
	ofLengths, ofDistances := codeLengths(t.lengths[:], longestCode), codeLengths(t.distances[:], longestCode)
	runs := runLengthFields(slices.Concat(ofLengths, ofDistances))
	counts := make([]int, len(headerOrder))
	for _, run := range runs {
		counts[run.symbol]++
	}
	header := canonicalCode(codeLengths(counts, longestHeaderCode))

	w.write(lengthSymbols-257, 5)
	w.write(distanceSymbols-1, 5)
	w.write(len(headerOrder)-4, 4)
	for _, symbol := range headerOrder {
		w.write(header[symbol].length, 3)
	}
	for _, run := range runs {
		w.writeField(header, run)
	}
	return canonicalCode(ofLengths), canonicalCode(ofDistances)
}

// runLengthFields shortens repeats: symbol 16 repeats the last length, and 17 and 18 stand for zeros.
func runLengthFields(lengths []int) (fields []field) {
	for i := 0; i < len(lengths); {
		run := 1
		for i+run < len(lengths) && lengths[i+run] == lengths[i] && run < 138 {
			run++
		}
		var f field
		switch {
		case lengths[i] == 0 && run >= 11:
			f = field{18, run - 11, 7}
		case lengths[i] == 0 && run >= 3:
			f = field{17, run - 3, 3}
		case i > 0 && lengths[i-1] == lengths[i] && run >= 3:
			run = min(run, 6)
			f = field{16, run - 3, 2}
		default:
			f, run = field{symbol: lengths[i]}, 1
		}
		fields = append(fields, f)
		i += run
	}
	return fields
}
