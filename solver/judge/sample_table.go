package judge

import "bytes"

// A sampleTable follows a table, in Markdown or HTML, that has a sample's output
// beside its input. Cells count from 1, and 0 is none.
type sampleTable struct {
	cell  int // that the text has reached
	input int // the one to the left of the output's heading
}

// keepInput returns l with every cell blanked but the input's. It looks for the
// output's heading only above the data.
func (t *sampleTable) keepInput(l line, aboveData bool) line {
	l.text = bytes.Clone(l.text)
	barred := bytes.HasPrefix(bytes.TrimLeft(l.text, "> \t"), []byte("|"))
	for rest := l; len(rest.text) > 0; {
		if next, begins := t.cellAt(rest.text, barred); begins {
			t.cell = next
		}
		size := 1
		for ; size < len(rest.text); size++ {
			if _, begins := t.cellAt(rest.text[size:], barred); begins {
				break
			}
		}
		part := rest.cut(size)
		if aboveData && t.input == 0 && t.cell > 1 && part.saysOutput() {
			t.input = t.cell - 1
		}
		if t.input != 0 && t.cell != 0 && t.cell != t.input {
			blankOut(part.text)
		}
	}
	if barred {
		t.cell = 0
	}
	return l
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
