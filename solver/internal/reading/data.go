package reading

import (
	"bytes"
	"io"
	"slices"
)

// maxHeadings keeps a file of prose from passing as one long heading.
const maxHeadings = 10

// Data gives the lines of an input that hold data: not the blank ones, the markup,
// the headings above, a program round it, or an output pasted below.
type Data struct {
	Notes

	// Recording keeps the lines that are read, so that several scanners can read them.
	Recording bool
	// Guessing says that scanners are only trying a format. They then read no line
	// that would only complete a message.
	Guessing bool

	recorded []*Line
	size     int // of recorded, in bytes

	lines   lineReader
	program program
	table   sampleTable
	pieces  []piece // what is left of the line in hand
	ready   []*Line // data that is not yet given out

	headings int
	labelled []labelled // headings with data on them, unless a plain heading follows
	number   *Line      // at the end of the last heading
	strange  bool       // that heading's words do not say what its number is

	started, ended bool
	notedMarkup    bool
}

// NewData returns the data of a text.
func NewData(text io.Reader) *Data { return &Data{lines: newLineReader(text)} }

// Err returns why the text could not be read further, or nil.
func (d *Data) Err() error {
	if d.lines.err == nil && d.ended && !d.started && d.program.firstCode > 0 {
		return &Error{Kind: SourceCode, Line: d.program.firstCode, Column: 1}
	}
	return d.lines.err
}

// BeforeWait sets a call to make before each wait for the text, or none if it is
// nil. An error from the call stops the reading.
func (d *Data) BeforeWait(call func() error) { d.lines.source.beforeWait = call }

// Headings returns the number of lines that were skipped as headings.
func (d *Data) Headings() int { return d.headings }

// Recorded returns the number of lines that are kept, and their size in bytes.
func (d *Data) Recorded() (lines, size int) { return len(d.recorded), d.size }

// Keep returns the line of data with the given index, or nil. It records the
// lines up to that one, none of which may have been read and not recorded.
func (d *Data) Keep(index int) *Line {
	for len(d.recorded) <= index {
		l := d.next()
		if l == nil {
			return nil
		}
		d.recorded = append(d.recorded, l.Clone())
		d.size += len(l.Raw)
	}
	return d.recorded[index]
}

// lineAt is Keep, but records only if asked to. Lines that are not recorded must
// be asked for in turn, and each is valid until the next.
func (d *Data) lineAt(index int) *Line {
	if index < len(d.recorded) || d.Recording {
		return d.Keep(index)
	}
	return d.next()
}

// HeadingNumber returns the number that ends the heading just above the data, if
// it could be data itself, as in "Input 2".
func (d *Data) HeadingNumber() (number int, ok bool) {
	if d.Keep(0) == nil || d.number == nil {
		return 0, false
	}
	token, _ := d.number.First()
	return NumberOf(token.Text()), true
}

// HeadingIsStrange reports whether that number may have nothing to do with the
// sample, as in "Score: 100" or "Problem 2".
func (d *Data) HeadingIsStrange() bool { return d.strange }

// TakeHeadingNumber makes that number the first line of data. No scanner may have begun.
func (d *Data) TakeHeadingNumber() {
	number, _ := d.HeadingNumber()
	d.Note(Note{Kind: NumberInHeading, Line: d.number.Number, Number: number})
	d.recorded = slices.Insert(d.recorded, 0, d.number)
	d.number = nil
}

func (d *Data) next() *Line {
	for len(d.ready) == 0 && !d.ended {
		switch {
		case len(d.pieces) > 0:
			p := &d.pieces[0]
			d.pieces = d.pieces[1:]
			d.sort(p)
		case !d.lines.next():
			d.takeLabelled()
			d.ended = true
		case d.takesBareLines() && isBare(d.lines.line.Text):
			return &d.lines.line
		default:
			d.split(d.lines.line)
		}
	}
	if len(d.ready) == 0 {
		return nil
	}
	l := d.ready[0]
	d.ready = d.ready[1:]
	return l
}

// takesBareLines reports whether a line of digits is data wherever it stands.
func (d *Data) takesBareLines() bool {
	return d.started && d.table.input == 0 && d.program.firstCode == 0
}

// Skip passes over whole lines, each ended by a line feed, of what a Scanner has at hand.
func (d *Data) Skip(size, lines int) { d.lines.skip(size, lines) }

// split makes the pieces of a line.
func (d *Data) split(l Line) {
	l.Text = bytes.Clone(l.Text) // it is written over, and may share its bytes with Raw
	marked, inComment := d.program.uncomment(&l, !d.started)
	if d.program.firstCode > 0 && !d.isInSample(&l, inComment) {
		return
	}
	if !d.started {
		d.program.commented = inComment
	}
	d.table.keepInput(l, !d.started)
	d.pieces = unwrap(l, marked)
}

// isInSample reports whether a line of a program belongs to the sample in its comments.
func (d *Data) isInSample(l *Line, inComment bool) bool {
	if l.Number == d.program.firstCode {
		d.skipLabelled()
		d.number = nil
		d.headings = 0
		if d.started {
			d.Note(Note{Kind: InProgram})
		}
	}
	if d.started || len(d.labelled) > 0 {
		if !inComment && !l.Blank() {
			d.takeLabelled()
			d.ended = true
		}
		return inComment
	}
	begins := d.program.beginsSample(l, inComment)
	if begins {
		d.Note(Note{Kind: InProgram})
	}
	return begins
}

// sort takes a piece as data, or skips it with the note that it calls for.
func (d *Data) sort(p *piece) {
	isWords := p.isHeading() || p.wrapped && p.isWords()
	if isWords && (d.started || len(d.labelled) > 0) && p.says(wordsForOutput) {
		d.takeLabelled()
		d.Note(p.note(OutputHeading))
		d.ended = true
		return
	}
	if d.started || p.tag || d.headings >= maxHeadings {
		d.take(p)
		return
	}
	if parts, ok := splitLabel(*p.Clone()); ok {
		d.holdLabelled(parts)
	} else if isWords || d.isRestOfHeading(p) {
		d.skipHeading(p)
	} else {
		d.take(p)
	}
}

// skipHeading keeps in mind a number that the data may turn out to lack: the
// heading's own, or one just above it, as with "N = 4" and then "Goal:".
func (d *Data) skipHeading(p *piece) {
	d.number = numberAtEnd(p.Line)
	d.strange = !p.speaksOfSample()
	if d.number == nil && d.strange && len(d.labelled) > 0 {
		d.number = numberAtEnd(d.labelled[len(d.labelled)-1].whole)
		d.strange = false
	}
	d.skipLabelled()
	d.headings++
	d.Note(p.note(Heading))
}

// isRestOfHeading reports whether p is what markup has parted from a heading, such
// as its colon.
func (d *Data) isRestOfHeading(p *piece) bool {
	first := skipSeparators(p.Text, 0)
	return p.wrapped && p.beginsWithText() && p.Text[first] != '-' && d.lines.line.isHeading()
}

// take makes a piece data, unless there is nothing in it.
func (d *Data) take(p *piece) {
	isData := !p.tag && skipSeparators(p.Text, 0) < len(p.Text)
	if isData {
		d.takeLabelled()
		d.started = true
		d.ready = append(d.ready, &p.Line)
	}
	if p.wrapped && !d.notedMarkup {
		d.notedMarkup = true
		d.Note(Note{Kind: Markup, Line: p.Number})
	}
}

// holdLabelled keeps a labelled line until it is known to be data: "N = 8" is
// none if "Sample Input" follows. A line with a whole board need not wait.
func (d *Data) holdLabelled(parts labelled) {
	if parts.label.says(wordsForInput) {
		d.skipLabelled()
	}
	d.headings++
	d.number = nil
	d.labelled = append(d.labelled, parts)
	if !parts.whole.couldBeWords() {
		d.takeLabelled()
	}
}

func (d *Data) skipLabelled() {
	for _, parts := range d.labelled {
		d.Note(parts.whole.note(Heading))
	}
	d.labelled = nil
}

// takeLabelled makes data of the lines that were held. Only the first loses its
// label. The others are left to be refused, since labels such as "Start" and
// "Goal" may give another order than the format's.
func (d *Data) takeLabelled() {
	held := d.labelled
	d.labelled = nil
	if len(held) == 0 {
		return
	}
	d.Note(held[0].label.note(Heading))
	d.started = true
	for _, p := range unwrap(held[0].data, false) {
		d.sort(&p)
	}
	for _, parts := range held[1:] {
		d.ready = append(d.ready, &parts.whole)
	}
}
