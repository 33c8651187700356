package main

import (
	"encoding/json"
	"fmt"
	"io/fs"

	"magicboard/app/internal/text"
)

// definitions are what the page's scripts need to know of the Go.
type definitions struct {
	Boards    map[string]boardDefinition      `json:"boards"`
	Languages map[text.Language]languageFiles `json:"languages"`
}

type languageFiles struct {
	Manifest string `json:"manifest"`
}

// generated returns the files that are written from the Go, so that no move or sentence has a second source.
func generated(checkout fs.FS) (all files, err error) {
	all = files{}
	defined := definitions{Languages: map[text.Language]languageFiles{}}
	defined.Boards, err = namedBoards()
	if err != nil {
		return nil, err
	}
	words := map[text.Language][]string{}
	for _, language := range text.Languages {
		names := languageFiles{fmt.Sprintf("web/manifest-%s.webmanifest", language)}
		all[names.Manifest], err = manifestIn(language, checkout)
		if err != nil {
			return nil, err
		}
		defined.Languages[language] = names
		words[language] = text.StillWords(language)
	}
	all[definitionsFile], err = script("magicBoardDefinitions", defined)
	if err != nil {
		return nil, err
	}
	all[wordsFile], err = script("magicBoardWords", words)
	return all, err
}

func manifestIn(language text.Language, checkout fs.FS) ([]byte, error) {
	source, err := fs.ReadFile(checkout, manifestSource)
	if err != nil {
		return nil, err
	}
	var manifest map[string]any
	if err := json.Unmarshal(source, &manifest); err != nil {
		return nil, fmt.Errorf("%s: %w", manifestSource, err)
	}
	name, description := text.InstalledApp(language)
	manifest["lang"] = language
	manifest["name"] = name
	manifest["short_name"] = name
	manifest["description"] = description
	return json.Marshal(manifest)
}

func script(global string, value any) ([]byte, error) {
	encoded, err := json.Marshal(value)
	return fmt.Appendf(nil, "// Written by app/cmd/site.\nwindow.%s = %s;\n", global, encoded), err
}
