// Package regexp takes the place of the real one in the wasm.
//
// go-app imports it to match routes, and the app's one route is every path.
// The real package would bring the tables of all Unicode's scripts.
package regexp

type Regexp struct{}

func MustCompile(pattern string) *Regexp {
	if pattern != ".*" {
		panic("the wasm has no regexp")
	}
	return &Regexp{}
}

func (*Regexp) MatchString(string) bool { return true }
