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
		s := Open(newMemory())
		s.Import(readFile(t, variant))
		same(t, name, string(s.Export()), file)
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
		head + `"version": 2, "games": {}}`:  {Kind: Newer, Line: 2, Got: 2},
		head + `"games": []}`:                {Kind: MissingField, Line: 1, Field: "version"},
		head + `"version": "1"}`:             {Kind: BadField, Line: 2, Field: "version", Text: `"1"`},
		head + `"version": 0}`:               {Kind: BadField, Line: 2, Field: "version", Text: "0"},
		head + `"version": 1, "games": 7}`:   {Kind: BadField, Line: 2, Field: "games", Text: "7"},
		head + `"version": 1, "games": [{"p`: {Kind: CutShort, Line: 2},
		head + `"版本": 1， "games": []}`:       {Kind: Syntax, Line: 2, Column: 8, Text: "，"},
		head + `"games": [{},]}`:             {Kind: Syntax, Line: 2, Column: 14, Text: "]"},
		head + `"version": 1,}`:              {Kind: Syntax, Line: 2, Column: 14, Text: "}"},
		head + "\"version\": 1}\r\n{}":       {Kind: Syntax, Line: 3, Column: 1, Text: "{"},
		"Hi!\n" + head + `"version": 1}`:     {Kind: Syntax, Line: 1, Column: 1, Text: "H"},
	} {
		_, err := ReadFile([]byte(file), func() {})
		same[error](t, file, err, &want)
	}
}

func TestSizeLimit(t *testing.T) {
	file := []byte(golden(t, "v1/export.json"))
	file = append(file, bytes.Repeat([]byte(" "), MaxFileSize-len(file))...)
	same(t, "records at the limit", len(readFile(t, string(file)).records), 7)
	_, err := ReadFile(append(file, ' '), func() {})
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
		{`"level":"easy"`, `"version":2`, Error{Kind: Newer, Line: result, Got: 2}},
		{`moves=ABB`, `moves=ABX`, Error{Kind: BadLink, Line: unfinished, Field: "link"}},
		{`58764123&moves=ABB&step=2`, `87651234`, Error{Kind: BadField, Line: unfinished, Field: "link", Text: "#/board?start=87651234"}},
	} {
		f := readFile(t, strings.Replace(golden(t, "v1/export.json"), c.old, c.new, 1))
		same(t, c.new+": skipped and kept", [2]int{f.Skipped, len(f.records)}, [2]int{1, 6})
		_, fromLink := f.FirstFault.Cause.(*link.Error)
		same(t, c.new+": has a cause", fromLink, c.want.Kind == BadLink)
		f.FirstFault.Cause = nil
		same(t, c.new, *f.FirstFault, c.want)
	}
}

func TestImportedLinksAreWrittenAfresh(t *testing.T) {
	f := readFile(t, strings.Replace(golden(t, "v1/export.json"), "moves=ABB", "x=<img>&MOVES=abb", 1))
	same(t, "game", f.records[5], record(v1Games[1]))
}

func TestExportCopiesUnreadableValuesExactly(t *testing.T) {
	const value = `<a&b> \u0026 \& "魔板"` + "\n"
	m := newMemory()
	m.values[prefix+"result:1"] = value
	var file struct{ Unreadable []Unreadable }
	if err := json.Unmarshal(Open(m).Export(), &file); err != nil {
		t.Fatal(err)
	}
	same(t, "copy", file.Unreadable, []Unreadable{{Key: prefix + "result:1", Value: value}})
}

func TestImportInParts(t *testing.T) {
	s := Open(newMemory())
	var merged []Merged
	for _, part := range readFile(t, golden(t, "v1/export.json")).Parts(3) {
		merged = append(merged, s.Import(part))
	}
	same(t, "merged", merged, []Merged{{3, 0}, {1, 2}, {0, 1}})
	same(t, "survey", s.Survey(), v1Survey)
}

func TestImportKeepsLaterMovesAndEveryMark(t *testing.T) {
	s := Open(newMemory())
	later := playing(aBoard, "C", noon)
	s.SaveGame(later)
	s.SaveGame(playing(aRelabel, "", march(1, 0, 0, 0)))
	s.AddResult(v1Results[0])
	same(t, "merged", s.Import(readFile(t, golden(t, "v1/export.json"))), Merged{3, 3})
	later.Marks.Helped = true
	same(t, "games", s.Survey().Games, []Game{later, v1Games[0], v1Games[2]})
}
