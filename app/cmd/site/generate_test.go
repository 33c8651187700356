package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

// The page's words are translated by looking up their English.
func TestStillFrameSaysWhatTheAppWill(t *testing.T) {
	page := string(must(os.ReadFile("../../../" + pageFile)))
	var said []string
	for _, match := range regexp.MustCompile(`data-words(?: aria-label="([^"]+)"|>([^<]+)<)`).FindAllStringSubmatch(page, -1) {
		said = append(said, match[1]+match[2])
	}
	if marked := strings.Count(page, " data-words"); marked != len(said) {
		t.Errorf("only %d of %d data-words come just before their words", len(said), marked)
	}
	slices.Sort(said)
	if said, want := slices.Compact(said), slices.Sorted(slices.Values(text.StillWords(text.English))); !slices.Equal(said, want) {
		t.Errorf("index.html says %q\nand package text %q", said, want)
	}
}

func TestStillFramesMovesAreTheSolvers(t *testing.T) {
	classic := board.Classic()
	start := must(classic.Parse("31746285"))
	for _, move := range classic.Moves() {
		var got []byte
		for _, source := range must(namedBoards())["classic"].Moves[move.Name] {
			got = append(got, start.String()[source])
		}
		if want := must(classic.Apply(start, move.Name)); string(got) != want.String() {
			t.Errorf("%s gives %s, want %s", move.Name, got, want)
		}
	}
}

func TestEveryLanguageHasItsFilesNamedInTheDefinitions(t *testing.T) {
	all := must(generated(os.DirFS("../../..")))
	named := definitionReference.FindAllStringSubmatch(string(all[definitionsFile]), -1)
	if len(named) != len(text.Languages) {
		t.Errorf("the definitions name %q", named)
	}
	for _, reference := range named {
		if all[reference[2]] == nil {
			t.Errorf("%s is not written", reference[2])
		}
	}
}
