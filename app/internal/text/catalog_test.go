package text

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"magicboard/solver/cmd/pagejudge/jobs"
	"magicboard/solver/judge"
)

var (
	placeholder = regexp.MustCompile(`\{(\d)(\|[^|{}]*\|[^|{}]*)?\}`)
	prose       = regexp.MustCompile(`[a-z]{2} [a-z]{2}`)
	otherScript = map[Language]string{Simplified: "這個數態標題為與開關後時變從錯誤輸狀", Traditional: "这个数态标题为与开关时变从错误输状"}
)

// flaw returns what is wrong with the words that a language has for some English, or "".
func flaw(l Language, words, english string) string {
	values := func(words string) (used []string) {
		for _, match := range placeholder.FindAllStringSubmatch(words, -1) {
			used = append(used, match[1])
		}
		slices.Sort(used)
		return slices.Compact(used)
	}
	translated := words != english
	if strings.HasPrefix(string(l), "zh") {
		translated = strings.ContainsFunc(words, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	}
	switch {
	case words == "":
		return "it is missing"
	case !slices.Equal(values(words), values(english)):
		return "the placeholders differ"
	case strings.ContainsAny(placeholder.ReplaceAllString(words, ""), "{}"):
		return "a placeholder is malformed"
	case l != English && prose.MatchString(english) && !translated:
		return "it is not translated"
	case strings.ContainsAny(words, otherScript[l]):
		return "the two scripts are mixed"
	}
	return ""
}

func TestFlawsAreFound(t *testing.T) {
	for want, pair := range map[string][2]string{
		"it is missing":              {"", "Go"},
		"the placeholders differ":    {"{0}/{0}", "{0} of {1}"},
		"a placeholder is malformed": {"{0} {0|步}", "{0} moves"},
		"it is not translated":       {"Try it again", "Try it again"},
		"the two scripts are mixed":  {"目標", "Goal"},
	} {
		if got := flaw(Simplified, pair[0], pair[1]); got != want {
			t.Errorf("%q: got %q, want %q", pair, got, want)
		}
	}
}

// names returns the names in sentences.go.
func names(t *testing.T) []string {
	source, err := os.ReadFile("sentences.go")
	if err != nil {
		t.Fatal(err)
	}
	all := strings.Fields(strings.Join(regexp.MustCompile(`(?m)^\t\w+$`).FindAllString(string(source), -1), ""))
	return slices.DeleteFunc(all, func(name string) bool { return name == "sentenceCount" })
}

func TestEveryLanguageIsWhole(t *testing.T) {
	wordsOf := func(c *catalog) []string { return c.sentences[1:] }
	original := wordsOf(&english)
	for _, c := range catalogs {
		words := wordsOf(c)
		for i, name := range names(t) {
			if flaw := flaw(c.tag, words[i], original[i]); flaw != "" {
				t.Errorf("%s in %s: %s", name, c.tag, flaw)
			}
		}
	}
	if len(names(t)) != len(original) {
		t.Errorf("%d of %d texts were checked", len(names(t)), len(original))
	}
}

func TestEveryJudgeMessageIsTranslated(t *testing.T) {
	messages := slices.Concat(judge.Messages(), jobs.Messages())
	for _, c := range catalogs[1:] {
		for _, m := range messages {
			if flaw := flaw(c.tag, c.judge[m.ID], m.Template); flaw != "" {
				t.Errorf("%s in %s: %s", m.ID, c.tag, flaw)
			}
		}
		// This also fails if two messages share an id.
		if len(c.judge) != len(messages) {
			t.Errorf("%s translates %d messages, and there are %d", c.tag, len(c.judge), len(messages))
		}
	}
}

func TestEverySentenceIsUsed(t *testing.T) {
	app, used := os.DirFS("../.."), map[string]bool{}
	outside, inside := regexp.MustCompile(`text\.(\w+)`), regexp.MustCompile(`(\w+)`)
	err := fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || path.Base(name) == "sentences.go" {
			return err
		}
		source, err := fs.ReadFile(app, name)
		use := outside
		if path.Dir(name) == "internal/text" && !strings.Contains(string(source), "= catalog{") {
			use = inside
		}
		for _, match := range use.FindAllSubmatch(source, -1) {
			used[string(match[1])] = true
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names(t) {
		if !used[name] {
			t.Errorf("nothing uses %s", name)
		}
	}
}
