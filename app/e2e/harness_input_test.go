package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A point is a place in the viewport, in CSS pixels.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// aimAt scrolls to an element and gives its middle, or throws if a click there would miss it.
// What an element holds may be moving, as tiles do; the element itself must be at rest.
const aimAt = `async function (element = this) {
	if (!element) throw new Error("there is no such element");
	const middle = () => {
		const box = element.getBoundingClientRect();
		return {x: box.x + box.width / 2, y: box.y + box.height / 2};
	};
	const exposed = ({x, y}) => {
		const top = document.elementFromPoint(x, y);
		return [element, ...element.labels ?? []].some(e => e.contains(top));
	};
	element.scrollIntoView({block: exposed(middle()) ? "nearest" : "center", inline: "nearest", behavior: "instant"});
	const before = middle();
	await new Promise(requestAnimationFrame);
	const at = middle();
	if (Math.hypot(at.x - before.x, at.y - before.y) > 1) throw new Error("it is moving");
	if (!exposed(at)) throw new Error("it is hidden or covered");
	return at;
}`

// middleOf waits until the first visible match of selector can be clicked, and returns where.
func (p *page) middleOf(selector string) (at point) {
	p.t.Helper()
	p.poll(selector, func() (err error) {
		at, err = tryEval[point](p, "("+aimAt+")("+visibleMatches(selector)+"[0] ?? null)")
		return err
	})
	return at
}

var (
	clickableRoles = []string{"button", "link", "tab", "radio", "checkbox", "switch", "menuitem", "DisclosureTriangle"}
	fieldRoles     = []string{"textbox", "searchbox", "spinbutton", "combobox"}
)

// middleOfControl is middleOf for an enabled control, found as a screen reader would find it.
func (p *page) middleOfControl(roles []string, name string) (at point) {
	p.t.Helper()
	p.poll(fmt.Sprintf("a control named %q", name), func() error {
		id, err := p.findControl(roles, name)
		if err != nil {
			return err
		}
		element, err := tryCall(p, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: id})
		if err != nil {
			return err
		}
		aim, err := tryCall(p, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
			FunctionDeclaration: aimAt, ObjectID: element.Object.ObjectID, AwaitPromise: new(true), ReturnByValue: new(true),
		})
		if err != nil {
			return err
		}
		if aim.ExceptionDetails != nil {
			return &chromedp.ExceptionError{ExceptionDetails: aim.ExceptionDetails}
		}
		return json.Unmarshal(aim.Result.Value, &at)
	})
	return at
}

// findControl picks the control with the shortest accessible name that begins with name.
func (p *page) findControl(roles []string, name string) (cdp.BackendNodeID, error) {
	tree, err := tryCall(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		return 0, err
	}
	var best *accessibility.Node
	var names []string
	for _, node := range tree.Nodes {
		if node.Ignored || !slices.Contains(roles, axString(node.Role)) {
			continue
		}
		got := axString(node.Name)
		names = append(names, got)
		if strings.HasPrefix(got, name) && (best == nil || len(got) < len(axString(best.Name))) {
			best = node
		}
	}
	if best == nil {
		return 0, fmt.Errorf("there are only %q", names)
	}
	for _, property := range best.Properties {
		if property.Name == "disabled" && string(property.Value.Value) == "true" {
			return 0, fmt.Errorf("%q is disabled", axString(best.Name))
		}
	}
	return best.BackendDOMNodeID, nil
}

func axString(value *accessibility.Value) (s string) {
	if value != nil {
		json.Unmarshal(value.Value, &s) // a value of another type has no text
	}
	return strings.TrimSpace(s)
}

// click clicks the button, link or other control whose accessible name begins with name.
func (p *page) click(name string) {
	p.t.Helper()
	p.clickAt(p.middleOfControl(clickableRoles, name))
}

// clickOn clicks the middle of the first visible match of selector.
func (p *page) clickOn(selector string) {
	p.t.Helper()
	p.clickAt(p.middleOf(selector))
}

func (p *page) clickAt(at point) {
	p.t.Helper()
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y), chromedp.MouseClickXY(at.X, at.Y))
	p.awaitDrawing()
}

func (p *page) hover(selector string) {
	p.t.Helper()
	at := p.middleOf(selector)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
}

// press presses one key for each rune of keys. Package kb names the others: kb.Enter, kb.Tab.
func (p *page) press(keys string, held ...kb.Modifier) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
	p.awaitDrawing()
}

// typeInto replaces the content of the field whose accessible name begins with name, key by key.
func (p *page) typeInto(name, text string) {
	p.t.Helper()
	p.clearField(name)
	p.press(text)
}

// pasteInto is typeInto in a single edit, for long text.
func (p *page) pasteInto(name, text string) {
	p.t.Helper()
	p.clearField(name)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
	p.awaitDrawing()
}

func (p *page) clearField(name string) {
	p.t.Helper()
	p.clickAt(p.middleOfControl(fieldRoles, name))
	p.run("document.activeElement.select()")
	p.press(kb.Backspace)
}

// choose picks an option of a <select> by its value. The list itself is the system's, out of a page's reach.
func (p *page) choose(selector, value string) {
	p.t.Helper()
	p.waitFor("[..." + query(selector) + ".options].some(o => o.value === " + quote(value) + ")")
	p.run("{const select = " + query(selector) + "; select.focus(); select.value = " + quote(value) +
		`; for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {bubbles: true}))}`)
	p.awaitDrawing()
}

// tap touches the middle of the first visible match of selector. It needs the phone option.
func (p *page) tap(selector string) {
	p.t.Helper()
	at := p.middleOf(selector)
	p.do(chromedp.TapXY(at.X, at.Y))
	p.awaitDrawing()
}

// swipe draws a finger by (dx, dy) across the middle of the first visible match of selector.
func (p *page) swipe(selector string, dx, dy float64) {
	p.t.Helper()
	const steps = 6
	middle := p.middleOf(selector)
	finger := func(step float64) []*input.TouchPoint {
		along := step/steps - 0.5
		return []*input.TouchPoint{{X: middle.X + along*dx, Y: middle.Y + along*dy}}
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: finger(0)})
	for step := 1.0; step <= steps; step++ {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: finger(step)})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	p.awaitDrawing()
}

// awaitDrawing lets go-app draw what an input has changed. It does that on a timer of
// under 10 ms, and timers fire in order, so this holds on a machine of any speed.
func (p *page) awaitDrawing() {
	// This fails only if the input has replaced the document.
	_, _ = tryEval[chromedp.Void](p, "new Promise(done => setTimeout(() => setTimeout(done, 10), 10))")
}
