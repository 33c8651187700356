package program

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"
)

// A language says how its source files become a command.
type language struct {
	name       string
	extensions []string
	tools      []string // compilers, of which the first that is installed is used
	build      func(b *builder, sources []string) (command []string, err error)
}

// Judges define ONLINE_JUDGE, and programs test it to leave out their own files and logs.
var languages = []*language{
	{"C++", []string{".cpp", ".cc", ".cxx"}, []string{"g++", "clang++"}, func(b *builder, sources []string) ([]string, error) {
		return b.executable(slices.Concat([]string{"-O2", "-DONLINE_JUDGE", "-o", b.output(), "-x", "c++"}, sources))
	}},
	{"C", []string{".c"}, []string{"gcc", "clang", "cc"}, func(b *builder, sources []string) ([]string, error) {
		return b.executable(slices.Concat([]string{"-O2", "-DONLINE_JUDGE", "-o", b.output()}, sources, []string{"-lm"}))
	}},
	{"Python", []string{".py"}, pythons(), buildPython},
	{"Go", []string{".go"}, []string{"go"}, buildGo},
	{"Java", []string{".java"}, []string{"javac"}, buildJava},
	{"Pascal", []string{".pas"}, []string{"fpc"}, buildPascal},
}

// Extensions returns the usual extension of each language that can be built.
func Extensions() []string {
	var all []string
	for _, lang := range languages {
		all = append(all, lang.extensions[0])
	}
	return all
}

// languageOf returns nil unless name is that of a source file.
func languageOf(name string) *language {
	for _, lang := range languages {
		if slices.Contains(lang.extensions, strings.ToLower(filepath.Ext(name))) {
			return lang
		}
	}
	return nil
}

func pythons() []string {
	if runtime.GOOS == "windows" { // where python3 is often a stub that opens the Store
		return []string{"py", "python", "python3"}
	}
	return []string{"python3", "python"}
}

func buildPython(b *builder, sources []string) ([]string, error) {
	main, err := onlyMain(sources, func(name string) bool { return strings.EqualFold(filepath.Base(name), "main.py") })
	if err != nil {
		return nil, err
	}
	// Isolated, so that a neighbour named random.py or re.py is not imported.
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	if err := b.run("-I", "-c", check, main); err != nil {
		return nil, err
	}
	return []string{b.tool, filepath.Join(b.folder, main)}, nil
}

func buildGo(b *builder, sources []string) ([]string, error) {
	// The go command refuses some file names, and gives others a meaning.
	if len(sources) == 1 && !regexp.MustCompile(`^[[:alnum:]]+\.go$`).MatchString(filepath.Base(sources[0])) {
		if err := os.WriteFile(filepath.Join(b.into, "main.go"), b.read(sources[0]), 0o600); err != nil {
			return nil, err
		}
		b.folder, sources = b.into, []string{"main.go"}
	}
	return b.executable(append([]string{"build", "-o", b.output()}, sources...))
}

func buildPascal(b *builder, sources []string) ([]string, error) {
	unit := regexp.MustCompile(`(?im)^\s*unit\s`)
	main, err := onlyMain(sources, func(name string) bool { return !unit.Match(b.read(name)) })
	if err != nil {
		return nil, err
	}
	return b.executable([]string{"-O2", "-dONLINE_JUDGE", "-l-", "-v0e", "-FE" + b.into, "-o" + b.output(), main})
}

func buildJava(b *builder, sources []string) ([]string, error) {
	public := regexp.MustCompile(`(?m)^[^\n/*]*?\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	encoding, copies := "UTF-8", []string(nil)
	for _, source := range sources {
		// A file is often named for its author, but javac wants it named for
		// its public class, and with no byte order mark.
		text, name := bytes.TrimPrefix(b.read(source), []byte("\uFEFF")), filepath.Base(source)
		if match := public.FindSubmatch(text); match != nil && len(sources) == 1 {
			name = string(match[1])
		}
		name = "./" + strings.TrimSuffix(name, filepath.Ext(name)) + ".java"
		if !utf8.Valid(text) { // in comments, most likely; this reading accepts any bytes
			encoding = "ISO-8859-1"
		}
		if err := os.WriteFile(filepath.Join(b.into, name), text, 0o600); err != nil {
			return nil, err
		}
		copies = append(copies, name)
	}
	b.folder = b.into
	if err := b.run(append([]string{"-encoding", encoding, "-d", "."}, copies...)...); err != nil {
		return nil, err
	}
	class, err := mainClass(b.into)
	if err != nil {
		return nil, err
	}
	java := filepath.Join(filepath.Dir(b.tool), "java"+filepath.Ext(b.tool))
	// Left alone, garbage fills a share of the machine's memory, and is measured as the program's.
	return []string{java, "-Xss64m", "-Xms32m", "-Xmn16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", b.into, class}, nil
}

// mainClass finds the compiled class that has main(String[]), preferring Main as judges do.
func mainClass(folder string) (string, error) {
	var classes []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		if class, ok := strings.CutSuffix(path, ".class"); ok {
			code := head(filepath.Join(folder, path), maxSource)
			if bytes.Contains(code, []byte("\x00\x04main")) && bytes.Contains(code, []byte("([Ljava/lang/String;)V")) {
				classes = append(classes, strings.ReplaceAll(class, "/", "."))
			}
		}
		return err
	})
	if err != nil {
		return "", err
	}
	if len(classes) == 0 {
		return "", errors.New("no class has a main method")
	}
	return onlyMain(classes, func(class string) bool { return strings.HasSuffix("."+class, ".Main") })
}

// onlyMain returns the only name, or else the only one that isMain.
func onlyMain(names []string, isMain func(string) bool) (string, error) {
	mains := names
	if len(names) > 1 {
		mains = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isMain(name) })
	}
	if len(mains) != 1 {
		return "", errors.New("cannot tell which is the program: " + strings.Join(names, ", "))
	}
	return mains[0], nil
}
