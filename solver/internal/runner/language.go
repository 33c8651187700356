package runner

import (
	"path"
	"slices"
	"strings"
)

// A Language is one that a [Builder] may know.
type Language struct {
	Name       string
	Extensions []string // the usual one first

	// Native says that the address space that a program reserves is its own
	// doing, and not that of a virtual machine or a collector.
	Native bool
}

var (
	CPlusPlus = &Language{Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, Native: true}
	C         = &Language{Name: "C", Extensions: []string{".c"}, Native: true}
	Python    = &Language{Name: "Python", Extensions: []string{".py"}}
	Go        = &Language{Name: "Go", Extensions: []string{".go"}}
	Java      = &Language{Name: "Java", Extensions: []string{".java"}}
	Pascal    = &Language{Name: "Pascal", Extensions: []string{".pas"}, Native: true}
)

var languages = []*Language{CPlusPlus, C, Python, Go, Java, Pascal}

// LanguageOf returns nil unless name is that of a source file.
func LanguageOf(name string) *Language {
	extension := strings.ToLower(path.Ext(name))
	for _, language := range languages {
		if slices.Contains(language.Extensions, extension) {
			return language
		}
	}
	return nil
}

// Extensions returns the usual extension of each language.
func Extensions() []string {
	var all []string
	for _, language := range languages {
		all = append(all, language.Extensions[0])
	}
	return all
}

// IsExecutable reports whether a file that begins with these bytes, four at
// least, is an executable or a script for some system. Permissions do not tell:
// a memory stick gives them to every file, and an archive often to none.
func IsExecutable(beginning []byte) bool {
	marks := []string{"\x7fELF", "MZ", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "#!"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(string(beginning), mark) })
}
