// Package cipher takes the place of crypto/cipher in the wasm. Only go-app's encrypted states use it, and the page keeps none.
package cipher

type Block interface{ BlockSize() int }

type AEAD interface {
	NonceSize() int
	Seal(to, nonce, plain, extra []byte) []byte
	Open(to, nonce, sealed, extra []byte) ([]byte, error)
}

func NewGCM(Block) (AEAD, error) { panic("the wasm has no crypto/cipher") }
