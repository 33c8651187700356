package judge

import "bytes"

// maxHeadings keeps a file of prose from passing as one long heading.
const maxHeadings = 10

// dataLines gives the lines of an input that hold data: not the blank ones, the
// markup, the headings above, or an output pasted below.
type dataLines struct {
	lines    lineReader
	pieces   []piece // what is left of the line in hand
	table    sampleTable
	headings int
	started  bool
	ended    bool
	markup   bool // has been noted
	notes    []Note
}

// next returns the next line, which is valid until the call after, or nil.
func (d *dataLines) next() *line {
	for !d.ended {
		if len(d.pieces) == 0 {
			if !d.lines.next() {
				break
			}
			if l := &d.lines.line; isBare(l.text) && d.table.input == 0 {
				d.started = true
				return l
			}
			d.pieces = unwrap(d.pieces, d.table.keepInput(d.lines.line, !d.started))
		}
		p := &d.pieces[0]
		if d.pieces = d.pieces[1:]; d.isData(p) {
			d.started = true
			return &p.line
		}
	}
	return nil
}

// isData sorts out a piece, and makes any note that it calls for.
func (d *dataLines) isData(p *piece) bool {
	first := skipSeparators(p.text, 0)
	words := p.isHeading() || p.wrapped && p.isWords()
	switch {
	case d.started && words && p.saysOutput():
		d.ended = true
		d.notes = append(d.notes, p.note(OutputHeading))
		return false
	case d.started || p.tag || d.headings == maxHeadings:
	case words || first < len(p.text) && p.wrapped && !startsData(p.text[first]) && d.lines.line.isHeading():
		d.skipHeading(&p.line)
		return false
	default:
		// A label may share its line with a board: "Input: 4 8 1 3 6 2 7 5".
		rest := p.line
		if label := rest.cut(bytes.LastIndexByte(p.text, ':') + 1); label.isHeading() && !label.saysOutput() {
			d.skipHeading(&label)
			d.pieces = append(unwrap(nil, rest), d.pieces...)
			return false
		}
	}
	if p.wrapped && !d.markup {
		d.markup = true
		d.notes = append(d.notes, Note{Kind: Markup, Line: p.number})
	}
	return !p.tag && first < len(p.text)
}

func startsData(c byte) bool { return isDigit(c) || c == '-' }

func (d *dataLines) skipHeading(l *line) {
	d.headings++
	d.notes = append(d.notes, l.note(Heading))
}

// atHand returns the text that is read and not yet split into lines, for a
// caller that knows it to be bare data. It may be empty, or end within a line.
func (d *dataLines) atHand() []byte {
	if d.ended || len(d.pieces) > 0 || d.table.input != 0 {
		return nil
	}
	return d.lines.atHand()
}
