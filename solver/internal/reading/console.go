package reading

// A copy of a console window holds more than the program printed: the command,
// the input as it was typed, and the lines with which the window closes.

import (
	"bytes"
	"slices"
)

// The most of a window that is searched for the typed input.
const (
	maxConsoleLines = 10_000
	maxConsoleBytes = 4 << 20
)

var (
	// What Dev-C++, Code::Blocks, Visual Studio, JetBrains, Xcode and others close with.
	wordsOfExit = []string{
		"process exited", "process returned", "process finished", "exited with code", "exit code",
		"to close this window", "to automatically close the console", "[finished in ",
		"已退出", "进程已结束", "關閉此視窗", "关闭此窗口", "自动关闭控制台", "已結束",
		"\xd2\xd1\xcd\xcb\xb3\xf6", "\xb9\xd8\xb1\xd5\xb4\xcb\xb4\xb0\xbf\xda", // in GBK
	}
	// A pause may follow the last answer on its line.
	pauses = []string{
		"Press any key", "Press ENTER", "请按任意键", "請按任意鍵", "按任意键",
		"\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc", // in GBK
	}
)

// isFromWindow reports whether l, which has just been taken, is the window's own
// line and not the program's.
func (o *Output) isFromWindow(l *Line) bool {
	isRule := len(l.Text) > 3 && len(bytes.Trim(l.Text, "-")) == 0
	if isRule {
		next := o.peek(0)
		return next != nil && next.isOfConsole()
	}
	return l.isOfConsole()
}

func (l *Line) isOfConsole() bool {
	text := bytes.TrimSpace(l.Text)
	if isAnswerLike(text) {
		return false // the quick way out for nearly every line
	}
	isEndOfFile := string(text) == "^Z" || string(text) == "^D"
	return isEndOfFile || isCommand(text) || l.says(wordsOfExit) || l.pauseAt() == 0
}

// isAnswerLike reports whether text has only what answers are made of.
func isAnswerLike(text []byte) bool {
	for _, c := range text {
		if !IsDigit(c) && !IsSpace(c) && c != '-' && (c < 'A' || c > 'Z') {
			return false
		}
	}
	return true
}

// isCommand reports whether text is a shell's prompt, or the path of the program.
func isCommand(text []byte) bool {
	text = bytes.TrimPrefix(bytes.TrimPrefix(text, []byte("PS ")), []byte(`"`))
	isWindowsPath := len(text) > 3 && IsLetter(text[0]) && hasPrefix(text[1:], `:\`)
	isUnixPath := hasPrefix(text, "/home/") || hasPrefix(text, "/Users/")
	user, _, _ := bytes.Cut(text, []byte(" "))
	isUnixPrompt := string(user) == "$" || bytes.ContainsRune(user, '@') && bytes.ContainsAny(text, "$#%")
	return isWindowsPath || isUnixPath || isUnixPrompt
}

// pauseAt returns where in Raw the window asks for a key, or -1.
func (l *Line) pauseAt() int {
	for _, pause := range pauses {
		if at := bytes.Index(l.Raw, []byte(pause)); at >= 0 {
			return at
		}
	}
	return -1
}

// cutPause takes the window's request for a key off the end of an answer.
func (o *Output) cutPause(l *Line) {
	if isAnswerLike(l.Text) {
		return
	}
	if at := l.pauseAt(); at > 0 {
		l.Raw = l.Raw[:at]
		l.Text = appendFolded(nil, l.Raw)
		o.noteConsole(l)
	}
}

func (o *Output) noteConsole(l *Line) {
	if !o.notedConsole {
		o.notedConsole = true
		o.Note(Note{Kind: Console, Line: l.Number})
	}
}

// DropTyped takes the lines of the input out of a copy of a console window. It must
// come before either text is read past its recorded lines.
//
// A program that echoes its input prints just the same, and a judge fails it. So
// the lines stay unless all of them are there, and so is one of the window's own.
func (o *Output) DropTyped(input *Data) {
	if !o.Copied || !o.beginsWith(input.Keep(0)) {
		return
	}
	var kept, typed []*Line
	var firstOwn *Line
	size := 0
	for i := 0; o.peek(i) != nil; i++ {
		l := o.ahead[i]
		size += len(l.Raw)
		if i == maxConsoleLines || size > maxConsoleBytes {
			return
		}
		if sameData(l, input.Keep(len(typed))) {
			typed = append(typed, l)
			continue
		}
		kept = append(kept, l)
		if firstOwn == nil && (l.isOfConsole() || l.pauseAt() > 0) {
			firstOwn = l
		}
	}
	if firstOwn == nil || input.Keep(len(typed)) != nil {
		return
	}
	o.ahead = kept
	if firstOwn.Number < typed[0].Number {
		o.noteConsole(firstOwn)
	}
	o.noteConsole(typed[0])
}

// beginsWith reports whether the first line that is not the window's own is the
// input's first. It reads no further, so that other outputs are still judged as they come.
func (o *Output) beginsWith(typed *Line) bool {
	for i := 0; i < maxHeadings && o.peek(i) != nil; i++ {
		l := o.ahead[i]
		isGap := l.Blank() && i > 0 // a blank first line is an answer
		if !isGap && !l.isOfConsole() && !hasPrefix(l.Text, "```") {
			return sameData(l, typed)
		}
	}
	return false
}

// sameData reports whether two lines differ only in separators. The second may be nil.
func sameData(a, b *Line) bool {
	squeezed := func(l *Line) []byte {
		return slices.DeleteFunc(bytes.Clone(l.Text), func(c byte) bool { return separators[c] })
	}
	return b != nil && bytes.Equal(squeezed(a), squeezed(b))
}
