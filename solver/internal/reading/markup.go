package reading

// Samples are copied from Markdown and HTML. What wraps the data is blanked in
// place, so that a fault is still reported at the user's own line and column.

import (
	"bytes"
	"slices"
	"strings"
)

// Tags that are not listed stay, as "<Sample Output>" is a heading.
const (
	blockTags  = " article blockquote body br center dd details div dl dt h1 h2 h3 h4 h5 h6 hr html li ol p pre section summary table tbody textarea thead tr ul "
	inlineTags = " a b button code em font i kbd mark samp small span strong td th tt u var "
)

const minusMark = "&minus;"

// Marks that stand for white space, wherever they are; one also leaves its sign.
var spaceMarks = [...]string{
	"&nbsp;", "&ensp;", "&emsp;", "&thinsp;", "&#32;", "&#160;", "&#xa0;", "&quot;", "&gt;", minusMark,
	"[code]", "[/code]", "[quote]", "[/quote]",
}

// Marks that stand for a line end.
var breakMarks = [...]string{"&#10;", "&#13;", "&#xa;", "&#xd;"}

// A piece is a part of a line that a reader of the page would see as a line.
type piece struct {
	Line
	wrapped bool // something in or beside it was markup
	tag     bool // it is itself a tag, or the name on a fence
}

// isBare is a quick test that most lines of data pass, and no line with markup.
func isBare(text []byte) bool {
	if len(text) == 0 || !IsDigit(text[0]) || !IsDigit(text[len(text)-1]) {
		return false
	}
	return bytes.IndexByte(text, '<') < 0 && bytes.IndexByte(text, '&') < 0
}

// unwrap returns the pieces of a line, whose text it writes over. The line counts
// as wrapped if an earlier stage has blanked something in it.
func unwrap(rest Line, wrapped bool) []piece {
	var pieces []piece
	addText := func(size int) {
		text := rest.Cut(size)
		hadEdges := blankEdges(text.Text)
		pieces = append(pieces, piece{Line: text, wrapped: wrapped || hadEdges})
	}
	for at := 0; at < len(rest.Text); {
		size, breaks := markAt(rest.Text[at:])
		if size == 0 {
			at++
			continue
		}
		wrapped = true
		if breaks {
			addText(at)
			pieces = append(pieces, piece{Line: rest.Cut(size), wrapped: true, tag: true})
			at = 0
		} else {
			blankMark(rest.Text[at : at+size])
			at += size
		}
	}
	addText(len(rest.Text))
	return pieces
}

func blankMark(mark []byte) {
	isMinus := string(mark) == minusMark
	blankOut(mark)
	if isMinus {
		mark[len(mark)-1] = '-'
	}
}

// markAt returns the size of the markup that begins text, or 0, and whether it
// ends a line on the page.
func markAt(text []byte) (size int, breaks bool) {
	switch text[0] {
	case '<':
		return tagAt(text)
	case '`', '~':
		return fenceAt(text), true
	case '&', '[':
		begins := func(mark string) bool {
			return len(text) >= len(mark) && bytes.EqualFold(text[:len(mark)], []byte(mark))
		}
		if i := slices.IndexFunc(spaceMarks[:], begins); i >= 0 {
			return len(spaceMarks[i]), false
		}
		if i := slices.IndexFunc(breakMarks[:], begins); i >= 0 {
			return len(breakMarks[i]), true
		}
	}
	return 0, false
}

func tagAt(text []byte) (size int, breaks bool) {
	end := 1 + bytes.IndexAny(text[1:], "<>")
	if text[end] != '>' {
		return 0, false
	}
	name := bytes.TrimPrefix(text[1:end], []byte("/"))
	if bytes.HasPrefix(name, []byte("!--")) {
		return end + 1, false
	}
	if stop := bytes.IndexAny(name, " \t/"); stop >= 0 {
		name = name[:stop]
	}
	// A button's label, such as Copy, is no part of the sample.
	if label := bytes.Index(text, []byte("</button>")); string(name) == "button" && label > 0 && text[1] != '/' {
		return label + len("</button>"), false
	}
	word := " " + strings.ToLower(string(name)) + " "
	breaks = strings.Contains(blockTags, word)
	if breaks || strings.Contains(inlineTags, word) {
		return end + 1, breaks
	}
	return 0, false
}

// fenceAt returns the size of a fence with its name, as in "```text", or 0.
func fenceAt(text []byte) int {
	size := len(text) - len(bytes.TrimLeft(text, string(text[:1])))
	if size < 3 {
		return 0
	}
	end := SkipSpace(text, size)
	if end == len(text) || !IsLetter(text[end]) && text[end] != '{' {
		return size
	}
	for end < len(text) && !IsSpace(text[end]) && text[end] != text[0] {
		end++
	}
	// In "~~~ Sample 1 ~~~" the word is a heading's.
	const numberInHeading = 8 // characters
	if digits := countDigits(text[end:min(end+numberInHeading, len(text))]); digits == 1 || digits == 2 {
		return size
	}
	return end
}

// blankEdges blanks a rule, or else the marks of quotation, emphasis, lists and
// tables around the rest. It reports whether there were any.
func blankEdges(text []byte) (found bool) {
	const (
		rule  = "-=_*~+|: \t"
		edges = "`\"'*_$|\\ \t"
	)
	inner := bytes.TrimLeft(text, edges+">")
	if len(inner) > 1 && (inner[0] == '-' || inner[0] == '+') && IsSpace(inner[1]) {
		inner = bytes.TrimLeft(inner[1:], edges)
	}
	before := text[:len(text)-len(inner)]
	inner = bytes.TrimRight(inner, edges)
	if len(inner) > 1 && len(bytes.Trim(inner, rule)) == 0 {
		inner = nil
	}
	found = blankOut(text[len(before)+len(inner):])
	// Marks that open the line may come again within it: | 1 | 2 |, or `12` `21`.
	for _, mark := range []byte("|`\"'$") {
		if bytes.IndexByte(before, mark) < 0 {
			continue
		}
		for at, c := range inner {
			if c == mark {
				inner[at] = ' '
			}
		}
	}
	return blankOut(before) || found
}

// blankOut fills text with spaces, and reports whether it held anything else.
func blankOut(text []byte) (held bool) {
	held = SkipSpace(text, 0) < len(text)
	for at := range text {
		text[at] = ' '
	}
	return held
}

// A sampleTable follows a table, in Markdown or HTML, that has a sample's output
// beside its input. Cells count from 1, and 0 is none.
type sampleTable struct {
	cell  int // that the text has reached
	input int // the one to the left of the output's heading
}

// keepInput blanks every cell of l but the input's. It looks for the output's
// heading only above the data.
func (t *sampleTable) keepInput(l Line, aboveData bool) {
	barred := hasPrefix(bytes.TrimLeft(l.Text, "> \t"), "|")
	for len(l.Text) > 0 {
		if next, begins := t.cellAt(l.Text, barred); begins {
			t.cell = next
		}
		size := 1
		for ; size < len(l.Text); size++ {
			if _, begins := t.cellAt(l.Text[size:], barred); begins {
				break
			}
		}
		part := l.Cut(size)
		if aboveData && t.input == 0 && t.cell > 1 && part.says(wordsForOutput) {
			t.input = t.cell - 1
		}
		if t.input != 0 && t.cell != 0 && t.cell != t.input {
			blankOut(part.Text)
		}
	}
	if barred {
		t.cell = 0
	}
}

// cellAt reports whether text begins a cell or leaves a row, and which cell it is then in.
func (t *sampleTable) cellAt(text []byte, barred bool) (cell int, begins bool) {
	if text[0] != '<' {
		return t.cell + 1, barred && text[0] == '|'
	}
	name := text[1:min(len(text), len("</table>"))]
	if end := bytes.IndexAny(name, " \t>"); end >= 0 {
		name = name[:end]
	}
	switch string(bytes.ToLower(name)) {
	case "td", "th":
		return t.cell + 1, true
	case "tr", "/tr", "/table":
		return 0, true
	}
	return 0, false
}
