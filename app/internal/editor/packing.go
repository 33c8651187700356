package editor

import (
	"cmp"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A Packing is what the pack command needs besides a board.
type Packing struct {
	Format judge.Format
	Target string // "icpc" or "hydro"
}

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
	k.Target = cmp.Or(k.Target, "icpc")
	return k
}

// Command returns the line to type. A puzzle's name holds only letters, digits
// and hyphens, so it needs no quotes in any shell.
func (k Packing) Command(p *board.Puzzle) string {
	return "magicboard pack --format " + string(k.Format) + " --puzzle " + p.Name() + " --to " + k.Target + " --out magicboard.zip"
}
