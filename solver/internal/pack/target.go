package pack

import (
	"archive/zip"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// A Target is a kind of package.
type Target string

const (
	ICPC  Target = "icpc" // the legacy ICPC format, for Kattis and DOMjudge
	Hydro Target = "hydro"
)

var languages = []string{"en", "zh"}

// ParseTarget returns the target with the given name, in either letter case.
func ParseTarget(name string) (Target, error) {
	if t := Target(strings.ToLower(name)); t == ICPC || t == Hydro {
		return t, nil
	}
	return "", fmt.Errorf("it must be %s or %s", ICPC, Hydro)
}

type file struct{ path, text string }

// Write writes the package as a zip.
func (p *Problem) Write(w io.Writer, t Target) error {
	files := p.icpcFiles
	if t == Hydro {
		files = p.hydroFiles
	}
	archive := zip.NewWriter(w)
	for _, f := range files() {
		// The date is fixed so that one seed gives the same bytes.
		header := &zip.FileHeader{Name: f.path, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(entry, f.text); err != nil {
			return err
		}
	}
	return archive.Close()
}

// programs returns the validator and the solutions, where the ICPC format has them.
func (p *Problem) programs() []file {
	files := []file{
		{"input_validators/validator.cpp", p.validator()},
		{"submissions/accepted/reference.cpp", p.solution(Mistake{})},
	}
	for _, m := range p.Wrong {
		files = append(files, file{"submissions/wrong_answer/" + m.Name + ".cpp", p.solution(m)})
	}
	for _, m := range p.Slow {
		files = append(files, file{"submissions/time_limit_exceeded/" + m.Name + ".cpp", p.solution(m)})
	}
	return files
}

func (p *Problem) icpcFiles() []file {
	files := p.programs()
	validation := "validator_flags: case_sensitive"
	if p.NeedsChecker() {
		validation = "validation: custom"
		files = append(files, file{"output_validators/checker.cpp", p.checker(ICPC)})
	}
	files = append(files,
		file{"problem.yaml", fmt.Sprintf("name: %s\n%s\nlimits:\n  memory: %d\n", p.title("en"), validation, MemoryLimit)},
		file{"domjudge-problem.ini", fmt.Sprintf("timelimit=%d\n", p.Seconds)},
		file{"problem.html", p.page()},
	)
	for _, language := range languages {
		files = append(files, file{
			"problem_statement/problem." + language + ".tex",
			`\problemname{` + p.title(language) + "}\n\n" + p.statement(language, latex{}),
		})
	}
	add := func(folder string, tests []Test) {
		for i, t := range tests {
			path := fmt.Sprintf("data/%s/%02d-%s", folder, i+1, t.Name)
			files = append(files, file{path + ".in", t.Input}, file{path + ".ans", t.Answer}, file{path + ".desc", t.Purpose + "\n"})
		}
	}
	add("sample", p.Samples)
	add("secret", p.Secret)
	return files
}

// hydroFiles keeps the solutions in folders that the importer passes over, as
// additional_file is shown to contestants. What is in std, it submits.
func (p *Problem) hydroFiles() []file {
	files := append(p.programs(),
		file{"problem.yaml", fmt.Sprintf("title: %s %s\n", p.title("zh"), p.title("en"))},
		file{"std/reference.cc", p.solution(Mistake{})},
	)
	for _, language := range languages {
		files = append(files, file{"problem_" + language + ".md", p.statement(language, markdown{})})
	}
	config := fmt.Sprintf("time: %ds\nmemory: %dm\n", p.Seconds, MemoryLimit)
	if p.NeedsChecker() {
		config += "checker_type: hustoj\nchecker: checker.cc\n"
		files = append(files, file{"testdata/checker.cc", p.checker(Hydro)})
	}
	config += "\n"
	for i, t := range slices.Concat(p.Samples, p.Secret) {
		path := fmt.Sprint("testdata/", i+1)
		files = append(files, file{path + ".in", t.Input}, file{path + ".out", t.Answer})
		config += fmt.Sprintf("# %d.in: %s\n", i+1, t.Purpose)
	}
	files = append(files, file{"testdata/config.yaml", config})
	for i := range files {
		files[i].path = "magicboard/" + files[i].path
	}
	return files
}
