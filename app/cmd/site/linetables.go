package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's runtime keeps a table of its functions, which -s -w leaves in. The part
// that maps code to files and lines serves only stack traces, and is about 6% of
// the download. Without it a trace still names each function.
// The layout is that of pcHeader and _func in the runtime, since Go 1.20.

const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Offsets in the table's header, and in a function's record.
const (
	functionCountAt, unitsAt, valuesAt, functionsAt, tableHeaderSize = 8, 40, 56, 64, 72

	stackSizesAt, filesAt, linesAt, extraCountAt, unitAt, startLineAt, extrasAt = 16, 20, 24, 28, 32, 36, 44
)

// withoutLineTables returns a wasm that runs alike. It returns one that it does not recognise as it is.
func withoutLineTables(wasm []byte) []byte {
	if bytes.Count(wasm, []byte(tableMagic)) != 1 {
		return wasm
	}
	stripped := slices.Clone(wasm)
	table := stripped[bytes.Index(stripped, []byte(tableMagic)):]
	records, ok := functionRecords(table)
	if !ok {
		return wasm
	}
	values := table[word(table, valuesAt):word(table, functionsAt)]
	kept, movedTo := []byte{0}, map[int]int{0: 0} // offset 0 means that there is no list
	keep := func(record []byte, at int) {
		offset := word(record, at)
		if _, done := movedTo[offset]; !done {
			movedTo[offset] = len(kept)
			kept = append(kept, valueList(values[offset:])...)
		}
		binary.LittleEndian.PutUint32(record[at:], uint32(movedTo[offset]))
	}
	for _, record := range records {
		keep(record, stackSizesAt)
		for i := range word(record, extraCountAt) {
			keep(record, extrasAt+4*i)
		}
		for _, at := range []int{filesAt, linesAt, unitAt, startLineAt} {
			clear(record[at : at+4])
		}
	}
	clear(table[word(table, unitsAt):word(table, functionsAt)]) // the units, the files' names and the lists
	copy(values, kept)
	return stripped
}

// functionRecords checks that each record begins with the address that the index gives for it.
func functionRecords(table []byte) (records [][]byte, ok bool) {
	if len(table) < tableHeaderSize || word(table, functionsAt)+8*word(table, functionCountAt) > len(table) {
		return nil, false
	}
	index := table[word(table, functionsAt):]
	for i := range word(table, functionCountAt) {
		address, offset := word(index, 8*i), word(index, 8*i+4)
		if offset+extrasAt > len(index) || word(index, offset) != address {
			return nil, false
		}
		records = append(records, index[offset:])
	}
	return records, true
}

// valueList returns the list at the start of data: pairs of numbers, ended by a zero in place of a later pair.
func valueList(data []byte) []byte {
	end := 0
	for end == 0 || data[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(data[end:])
			end += size
		}
	}
	return data[:end+1]
}

func word(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
