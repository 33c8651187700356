package reading

// People keep a sample in a comment of their program, and paste the comment, or
// the whole program.

import (
	"bytes"
	"slices"
)

var (
	blockComments = [...]struct{ opener, closer string }{{"/*", "*/"}, {"(*", "*)"}, {`"""`, `"""`}, {"'''", "'''"}}
	lineComments  = [...]string{"//", "#", "--", "%"}

	// How the first line of code begins in C, C++, Java, Python, Go and Rust.
	startsOfCode = [...]string{
		"#include", "#define ", "#pragma ", "#!/", "using namespace ", "int main", "void main",
		"import ", "from collections ", "from sys ", "def ", "package ", "public class ", "use std",
	}
)

// A program follows the comments and the code of a source, a line at a time.
// A text that has neither passes through it unchanged.
type program struct {
	closer    string // of the block comment that is open
	mark      string // of the line comments that hold the data
	commented bool   // the data is in a comment
	firstCode int    // the line, or 0 if there has been none
	invited   bool   // a comment has just opened, or has just announced a sample
}

// uncomment blanks the marks of comments in l. It reports whether there were any,
// and whether the line is within a comment.
func (p *program) uncomment(l *Line, aboveData bool) (marked, inComment bool) {
	text := l.Text[SkipSpace(l.Text, 0):]
	if p.closer == "" && isCode(text) {
		if p.firstCode == 0 && (aboveData || p.commented) {
			p.firstCode = l.Number
		}
		return false, false
	}
	for _, block := range blockComments {
		if p.closer == "" && hasPrefix(text, block.opener) {
			p.closer, p.invited = block.closer, true
			marked = blankOut(text[:len(block.opener)])
		}
	}
	if p.closer != "" {
		if at := bytes.Index(text, []byte(p.closer)); at >= 0 {
			marked = blankOut(text[at : at+len(p.closer)])
			p.closer = ""
		}
		return marked, true
	}
	// Amid plain data a commented line is no sample, so its mark stays and is refused.
	mark := lineCommentOf(text)
	if aboveData {
		p.mark = mark
	}
	if mark == "" || mark != p.mark {
		return false, false
	}
	blankOut(text[:len(mark)])
	return true, true
}

func isCode(text []byte) bool {
	return slices.ContainsFunc(startsOfCode[:], func(start string) bool { return hasPrefix(text, start) })
}

// lineCommentOf returns the mark with which text begins a comment, or "".
func lineCommentOf(text []byte) string {
	for _, mark := range lineComments {
		rest, found := bytes.CutPrefix(text, []byte(mark))
		if !found {
			continue
		}
		// "##" is a heading, "---" a rule, and "#1" the number of a sample.
		isDoubled := mark != "//" && hasPrefix(rest, mark[:1])
		isNumbering := mark == "#" && len(rest) > 0 && len(rest) <= 2 && IsDigit(rest[0])
		if !isDoubled && !isNumbering {
			return mark
		}
	}
	return ""
}

// beginsSample reports whether a line among code is the first of a sample. It must
// open its comment or follow a word such as "Input", as a drawing of a move does not.
func (p *program) beginsSample(l *Line, inComment bool) bool {
	if len(bytes.Trim(l.Text, " \t*")) == 0 {
		return false
	}
	if inComment && p.invited && isOnlyData(l.Text) {
		return true
	}
	p.invited = inComment && (l.says(wordsForInput) || l.says(wordsForSample)) && !l.says(wordsForOutput)
	if !p.invited {
		return false
	}
	parts, ok := splitLabel(*l)
	return ok && isOnlyData(parts.data.Text)
}
