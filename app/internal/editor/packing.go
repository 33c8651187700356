package editor

import (
	"cmp"
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

// A Packing is what a package needs besides a board.
type Packing struct {
	Format judge.Format
	Target string // ICPC or Hydro

	// Only an ICPC package states these.
	License string // one of Licenses, or empty
	Owner   string // as typed
}

// The kinds of package.
const (
	ICPC  = "icpc"
	Hydro = "hydro"
)

const publicDomain = "public domain"

// Licenses are those that the ICPC format knows.
var Licenses = []string{publicDomain, "cc0", "cc by", "cc by-sa", "educational", "permission"}

// Formats returns the formats that can be set on p.
func Formats(p *board.Puzzle) []judge.Format {
	return slices.DeleteFunc(judge.Formats(), func(f judge.Format) bool {
		_, err := f.On(p.Name())
		return err != nil
	})
}

// For fills in what has not been chosen, or does not suit p.
func (k Packing) For(p *board.Puzzle) Packing {
	if formats := Formats(p); !slices.Contains(formats, k.Format) {
		k.Format = formats[0]
	}
	k.Target = cmp.Or(k.Target, ICPC)
	if k.Target != ICPC {
		k.License = ""
	}
	if !k.HasOwner() {
		k.Owner = ""
	}
	return k
}

// HasOwner reports whether the licence is one that must name its owner.
func (k Packing) HasOwner() bool { return k.License != "" && k.License != publicDomain }

// Request returns what the judge's worker needs to make p's package. It is false if the owner is lacking.
func (k Packing) Request(p *board.Puzzle) (wire.Pack, bool) {
	k = k.For(p)
	format, _ := k.Format.On(p.Name()) // For has seen to it
	request := wire.Pack{Format: format, Target: k.Target, License: k.License, Owner: strings.TrimSpace(k.Owner)}
	return request, request.Owner != "" || !k.HasOwner()
}

// Command returns the line to type. A puzzle's name holds only letters, digits
// and hyphens, so it needs no quotes in any shell.
func (k Packing) Command(p *board.Puzzle) string {
	return "magicboard pack --format " + string(k.Format) + " --puzzle " + p.Name() + " --to " + k.Target + " --out magicboard.zip"
}
