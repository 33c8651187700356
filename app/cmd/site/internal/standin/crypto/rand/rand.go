// Package rand takes the place of crypto/rand in the wasm.
//
// go-app names its state and jobs by UUIDs, which guard no secret. The real
// package would bring AES, SHA-2 and SHA-3 with their self-tests.
package rand

import (
	"io"
	"math/rand/v2"
)

var Reader io.Reader = reader{}

type reader struct{}

func (reader) Read(data []byte) (int, error) {
	for i := range data {
		data[i] = byte(rand.Uint32())
	}
	return len(data), nil
}
