// Package md5 takes the place of crypto/md5 in the wasm. Only a kind of UUID that go-app never makes uses it.
package md5

import "hash"

func New() hash.Hash { panic("the wasm has no crypto/md5") }
