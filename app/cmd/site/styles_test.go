package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	needsPrefix = regexp.MustCompile(`[\s{;]((?:mask|user-select|backdrop-filter)[a-z-]*:[^;}]*)`)
	guarded     = regexp.MustCompile(`(?s)@supports.*?\}\s*\}`)
	tooNew      = regexp.MustCompile(`\d[sdl]v[hw]\b|color-mix\(|okl(ch|ab)\(|light-dark\(|subgrid|^\s*&`)
)

// The browser tests run in new browsers, which would not notice.
func TestStylesSuitTheOldestBrowsers(t *testing.T) {
	sheets := must(filepath.Glob("../../../web/style/*.css"))
	if len(sheets) == 0 {
		t.Fatal("there are no style sheets")
	}
	for _, sheet := range sheets {
		source := string(must(os.ReadFile(sheet)))
		for _, match := range needsPrefix.FindAllStringSubmatch(source, -1) {
			if prefixed := "-webkit-" + match[1]; strings.Count(source, prefixed)*2 != strings.Count(source, match[1]) {
				t.Errorf("%s: put %q before each one that has no prefix", filepath.Base(sheet), prefixed)
			}
		}
		for line := range strings.Lines(guarded.ReplaceAllString(source, "")) {
			if feature := tooNew.FindString(line); feature != "" {
				t.Errorf("%s: %q needs @supports (for the screen's height, use var(--screen)): %s", filepath.Base(sheet), feature, line)
			}
		}
	}
}
