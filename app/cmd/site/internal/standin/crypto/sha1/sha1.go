// Package sha1 takes the place of crypto/sha1 in the wasm. Only go-app's server and kinds of UUID that it never makes use it.
package sha1

import "hash"

const absent = "the wasm has no crypto/sha1"

func New() hash.Hash      { panic(absent) }
func Sum([]byte) [20]byte { panic(absent) }
