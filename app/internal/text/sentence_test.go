package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

func using(t *testing.T, l Language) {
	Use(l)
	t.Cleanup(func() { Use(English) })
}

// declared reads every Sentence literal from the source, so that none can be forgotten.
func declared(t *testing.T) map[string]Sentence {
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	all, positions := map[string]Sentence{}, token.NewFileSet()
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, literal := range sentenceLiterals(file) {
			var words [3]string
			for i, element := range literal.Elts {
				if quoted, ok := element.(*ast.BasicLit); ok {
					words[i], _ = strconv.Unquote(quoted.Value)
				}
			}
			// The English of judge's messages is in judge, and judge_test.go checks these against it.
			translates := words[0] == "" && strings.HasPrefix(name, "judge")
			if len(literal.Elts) > 0 && !translates {
				all[positions.Position(literal.Pos()).String()] = Sentence{words[0], words[1], words[2]}
			}
		}
	}
	if len(all) < 100 {
		t.Fatalf("found only %d sentences", len(all))
	}
	return all
}

// sentenceLiterals includes the elements of arrays and maps, which may leave their type out.
func sentenceLiterals(file *ast.File) (literals []*ast.CompositeLit) {
	isSentence := func(e ast.Expr) bool {
		name, ok := e.(*ast.Ident)
		return ok && name.Name == "Sentence"
	}
	for node := range ast.Preorder(file) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok {
			continue
		}
		var elementType ast.Expr
		switch collection := literal.Type.(type) {
		case *ast.ArrayType:
			elementType = collection.Elt
		case *ast.MapType:
			elementType = collection.Value
		}
		if isSentence(literal.Type) {
			literals = append(literals, literal)
		}
		for _, element := range literal.Elts {
			if keyed, ok := element.(*ast.KeyValueExpr); ok {
				element = keyed.Value
			}
			if inner, ok := element.(*ast.CompositeLit); ok && inner.Type == nil && isSentence(elementType) {
				literals = append(literals, inner)
			}
		}
	}
	return literals
}

var placeholder = regexp.MustCompile(`\{(\d)(\|[^|{}]*\|[^|{}]*)?\}`)

// flaw returns what is wrong with a sentence, or "".
func flaw(s Sentence) string {
	values := func(words string) (used []string) {
		for _, match := range placeholder.FindAllStringSubmatch(words, -1) {
			used = append(used, match[1])
		}
		slices.Sort(used)
		return slices.Compact(used)
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	isProse := regexp.MustCompile(`[a-z]{2} [a-z]{2}`).MatchString(s.english)
	for _, words := range []string{s.english, s.simplified, s.traditional} {
		switch {
		case words == "":
			return "a language is missing"
		case !slices.Equal(values(words), values(s.english)):
			return "the placeholders differ"
		case strings.ContainsAny(placeholder.ReplaceAllString(words, ""), "{}"):
			return "a placeholder is malformed"
		}
	}
	switch {
	case isProse && !(strings.ContainsFunc(s.simplified, isHan) && strings.ContainsFunc(s.traditional, isHan)):
		return "it is not translated"
	case strings.ContainsAny(s.simplified, "這個數態標題為與開關後時變從錯誤輸狀"), strings.ContainsAny(s.traditional, "这个数态标题为与开关时变从错误输状"):
		return "the two scripts are mixed"
	}
	return ""
}

func TestEverySentenceIsWholeInEveryLanguage(t *testing.T) {
	for place, s := range declared(t) {
		if flaw := flaw(s); flaw != "" {
			t.Errorf("%s: %s", place, flaw)
		}
	}
}

func TestFlawsAreFound(t *testing.T) {
	for want, s := range map[string]Sentence{
		"a language is missing":      {"Go", "走", ""},
		"the placeholders differ":    {"{0} of {1}", "{0}/{1}", "{0}/{0}"},
		"a placeholder is malformed": {"{0} {0|move}", "{0} 步", "{0} 步"},
		"it is not translated":       {"Try it again", "Try it again", "再試"},
		"the two scripts are mixed":  {"Goal", "目標", "目标"},
	} {
		if got := flaw(s); got != want {
			t.Errorf("%v: got %q, want %q", s, got, want)
		}
	}
}

func TestWith(t *testing.T) {
	s := Sentence{"{0} {0|move|moves} to {1}", "到 {1} 要 {0} 步", "到 {1} 需 {0} 步"}
	for _, c := range []struct {
		language     Language
		first, other string
		want         string
	}{
		{English, "1", "x", "1 move to x"},
		{English, "0", "{0}", "0 moves to {0}"},
		{Simplified, "2", "x", "到 x 要 2 步"},
		{Traditional, "2", "x", "到 x 需 2 步"},
	} {
		using(t, c.language)
		if got := s.With(c.first, c.other); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -100000: "-100,000", 3628800: "3,628,800"} {
		if got := Number(n); got != want {
			t.Errorf("Number(%d) = %q, want %q", n, got, want)
		}
	}
}

func TestExcerpt(t *testing.T) {
	for typed, want := range map[string]string{"abc": "abc", "a\xffb": "a\ufffdb", strings.Repeat("魔", 99): strings.Repeat("魔", 24) + "…"} {
		if got := Excerpt(typed); got != want {
			t.Errorf("Excerpt(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestChoose(t *testing.T) {
	for wanted, want := range map[string]Language{
		"": English, "fr,de": English, "en-GB,zh": English, "zhx": English,
		"zh": Simplified, "fr,zh-CN,en": Simplified, "zh-SG": Simplified, "zh-Hans-HK": Simplified,
		"zh-TW": Traditional, "ZH-hk": Traditional, "zh-Hant-CN": Traditional,
	} {
		if got := Choose(strings.Split(wanted, ",")...); got != want {
			t.Errorf("Choose(%s) = %s, want %s", wanted, got, want)
		}
	}
}
