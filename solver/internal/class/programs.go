package class

// Finding the programs among one student's files.

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A Program is one way to build what a student sent.
type Program struct {
	Files   fs.FS    // in memory, with the sources in UTF-8
	Sources []string // the main one first; or else one executable

	Sent  string          // the main file's path, as the student sent it
	Notes []judge.Message // on how it was taken

	// Guessed says that the source was found in a plain text or a typed answer. If
	// it does not build, that may be for the words round it.
	Guessed bool
}

var (
	cMain    = cbuild.MainName + `\s*\(`
	javaMain = lazy.Pattern(`\bvoid\s+main\s*\(`)
	goMain   = lazy.Pattern(`\bfunc\s+main\s*\(`)
)

// mainOf finds where a program starts, in the languages whose other files must
// be named to the compiler. In the rest it is nil, and any file that no other
// imports can be run.
func mainOf(language *runner.Language) *regexp.Regexp {
	switch language {
	case runner.C, runner.CPlusPlus:
		return cMain.Regexp()
	case runner.Java:
		return javaMain.Regexp()
	case runner.Go:
		return goMain.Regexp()
	}
	return nil
}

var (
	include    = lazy.Pattern(`(?m)^\s*#\s*include\s*"([^"\n]+)"`)
	importLine = lazy.Pattern(`(?im)^\s*(?:import|from|uses)\s[^\n]*`)
	identifier = lazy.Pattern(`[\pL\pN_]+`)
	spareName  = lazy.Pattern(`(?i)副本|复件|複本|备份|\(\d+\)|(^|[^a-z])(copy|old|backup|bak|test|gen)([^a-z]|$)`)
)

// includes returns the files that a C or C++ source includes in quotes.
func includes(source []byte) []string {
	var all []string
	for _, match := range include.Regexp().FindAllSubmatch(source, maxWorkFiles) {
		all = append(all, strings.ReplaceAll(string(match[1]), `\`, "/"))
	}
	return all
}

// A project is one student's files, made ready for a compiler.
type project struct {
	files fstest.MapFS
	sent  map[string]string // each file's path as it was sent
	used  map[string]bool   // in lower case: the files that a source includes, and the modules that it imports
}

// findPrograms prefers sources to an executable, which may be stale, and both
// to a text that looks like a source.
func findPrograms(contents map[string][]byte) []Program {
	p := newProject(contents)
	for _, find := range []func() []Program{p.fromSources, p.fromExecutables, p.fromTexts} {
		programs := find()
		if len(programs) > 0 {
			return programs
		}
	}
	return nil
}

func newProject(contents map[string][]byte) project {
	p := project{files: fstest.MapFS{}, sent: map[string]string{}, used: map[string]bool{}}
	paths := slices.Sorted(maps.Keys(contents))
	paths = slices.DeleteFunc(paths, isUnread)
	root := commonFolder(paths)
	for _, sent := range paths {
		name, data := strings.TrimPrefix(sent, root), contents[sent]
		if _, clash := contents[trueName(sent, data)]; !clash {
			name = trueName(name, data)
		}
		p.files[name] = &fstest.MapFile{Data: data, Mode: 0o644}
		p.sent[name] = sent
		if isCode(name) {
			p.files[name].Data = asUTF8(data)
			p.noteUses(name)
		}
	}
	p.placeHeaders()
	return p
}

// trueName mends the extension of a source: Notepad adds .txt, and some editors build a .c as C++.
func trueName(name string, data []byte) string {
	name = withoutTxt(name)
	if extension(name) == ".c" && cppHeader.Regexp().Match(data) {
		return name + "pp"
	}
	return name
}

// commonFolder returns the folder that holds all of the sorted paths, with its
// final slash, or "".
func commonFolder(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	folder, _ := path.Split(paths[0])
	for !strings.HasPrefix(paths[len(paths)-1], folder) {
		folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
	}
	return folder
}

func (p project) names() []string { return slices.Sorted(maps.Keys(p.sent)) }

// noteUses notes which files a source includes or imports.
func (p project) noteUses(name string) {
	source := p.files[name].Data
	for _, included := range includes(source) {
		p.used[strings.ToLower(path.Base(included))] = true
	}
	if mainOf(runner.LanguageOf(name)) != nil {
		return
	}
	for _, line := range importLine.Regexp().FindAll(source, maxWorkFiles) {
		for _, module := range identifier.Regexp().FindAllString(string(line), -1) {
			imported := strings.ToLower(module) + extension(name)
			if !strings.EqualFold(imported, path.Base(name)) {
				p.used[imported] = true
			}
		}
	}
}

// placeHeaders puts a copy of a header where a source looks for it. The
// student's own system ignored letter case, or was told of an include folder.
func (p project) placeHeaders() {
	byBase := map[string]*fstest.MapFile{}
	for _, name := range p.names() {
		byBase[strings.ToLower(path.Base(name))] = p.files[name]
	}
	room := maxWorkBytes
	for _, name := range slices.DeleteFunc(p.names(), func(name string) bool { return !isCode(name) }) {
		for _, included := range includes(p.files[name].Data) {
			wanted := path.Join(path.Dir(name), included)
			header := byBase[strings.ToLower(path.Base(included))]
			if header == nil || p.files[wanted] != nil || !fs.ValidPath(wanted) {
				continue
			}
			room -= len(header.Data)
			if room < 0 || len(p.files) >= maxWorkFiles {
				return
			}
			p.files[wanted] = header
		}
	}
}

func (p project) fromSources() []Program {
	var mains, helpers, used []string
	for _, name := range p.names() {
		language := runner.LanguageOf(name)
		switch {
		case language == nil || strings.HasSuffix(name, "_test.go") || path.Base(name) == "__init__.py":
		case p.used[strings.ToLower(path.Base(name))]:
			used = append(used, name)
		case mainOf(language) == nil || p.hasMain(name):
			mains = append(mains, name)
		default:
			helpers = append(helpers, name)
		}
	}
	if len(mains) == 0 { // the compiler will say what is missing
		mains, helpers = append(helpers, used...), nil
	}
	// A program is still one if only its own test imports it.
	if !slices.ContainsFunc(mains, func(name string) bool { return !spareName.Matches(name) }) {
		for _, name := range used {
			if p.hasMain(name) && !slices.Contains(mains, name) {
				mains = append(mains, name)
			}
		}
	}
	slices.SortStableFunc(mains, func(a, b string) int { return cmp.Compare(p.doubt(a), p.doubt(b)) })

	var programs, fallbacks []Program
	for _, main := range mains {
		likely, all := []string{main}, []string{main}
		for _, helper := range helpers {
			if !helps(helper, main, len(mains) > 1) {
				continue
			}
			all = append(all, helper)
			if !spareName.Matches(path.Base(helper)) {
				likely = append(likely, helper)
			}
		}
		programs = append(programs, p.program(likely...))
		if len(all) > len(likely) { // gen_table.c may be needed after all
			fallbacks = append(fallbacks, p.program(all...))
		}
		if len(likely) > 1 { // the others may be scraps that do not build
			fallbacks = append(fallbacks, p.program(main))
		}
	}
	return append(programs, fallbacks...)
}

// hasMain reports whether a source says where a program starts.
func (p project) hasMain(name string) bool {
	source := p.files[name].Data
	main := mainOf(runner.LanguageOf(name))
	if main == nil {
		return bytes.Contains(source, []byte("__main__"))
	}
	return main.Match(cbuild.Bare(source))
}

// doubt ranks a file that may be the program: the least is the likeliest.
func (p project) doubt(name string) int {
	switch {
	case spareName.Matches(name) || len(p.files[name].Data) == 0:
		return 2
	case strings.EqualFold(stem(path.Base(name)), "main"):
		return 0
	}
	return 1
}

// helps reports whether a source with no main belongs to the program at main.
// Where there are several programs, each keeps to its own folder.
func helps(helper, main string, several bool) bool {
	folder, _ := path.Split(main)
	linked := mainOf(runner.LanguageOf(helper)) == mainOf(runner.LanguageOf(main)) // as C and C++ are
	return linked && (!several || strings.HasPrefix(helper, folder))
}

func (p project) program(sources ...string) Program {
	program := Program{Files: p.files, Sources: sources, Sent: p.sent[sources[0]]}
	if extension(program.Sent) != extension(sources[0]) {
		program.Notes = append(program.Notes, runner.With(takenAs, program.Sent, runner.LanguageOf(sources[0]).Name))
	}
	return program
}

func (p project) fromExecutables() []Program {
	var programs []Program
	for _, name := range p.names() {
		if runner.IsExecutable(p.files[name].Data) {
			p.files[name].Mode = 0o755
			programs = append(programs, p.program(name))
		}
	}
	return programs
}

// fromTexts looks for a source that was saved as a text, or typed into the course site.
func (p project) fromTexts() []Program {
	var programs []Program
	for _, name := range p.names() {
		text := asUTF8(p.files[name].Data)
		switch extension(name) {
		case ".html":
			text = withoutMarkup(text)
		case ".txt", "":
		default:
			continue
		}
		for _, guess := range guessExtensions(text) {
			source := strings.TrimSuffix(name, path.Ext(name)) + guess
			p.files[source] = &fstest.MapFile{Data: text, Mode: 0o644}
			p.sent[source] = p.sent[name]
			program := p.program(source)
			program.Guessed = true
			programs = append(programs, program)
		}
	}
	return programs
}
