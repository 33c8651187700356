// Package aes takes the place of crypto/aes in the wasm. Only go-app's encrypted states use it, and the page keeps none.
package aes

import "crypto/cipher"

func NewCipher([]byte) (cipher.Block, error) { panic("the wasm has no crypto/aes") }
