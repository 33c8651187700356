package cbuild

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
)

const (
	maxSource  = 16 * runner.Megabyte // of all the files; a program may hold every answer
	maxHeaders = 200
)

// A line is one line of a source or a header, without its comments.
type line struct {
	runner.Place
	text string // with its strings
	bare string // with its strings emptied
	when condition
}

// A condition says when the preprocessor keeps a line.
type condition int

const (
	always   condition = iota // here, at least, where ONLINE_JUDGE is defined
	offJudge                  // only where ONLINE_JUDGE is not defined
	unknown                   // under any other #if
)

var (
	commentOrLiteral = lazy.Pattern(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	quotedInclude    = lazy.Pattern(`^\s*#\s*include\s*"([^"]+)"`)
	standardInclude  = lazy.Pattern(`^\s*#\s*include\s*<bits/stdc\+\+\.h>`)

	conditional = lazy.Pattern(`^\s*#\s*(if|else|elif|endif)`)
	ifJudge     = lazy.Pattern(`^\s*#\s*(ifdef\s+|if\s+(defined[\s(]*)?)ONLINE_JUDGE[\s)]*$`)
	ifNotJudge  = lazy.Pattern(`^\s*#\s*(ifndef\s+|if\s*!\s*(defined[\s(]*)?)ONLINE_JUDGE[\s)]*$`)
)

// read takes in the sources, and the headers that they name in quotes.
func (b *build) read() error {
	b.files = map[string][]byte{}
	room := maxSource
	wanted := slices.Clone(b.source.Names)
	for i := 0; i < len(wanted) && i < len(b.source.Names)+maxHeaders; i++ {
		name := wanted[i]
		text, err := readText(b.source.FS, name, room)
		if err != nil && i < len(b.source.Names) {
			return err
		}
		if err != nil {
			continue // it may be one of the compiler's own, and if not the compiler will say so
		}
		room -= runner.Bytes(len(text))
		b.files[name] = text

		lines := linesOf(name, string(text))
		b.code = append(b.code, lines...)
		for _, l := range lines {
			match := quotedInclude.First(l.text)
			if match == nil {
				continue
			}
			header := path.Join(path.Dir(name), match[1])
			if fs.ValidPath(header) && !slices.Contains(wanted, header) {
				wanted = append(wanted, header)
			}
		}
	}
	return nil
}

// readText reads a file as Windows would have it: in any letter case, in UTF-16
// if it begins with that mark, and without the Ctrl-Z that old editors end it with.
func readText(files fs.FS, name string, most runner.Bytes) ([]byte, error) {
	file, err := files.Open(spelledAsStored(files, name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, int64(most)+1))
	if runner.Bytes(len(text)) > most {
		return nil, fmt.Errorf("%s takes the program past %v", name, maxSource)
	}
	return bytes.TrimRight(text, "\x1a"), err
}

func spelledAsStored(files fs.FS, name string) string {
	if _, err := fs.Stat(files, name); err == nil {
		return name
	}
	entries, _ := fs.ReadDir(files, path.Dir(name))
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(path.Dir(name), entry.Name())
		}
	}
	return name
}

// Bare returns a source in C, or in a language that looks like it, with its
// comments and literals blanked.
func Bare(source []byte) []byte { return commentOrLiteral.Regexp().ReplaceAll(source, []byte(" ")) }

// linesOf returns the lines of a file that hold code.
func linesOf(name, text string) []line {
	text = commentOrLiteral.Regexp().ReplaceAllStringFunc(text, func(found string) string {
		if found[0] != '/' {
			return found
		}
		return " " + strings.Repeat("\n", strings.Count(found, "\n"))
	})
	var lines []line
	var open conditions
	for i, text := range strings.Split(text, "\n") {
		if strings.TrimSpace(text) == "" {
			continue
		}
		open.follow(text)
		// Some styles give a function's type a line of its own, as in "void" and then "main()".
		if last := len(lines) - 1; last >= 0 && strings.TrimSpace(lines[last].text) == "void" {
			text = "void " + text
		}
		lines = append(lines, line{
			Place: runner.Place{File: name, Line: i + 1},
			text:  text,
			bare:  commentOrLiteral.Regexp().ReplaceAllString(text, `""`),
			when:  slices.Max(append([]condition{always}, open...)),
		})
	}
	return lines
}

// conditions are those of the #if blocks round a line, the outermost first.
type conditions []condition

func (c *conditions) follow(text string) {
	directive := conditional.First(text)
	last := len(*c) - 1
	switch {
	case directive == nil:
	case ifJudge.Matches(text):
		*c = append(*c, always)
	case ifNotJudge.Matches(text):
		*c = append(*c, offJudge)
	case directive[1] == "if":
		*c = append(*c, unknown)
	case last < 0: // the compiler will say so
	case directive[1] == "endif":
		*c = (*c)[:last]
	case directive[1] == "else" && (*c)[last] == always:
		(*c)[last] = offJudge
	case directive[1] == "else" && (*c)[last] == offJudge:
		(*c)[last] = always
	default:
		(*c)[last] = unknown
	}
}

// find returns the lines that are surely compiled and that match, outside their strings.
func (b *build) find(shown lazy.Pattern) []line {
	var found []line
	for _, l := range b.code {
		if l.when == always && shown.Matches(l.bare) {
			found = append(found, l)
		}
	}
	return found
}

func (b *build) beginsWithStandardHeader() bool {
	alone := b.language == runner.CPlusPlus && len(b.source.Names) == 1
	return alone && len(b.code) > 0 && standardInclude.Matches(b.code[0].text)
}
