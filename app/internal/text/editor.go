package text

import (
	"strings"

	"magicboard/solver/variant"
)

// VariantWarnings is [variant.Report.Warnings] in the language in use.
func VariantWarnings(r variant.Report) []string {
	var warnings []string
	if r.Trivial {
		warnings = append(warnings, trivialBoard.String())
	}
	for _, letter := range r.Idle {
		warnings = append(warnings, idleMove.With(string(letter)))
	}
	for _, letters := range r.Same {
		warnings = append(warnings, sameMoves.With(strings.Join(strings.Split(letters, ""), ", ")))
	}
	if r.Known != "" {
		known := [...]Sentence{variant.Undisguised: knownBoard, variant.Relettered: reletteredBoard, variant.Rearranged: rearrangedBoard}
		warnings = append(warnings, known[r.Disguise].With(r.Known.Spec().Judges))
	}
	return warnings
}
