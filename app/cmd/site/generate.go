package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

// generated returns the files that are written from definitions in Go.
func generated() (files, error) {
	classic, err := classicScript()
	if err != nil {
		return nil, err
	}
	all := files{classicFile: classic}
	for _, language := range text.Languages {
		if all[fmt.Sprintf("%s/long-%s.json", assetDir, language)], err = text.LongFile(language); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// classicScript tells the still frame the solved board and, for each move, the place that each tile comes from.
func classicScript() ([]byte, error) {
	puzzle := board.Classic()
	solved, sources := puzzle.Solved().String(), map[string][]int{}
	for _, move := range puzzle.Moves() {
		for _, tile := range move.After.String() {
			sources[move.Name] = append(sources[move.Name], strings.IndexRune(solved, tile))
		}
	}
	moves, err := json.Marshal(sources)
	const script = "// Written by the build from solver/board.\nwindow.magicBoardClassic = { solved: %q, columns: %d, moves: %s };\n"
	return fmt.Appendf(nil, script, solved, puzzle.Cols(), moves), err
}
