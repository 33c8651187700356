//go:build !js

package text

import (
	"embed"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strconv"
)

//go:embed long_*.go
var longSources embed.FS

// LongFile returns every [Long] in one language, as a JSON object by name.
func LongFile(l Language) ([]byte, error) {
	all, err := declaredLongs()
	if err != nil {
		return nil, err
	}
	words := map[string]string{}
	for name, translations := range all {
		words[name] = translations[slices.Index(Languages[:], l)]
	}
	return json.Marshal(words)
}

// declaredLongs returns the words of each Long, in the order of Languages.
func declaredLongs() (map[string][]string, error) {
	files, _ := fs.Glob(longSources, "*")
	all := map[string][]string{}
	for _, name := range files {
		source, _ := longSources.ReadFile(name)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			literal, ok := spec.Values[0].(*ast.CompositeLit)
			if !ok || fmt.Sprint(literal.Type) != "Long" {
				continue
			}
			var words []string
			for _, element := range literal.Elts {
				if quoted, ok := element.(*ast.BasicLit); ok {
					unquoted, _ := strconv.Unquote(quoted.Value)
					words = append(words, unquoted)
				}
			}
			if len(words) != 1+len(Languages) || words[0] != spec.Names[0].Name {
				return nil, fmt.Errorf("%s: %s must hold its own name, then one string for each language", name, spec.Names[0])
			}
			all[words[0]] = words[1:]
		}
	}
	return all, nil
}
