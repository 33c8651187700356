package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"magicboard/app/internal/link"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	file := golden(t, "v1/export.json")
	crlf := strings.ReplaceAll(file, "\n", "\r\n")
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(file), &members); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(members)
	for name, variant := range map[string]string{
		"BOM":                 "\ufeff" + file,
		"CRLF":                crlf,
		"CR":                  strings.ReplaceAll(file, "\n", "\r"),
		"UTF-16 LE":           inUTF16("\ufeff"+crlf, binary.LittleEndian),
		"UTF-16 BE":           inUTF16("\ufeff"+file, binary.BigEndian),
		"UTF-16 LE, no BOM":   inUTF16(file, binary.LittleEndian),
		"UTF-16 BE, no BOM":   inUTF16(file, binary.BigEndian),
		"blank lines, Ctrl-Z": "\n\n" + file + "\n\x1a",
		"no-break spaces":     strings.ReplaceAll(file, " ", "\u00a0"),
		"sorted and escaped":  string(sorted),
		"&amp;":               strings.ReplaceAll(file, "&", "&amp;"),
		"another zone":        strings.ReplaceAll(file, "T10:00:00.000Z", "T18:00:00+08:00"),
		"another clock":       strings.ReplaceAll(file, "T10:00:00.000Z", " 05:00:00.000-0500"),
		"unknown members":     strings.ReplaceAll(file, "{", `{"note":[{}],`),
	} {
		same(t, name, attemptsIn(t, variant), v1Attempts())
	}
}

func TestRefusedFiles(t *testing.T) {
	const head = "{\"format\": \"magicboard\",\n"
	for file, want := range map[string]Error{
		"":                                   {Kind: Empty},
		"\ufeff \r\n":                        {Kind: Empty},
		"2 6 8 4 5 7 3 1":                    {Kind: Foreign},
		"\x89PNG\r\n":                        {Kind: Foreign},
		"[1, 2]":                             {Kind: Foreign},
		`{"version": 2, "results": 1}`:       {Kind: Foreign},
		head + `"version": 4, "games": {}}`:  {Kind: Newer, Line: 2, Got: 4},
		head + `"games": []}`:                {Kind: MissingField, Line: 1, Field: "version"},
		head + `"version": "1"}`:             {Kind: BadField, Line: 2, Field: "version", Text: `"1"`},
		head + `"version": 0}`:               {Kind: BadField, Line: 2, Field: "version", Text: "0"},
		head + `"version": 1, "games": 7}`:   {Kind: BadField, Line: 2, Field: "games", Text: "number"},
		head + `"version": 1, "games": [{"p`: {Kind: CutShort, Line: 2},
		head + `"版本": 1， "games": []}`:       {Kind: Syntax, Line: 2, Column: 8, Text: "，"},
		head + `"games": [{},]}`:             {Kind: Syntax, Line: 2, Column: 14, Text: "]"},
		head + `"version": 1,}`:              {Kind: Syntax, Line: 2, Column: 14, Text: "}"},
		head + "\"version\": 1}\r\n{}":       {Kind: Syntax, Line: 3, Column: 1, Text: "{"},
		head + `"games": [{}{}]}`:            {Kind: Syntax, Line: 2, Column: 13, Text: "{"},
		head + `"games" []}`:                 {Kind: Syntax, Line: 2, Column: 9, Text: "["},
		head + `"games": [1}`:                {Kind: Syntax, Line: 2, Column: 12, Text: "}"},
		head + `"games": []`:                 {Kind: CutShort, Line: 2},
		"{\r\r1}":                            {Kind: Syntax, Line: 3, Column: 1, Text: "1"},
		"Hi!\n" + head + `"version": 1}`:     {Kind: Syntax, Line: 1, Column: 1, Text: "H"},
	} {
		_, err := ReadFile([]byte(file), noPause)
		same[error](t, file, err, &want)
	}
}

func TestSizeLimit(t *testing.T) {
	file := []byte(golden(t, "v1/export.json"))
	file = append(file, bytes.Repeat([]byte(" "), MaxFileSize-len(file))...)
	same(t, "records at the limit", len(readFile(t, string(file)).attempts), 6)
	_, err := ReadFile(append(file, ' '), noPause)
	same[error](t, "a byte more", err, &Error{Kind: TooLarge, Got: MaxFileSize + 1})
}

func TestDamagedRecordCostsOnlyItself(t *testing.T) {
	const result, unfinished = 7, 12 // lines
	for _, c := range []struct {
		old, new string
		want     Error
	}{
		{`"level":"easy"`, `"level":"trivial"`, Error{Kind: BadField, Line: result, Field: "level", Text: "trivial"}},
		{`"level":"easy",`, ``, Error{Kind: MissingField, Line: result, Field: "level"}},
		{`"easy","par":1`, `"easy","par":"1"`, Error{Kind: BadField, Line: result, Field: "par", Text: `"1"`}},
		{`"easy","par":1`, `"easy","par":-1`, Error{Kind: BadField, Line: result, Field: "par", Text: "-1"}},
		{`"easy","par":1`, `"easy","par":2`, Error{Kind: BadField, Line: result, Field: "moves", Text: "1"}},
		{`"2026-03-01"`, `"01/03/2026"`, Error{Kind: BadField, Line: result, Field: "daily", Text: "01/03/2026"}},
		{`09:00:00.123Z`, `09:00`, Error{Kind: BadField, Line: result, Field: "time", Text: "2026-03-01T09:00"}},
		{`#/board?start=87651234`, `javascript:alert(1)`, Error{Kind: BadField, Line: result, Field: "puzzle", Text: "javascript:alert(1)"}},
		{`#/board?start=87651234`, `#/contest`, Error{Kind: BadField, Line: result, Field: "puzzle", Text: "#/contest"}},
		{`#/board?start=87651234`, `#/board?start=<b>`, Error{Kind: BadLink, Line: result, Field: "puzzle"}},
		{`"level":"easy"`, `"version":4`, Error{Kind: Newer, Line: result, Got: 4}},
		{`moves=ABB`, `moves=ABX`, Error{Kind: BadLink, Line: unfinished, Field: "link"}},
		{`58764123&moves=ABB&step=2`, `87651234`, Error{Kind: BadField, Line: unfinished, Field: "link", Text: "#/board?start=87651234"}},
	} {
		f := readFile(t, strings.Replace(golden(t, "v1/export.json"), c.old, c.new, 1))
		same(t, c.new+": skipped and kept", [2]int{f.Skipped, len(f.attempts)}, [2]int{1, 5})
		_, fromLink := f.FirstFault.Cause.(*link.Error)
		same(t, c.new+": has a cause", fromLink, c.want.Kind == BadLink)
		f.FirstFault.Cause = nil
		same(t, c.new, *f.FirstFault, c.want)
	}
}

func TestDamagedAttempts(t *testing.T) {
	for _, c := range []struct {
		old, new string
		want     Error
	}{
		{`"id":"a",`, ``, Error{Kind: MissingField, Field: "id"}},
		{`"id":"a"`, `"id":"<a>"`, Error{Kind: BadField, Field: "id", Text: "<a>"}},
		{`"own"`, `"perfect"`, Error{Kind: BadField, Field: "outcome", Text: "perfect"}},
		{`"par":4`, `"par":5`, Error{Kind: BadField, Field: "par", Text: "5"}},
		{`"tried":4`, `"tried":"4"`, Error{Kind: BadField, Field: "tried", Text: `"4"`}},
		{`"step":4`, `"step":9`, Error{Kind: BadField, Field: "step", Text: "9"}},
		{`"step":4`, `"step":4,"authors":"pp"`, Error{Kind: BadField, Field: "authors", Text: "pp"}},
		{`"step":4`, `"step":4,"authors":"ppps"`, Error{Kind: FalseOutcome, Text: "own"}},
		{`ABBB`, `ABBC`, Error{Kind: FalseOutcome, Text: "own"}},
		{`ABBB`, `ABBX`, Error{Kind: BadLink, Field: "moves"}},
	} {
		f := readFile(t, strings.Replace(exportOf(won("a", noon), won("b", minutes(-1))), c.old, c.new, 1))
		same(t, c.new+": kept", ids(copies(f.attempts)), "b")
		f.FirstFault.Cause, c.want.Line = nil, 5
		same(t, c.new, *f.FirstFault, c.want)
	}
}

func TestImportedLinksAreWrittenAfresh(t *testing.T) {
	same(t, "version 1", attemptsIn(t, strings.Replace(golden(t, "v1/export.json"), "moves=ABB", "x=<img>&MOVES=abb", 1)), v1Attempts())
	f := readFile(t, strings.NewReplacer("ABBB", "abbb", "?start", "?x=<img>&START").Replace(exportOf(won("a", noon))))
	same(t, "version 2", *f.attempts[0], won("a", noon))
}

func TestExportCopiesUnreadableValuesExactly(t *testing.T) {
	const value = `<a&b> \u0026 \& "魔板"` + "\n"
	var file struct{ Unreadable []Unreadable }
	if err := json.Unmarshal(Open(memory{attemptKeys + "a": value}).Export(noPause), &file); err != nil {
		t.Fatal(err)
	}
	same(t, "copy", file.Unreadable, []Unreadable{{Key: attemptKeys + "a", Value: value}})
}
