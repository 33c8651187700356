package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var namedKeys = map[string]string{
	"Enter": kb.Enter, "Tab": kb.Tab, "Escape": kb.Escape, "Backspace": kb.Backspace, "Space": " ",
	"Left": kb.ArrowLeft, "Right": kb.ArrowRight, "Up": kb.ArrowUp, "Down": kb.ArrowDown,
}

// TestPictures takes screenshots by the script in $PICTURES, which has one step on each line:
//
//	PICTURES='open #/board?start=58764123 phone dark zh-CN
//	press ab
//	shot /tmp/board.png' go test -count=1 -v -run Pictures ./app/e2e
func TestPictures(t *testing.T) {
	script := os.Getenv("PICTURES")
	if script == "" {
		t.Skip("PICTURES holds no script")
	}
	var p *page
	for line := range strings.Lines(script) {
		switch verb, rest, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case verb == "":
		case verb == "open":
			link, visitor, _ := strings.Cut(rest, " ")
			p = open(t, link, visitorOptions(visitor)...)
		case p == nil:
			t.Fatal("the first step must be open")
		default:
			p.step(verb, rest)
		}
	}
}

// visitorOptions reads words such as "phone dark zh-TW" or "1024x768".
func visitorOptions(words string) (options []option) {
	for word := range strings.FieldsSeq(words) {
		var width, height int64
		if _, err := fmt.Sscanf(word, "%dx%d", &width, &height); err == nil {
			options = append(options, viewport(width, height))
		} else if named, ok := map[string]option{"phone": phone(), "dark": dark()}[word]; ok {
			options = append(options, named)
		} else {
			options = append(options, language(word))
		}
	}
	return options
}

func (p *page) step(verb, argument string) {
	switch verb {
	case "visit":
		p.visit(argument)
	case "reload":
		p.reload()
	case "back":
		p.back()
	case "press":
		if key, ok := namedKeys[argument]; ok {
			argument = key
		}
		p.press(argument)
	case "click":
		p.click(argument)
	case "clickon":
		p.clickOn(argument)
	case "paste":
		field, text, _ := strings.Cut(argument, "=")
		p.pasteInto(field, strings.ReplaceAll(text, `\n`, "\n"))
	case "wait":
		p.waitVisible(argument)
	case "js":
		p.settle()
		fmt.Println(eval[string](p, "(async () => String(JSON.stringify(await ("+argument+"))))()"))
	case "theme":
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: argument}},
		})
	case "axe":
		p.checkAccessibility()
	case "shot":
		p.screenshot(argument)
	case "fullshot":
		p.settle()
		png, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
		p.check("taking a screenshot", err)
		p.check("saving a screenshot", os.WriteFile(argument, png, 0o644))
	default:
		p.t.Fatalf("there is no step called %q", verb)
	}
}
