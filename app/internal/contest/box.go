package contest

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

// Past MaxEditable bytes a text stays in Go and the page shows its start, since
// a browser takes seconds to lay out megabytes.
const (
	MaxEditable  = 32 << 10
	previewLines = 100
	previewSize  = 4 << 10
)

// maxEarlier is how many replaced texts a box keeps.
const maxEarlier = 8

// A Side is one of the boxes.
type Side int

const (
	Input Side = iota
	Output
	Program

	Sides = iota // how many there are
)

// An Origin says who made a text.
type Origin int

const (
	Own Origin = iota
	Example
	Generated
)

// A Text is what a box holds.
type Text struct {
	Data   []byte // what the judge reads
	Name   string // of its file, if any
	Origin Origin

	Shown   string  `json:"-"`
	Content Content `json:"-"`
}

func newText(data []byte, name string, origin Origin) Text {
	return Text{Data: data, Name: name, Origin: origin, Shown: shown(data), Content: recognise(name, data)}
}

func shown(data []byte) string {
	if len(data) <= MaxEditable {
		return Display(data)
	}
	start, _ := Preview(data, previewLines, previewSize)
	return start
}

// Large reports whether only the start is shown.
func (t Text) Large() bool { return len(t.Data) > MaxEditable }

// Empty is false for an empty file, which is a program's way to print nothing.
func (t Text) Empty() bool { return len(t.Data) == 0 && t.Name == "" }

// Blank reports whether the text is white space alone.
func (t Text) Blank() bool { return len(bytes.TrimSpace(t.Data)) == 0 }

func (t Text) worthKeeping() bool { return t.Origin == Own && !t.Empty() }

// A Box takes a text: typed, pasted, dropped or picked.
type Box struct {
	Text
	Earlier []Text // the user's own that were replaced, the latest first
	Refusal Refusal

	// Version counts the texts that the box has held or been promised.
	Version int
}

// A Refusal is a text that was not taken. The zero value is none.
type Refusal struct {
	Name       string // of its file, if any
	Size       int    // if it is over [MaxSize]
	Unreadable bool
}

func (b *Box) hold(t Text) {
	b.Text = t
	b.Refusal = Refusal{}
	b.Version++
}

// replace holds t, and keeps the user's text so that it can be brought back.
func (b *Box) replace(t Text) {
	if old := b.Text; old.worthKeeping() {
		// One large text is enough to hold in memory besides the one in use.
		earlier := slices.DeleteFunc(slices.Clone(b.Earlier), func(e Text) bool { return old.Large() && e.Large() })
		b.Earlier = append([]Text{old}, earlier...)
		b.forgetOne()
	}
	b.hold(t)
}

// forgetOne makes room if need be. A file can be opened again, so it goes first.
func (b *Box) forgetOne() {
	if len(b.Earlier) <= maxEarlier {
		return
	}
	oldest := maxEarlier
	for i, t := range b.Earlier {
		if i > 0 && t.Name != "" {
			oldest = i
		}
	}
	b.Earlier = slices.Delete(b.Earlier, oldest, oldest+1)
}

// Admit reports whether a text of the given size may be read, and refuses it if not.
func (s *State) Admit(side Side, name string, size int) bool {
	if size > MaxSize {
		s.Boxes[side].Refusal = Refusal{Name: name, Size: size}
	}
	return size <= MaxSize
}

// Edit takes a field's new value, which the browser can undo. After a single
// key the work waits, to spare a half-typed line its error message.
func (s *State) Edit(side Side, value string) {
	b := &s.Boxes[side]
	if len(value) > MaxEditable {
		s.Paste(side, value)
		return
	}
	grown := utf8.RuneCountInString(value) - utf8.RuneCountInString(b.Shown)
	b.hold(newText([]byte(value), "", Own))
	s.dropExampleOutput(side)
	s.changed(side)
	oneKey := max(grown, -grown) <= 1 && value != ""
	if oneKey && side != Program {
		s.begin(Waiting)
	}
}

// Paste takes a value that never went through the field.
func (s *State) Paste(side Side, value string) {
	if s.Admit(side, "", len(value)) {
		s.put(side, newText([]byte(value), "", Own))
	}
}

// Expect says that a file is being read for a box. Pass the result to [State.Open].
func (s *State) Expect(side Side) (version int) {
	s.Boxes[side].Version++
	return s.Boxes[side].Version
}

// Open takes a file, or the failure to read it, unless a newer text has come since.
func (s *State) Open(side Side, version int, name string, data []byte, err error) {
	b := &s.Boxes[side]
	switch {
	case version != b.Version:
	case err != nil:
		b.Refusal = Refusal{Name: name, Unreadable: true}
	default:
		s.put(side, newText(data, name, Own))
	}
}

// Clear empties a box.
func (s *State) Clear(side Side) { s.put(side, Text{}) }

// BringBack returns to the latest text that was replaced. What has been typed
// since goes to the end of the line, so nothing is lost this way either.
func (s *State) BringBack(side Side) {
	b := &s.Boxes[side]
	if len(b.Earlier) == 0 {
		return
	}
	latest := b.Earlier[0]
	b.Earlier = slices.Clone(b.Earlier[1:])
	if b.worthKeeping() && b.Name == "" {
		b.Earlier = append(b.Earlier, b.Text)
	}
	b.hold(latest)
	s.dropExampleOutput(side)
	s.changed(side)
}

func (s *State) put(side Side, t Text) {
	s.Boxes[side].replace(t)
	s.dropExampleOutput(side)
	s.changed(side)
}

// dropExampleOutput takes an example's output away with its input.
func (s *State) dropExampleOutput(replaced Side) {
	if replaced == Input && s.Boxes[Output].Origin == Example {
		s.Boxes[Output].hold(Text{})
	}
}

// AnswerName names the answer's file as judges do: NAME.out for NAME.in.
func (s *State) AnswerName() string {
	name, isInput := strings.CutSuffix(s.Boxes[Input].Name, ".in")
	if !isInput || name == "" {
		name = string(s.FormatInUse().Base())
	}
	return name + ".out"
}
