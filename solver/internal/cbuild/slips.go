package cbuild

// Slips that a compiler words badly, or lets through.

import (
	"slices"

	"golang.org/x/text/width"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
)

// MainName matches each name by which a C or C++ program may start.
const MainName = lazy.Pattern(`\b(_t|w)?main\b`)

// hasMain is asked before linking, since WebAssembly's linker takes a program
// with none, which then seems to crash.
func (b *build) hasMain() bool {
	return slices.ContainsFunc(b.code, func(l line) bool { return MainName.Matches(l.bare) })
}

// A Chinese input method types these in place of ASCII's.
var fullWidth = lazy.Pattern(`[！-～]`)

// fullWidthNotes names the first full-width sign outside comments and strings.
func (b *build) fullWidthNotes() []runner.Note {
	lines := b.find(fullWidth)
	if len(lines) == 0 {
		return nil
	}
	sign := fullWidth.Regexp().FindString(lines[0].bare)
	return []runner.Note{noteAt(lines[0].Place, sayFullWidth, sign, width.Narrow.String(sign))}
}
