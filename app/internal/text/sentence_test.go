package text

import (
	"strings"
	"testing"
)

func using(t *testing.T, l Language) {
	Use(l)
	t.Cleanup(func() { Use(English) })
}

func TestFill(t *testing.T) {
	for want, values := range map[string][]string{"1 move to x": {"1", "x"}, "0 moves to {0}": {"0", "{0}"}} {
		if got := fill("{0} {0|move|moves} to {1}", values); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASentenceIsInTheLanguageInUse(t *testing.T) {
	for l, want := range map[Language]string{English: "Page 2 of 1,000", Simplified: "第 2 页，共 1,000 页", Traditional: "第 2 頁，共 1,000 頁"} {
		if using(t, l); PageOf.Of(2, 1000) != want {
			t.Errorf("got %q, want %q", PageOf.Of(2, 1000), want)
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
