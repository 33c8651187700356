package e2e

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"

	"magicboard/solver/judge"
)

const (
	contestInput  = "#contest-input"
	contestOutput = "#contest-output"
	contestAnswer = "#contest-answer"
)

// contestIdle waits until the page has nothing left to work out.
func (p *page) contestIdle() {
	p.t.Helper()
	p.waitAttribute("#contest", "data-busy", "false")
}

func (p *page) contestHolds(box, want string) {
	p.t.Helper()
	p.waitValue(query(box)+"?.value", want)
}

// contestPick opens a file in a box, and waits until it has arrived.
func (p *page) contestPick(box, name string, content []byte) {
	p.t.Helper()
	p.upload(box+"-file", name, content)
	p.waitText(box+"-remarks", name)
}

// contestPaste pastes at a box's caret through the real clipboard, so its test cannot be parallel.
func (p *page) contestPaste(box, expression string) {
	p.t.Helper()
	p.setPermission("clipboard-read", "granted")
	p.setPermission("clipboard-write", "granted")
	p.run("navigator.clipboard.writeText(" + expression + ")")
	p.run(query(box) + ".focus()")
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Commands: []string{"paste"}})
}

// contestDrop drags a file from the desktop onto an element.
func (p *page) contestDrop(selector, name string, content []byte) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), name)
	p.check("writing the file", os.WriteFile(file, content, 0o644))
	at := p.middleOf(selector)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: at.X, Y: at.Y, Data: data})
	}
}

func (p *page) contestCheck(format judge.Format, in, out string) {
	p.t.Helper()
	p.choose("#contest-format", string(format))
	p.pasteInto("Input", in)
	p.pasteInto("Your output", out)
	p.contestIdle()
}

func (p *page) contestDownload(button string) (name string, content []byte) {
	p.t.Helper()
	return p.downloaded(func() { p.click(button) })
}

// contestFiles returns a generated input with its answers.
func contestFiles(t testing.TB, format judge.Format, options judge.Options) (in, out []byte) {
	t.Helper()
	source, err := judge.Generate(format, options)
	if err != nil {
		t.Fatal(err)
	}
	in, err = io.ReadAll(source)
	if err != nil {
		t.Fatal(err)
	}
	return in, contestAnswers(t, format, in)
}

func contestAnswers(t testing.TB, format judge.Format, in []byte) (out []byte) {
	t.Helper()
	reader := judge.NewReader(bytes.NewReader(in), format)
	for reader.Next() {
		out = reader.AppendAnswer(out)
	}
	if err := reader.Err(); err != nil {
		t.Fatal(err)
	}
	return out
}
