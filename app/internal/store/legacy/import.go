package legacy

import (
	"strings"

	"magicboard/app/internal/link"
)

// MaxFileSize is the most bytes that are imported.
const MaxFileSize = 16 << 20

// A File is what an exported file holds.
type File struct {
	records []record // results and games

	Skipped    int    // records that are damaged
	FirstFault *Error // of those
	Unreadable int    // values that were unreadable already when they were exported
}

// ReadFile reads an exported file. A fault in one record costs only that record.
// It calls pause between records, so that a caller can keep the page alive.
// The error is an [*Error].
func ReadFile(data []byte, pause func()) (*File, error) {
	if len(data) > MaxFileSize {
		return nil, &Error{Kind: TooLarge, Got: len(data)}
	}
	items, fault := readOutline(plainText(data))
	if fault != nil {
		return nil, fault
	}
	f := &File{}
	for _, item := range items {
		pause()
		f.add(item)
	}
	return f, nil
}

func (f *File) add(item item) {
	if item.name == unreadableList {
		f.Unreadable++
	} else if r, fault := readRecord(item); fault == nil {
		f.records = append(f.records, r)
	} else if f.Skipped++; f.Skipped == 1 {
		fault.Line = item.line
		f.FirstFault = fault
	}
}

func readRecord(item item) (record, *Error) {
	f, fault := readFields(item.text)
	if f.Version > Version {
		return nil, &Error{Kind: Newer, Got: f.Version}
	}
	if fault != nil {
		return nil, fault
	}
	if f.Puzzle, _, fault = respell("puzzle", f.Puzzle); fault != nil {
		return nil, fault
	}
	if item.name == resultList {
		return f.result()
	}
	puzzle, moves, fault := respell("link", f.Link)
	if fault != nil {
		return nil, fault
	}
	if puzzle != f.Puzzle {
		return nil, badField("link", f.Link)
	}
	f.Link = moves
	return f.game()
}

// respell plays a link through and writes it afresh, without its moves and with
// them, so that none of a file's own text is kept.
func respell(field, fragment string) (puzzle, moves string, fault *Error) {
	if !strings.HasPrefix(fragment, "#") {
		return "", "", badField(field, fragment)
	}
	g, err := link.ReadGame(fragment)
	if err == link.ErrNoGame {
		return "", "", badField(field, fragment)
	}
	if err != nil {
		return "", "", &Error{Kind: BadLink, Field: field, Cause: err}
	}
	whole, _ := link.ToGame(g)
	return link.ToPuzzle(g.Puzzle).String(), whole.String(), nil
}

// Parts splits the file's records into files of at most size, which can be
// imported in turn with a pause between them.
func (f *File) Parts(size int) (parts []*File) {
	for at := 0; at < len(f.records); at += size {
		parts = append(parts, &File{records: f.records[at:min(at+size, len(f.records))]})
	}
	return parts
}

// Merged counts the records that an import added or changed.
type Merged struct{ Results, Games int }

// Import merges a file into the store. It removes nothing, and the same file a
// second time changes nothing.
func (s *Store) Import(f *File) (merged Merged) {
	for _, r := range f.records {
		if result, ok := r.(Result); ok && s.results.merge(r) {
			s.dailyDays.add(result)
			merged.Results++
		} else if !ok && s.games.merge(r) {
			merged.Games++
		}
	}
	if merged != (Merged{}) {
		s.flush()
	}
	return merged
}

// merge reports whether r, a result or a game, changes anything. What is here
// already wins a tie.
func (s *shelf) merge(r record) bool {
	have := s.get(r.id())
	if r = combine(have, r); r == have {
		return false
	}
	s.put(r)
	return true
}
