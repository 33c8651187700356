package store

import (
	"slices"
	"strings"

	"magicboard/app/internal/link"
)

// A File is what an exported file holds.
type File struct {
	results []Result
	games   []Game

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
	items, fault := readOutline(plainText(data), pause)
	if fault != nil {
		return nil, fault
	}
	f := &File{}
	for _, item := range items {
		pause()
		if fault := f.add(item); fault != nil {
			fault.Line = item.line
			if f.Skipped++; f.Skipped == 1 {
				f.FirstFault = fault
			}
		}
	}
	return f, nil
}

func (f *File) add(item item) *Error {
	if item.list == unreadableList {
		f.Unreadable++
		return nil
	}
	record, fault := readFields(item.text)
	if fault != nil {
		return fault
	}
	if record.Version > Version {
		return &Error{Kind: Newer, Got: record.Version}
	}
	if record.Puzzle, _, fault = respell("puzzle", record.Puzzle); fault != nil {
		return fault
	}
	if item.list == resultList {
		r, fault := record.result()
		if fault == nil {
			f.results = append(f.results, r)
		}
		return fault
	}
	puzzle, moves, fault := respell("link", record.Link)
	if fault != nil {
		return fault
	}
	if puzzle != record.Puzzle {
		return badField("link", record.Link)
	}
	record.Link = moves
	g, fault := record.game()
	if fault == nil {
		f.games = append(f.games, g)
	}
	return fault
}

// respell plays a link through and writes it afresh, without its moves and with
// them, so that none of a file's own text is kept.
func respell(field, fragment string) (puzzle, moves string, fault *Error) {
	if !strings.HasPrefix(fragment, "#") {
		return "", "", badField(field, fragment)
	}
	g, err := Play(fragment)
	if err == errNoGame {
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
	for results := range slices.Chunk(f.results, size) {
		parts = append(parts, &File{results: results})
	}
	for games := range slices.Chunk(f.games, size) {
		parts = append(parts, &File{games: games})
	}
	return parts
}

// Merged counts the records that an import added or changed.
type Merged struct{ Results, Games int }

// Import merges a file into the store. It removes nothing, and the same file a
// second time changes nothing.
func (s *Store) Import(f *File) Merged {
	merged := Merged{merge(&s.results, f.results), merge(&s.games, f.games)}
	if merged != (Merged{}) {
		s.dailyDays.add(f.results...)
		s.flush()
	}
	return merged
}

func merge[R interface {
	record[R]
	comparable
}](s *shelf[R], records []R) int {
	changed := map[string]bool{}
	for _, r := range records {
		id := r.id()
		if have, ok := s.get(id); ok {
			// What is here already wins a tie.
			if r = have.over(r); r == have {
				continue
			}
		}
		s.put(r)
		changed[id] = true
	}
	return len(changed)
}
