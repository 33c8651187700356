package program

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"magicboard/solver/internal/cbuild"
)

// javaOptions give a judge's stack, and a small young heap: left alone, garbage
// fills a share of the machine's memory, and is measured as the program's.
var javaOptions = []string{"-Xss256m", "-Xms32m", "-Xmn16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"}

func buildJava(b *build) error {
	copies := b.folder
	if err := b.layOutSources(); err != nil {
		return err
	}
	// javac finds the other classes and packages that lie beside a source, or
	// beside its folder if that is a package.
	beside := filepath.Join(b.folder, path.Dir(b.source.Names[0]))
	sourcePath := []string{beside, b.folder}
	if b.own != nil || beside != b.folder {
		sourcePath = append(sourcePath, filepath.Dir(beside))
	}
	b.folder = copies
	names, encoding, err := b.renameForJavac()
	if err != nil {
		return err
	}
	// javac runs only briefly, so it gains nothing from its own optimiser.
	args := []string{
		"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-proc:none",
		"-encoding", encoding, "-d", b.into, "-sourcepath", strings.Join(sourcePath, string(os.PathListSeparator)),
	}
	if err := b.compile(append(args, names...)...); err != nil {
		return err
	}
	class, err := mainClass(os.DirFS(b.into), strings.TrimSuffix(path.Base(names[0]), ".java"))
	if err != nil {
		return err
	}
	java := filepath.Join(filepath.Dir(b.tools.path), "java"+filepath.Ext(b.tools.path))
	b.args = append(append([]string{java}, javaOptions...), "-cp", b.into, class)
	return nil
}

// renameForJavac writes each source into b.folder as javac wants it: named for
// its public class and not for its author, and with no byte order mark.
func (b *build) renameForJavac() (names []string, encoding string, err error) {
	publicClass := regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	encoding = "UTF-8"
	for _, source := range b.source.Names {
		text := bytes.TrimPrefix(b.read(source), []byte("\uFEFF"))
		if !utf8.Valid(text) { // in comments, most likely; this reading accepts any bytes
			encoding = "ISO-8859-1"
		}
		class := strings.TrimSuffix(path.Base(source), path.Ext(source))
		if match := publicClass.FindSubmatch(outsideBraces(text)); match != nil {
			class = string(match[1])
		}
		name := path.Join(path.Dir(source), class+".java")
		if err := writeFile(filepath.Join(b.folder, name), bytes.NewReader(text), 0o600); err != nil {
			return nil, "", err
		}
		names = append(names, cbuild.AsOperand(name))
	}
	return names, encoding, nil
}

// outsideBraces returns the code of a source that is in no class's body.
func outsideBraces(source []byte) []byte {
	var outside []byte
	depth := 0
	for _, c := range cbuild.Bare(source) {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
			outside = append(outside, ' ')
		case depth == 0:
			outside = append(outside, c)
		}
	}
	return outside
}

// mainClass finds the compiled class that has main(String[]). Of several, it
// takes the one that the first source is named for, or else Main as judges do.
func mainClass(compiled fs.FS, first string) (string, error) {
	// A class that is declared inside main names that method too.
	local := regexp.MustCompile(`\$\d`)
	var classes []string
	err := fs.WalkDir(compiled, ".", func(name string, _ fs.DirEntry, err error) error {
		if class, ok := strings.CutSuffix(name, ".class"); ok && !local.MatchString(class) {
			code := head(compiled, name, maxSource)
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
	named := func(name string) func(string) bool {
		return func(class string) bool { return strings.HasSuffix("."+class, "."+name) }
	}
	if slices.ContainsFunc(classes, named(first)) {
		return onlyMain(classes, named(first))
	}
	return onlyMain(classes, named("Main"))
}
