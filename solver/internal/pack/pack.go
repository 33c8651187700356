// Package pack writes a problem as a package that a judge imports: statements,
// tests, a validator, a checker, and right, wrong and slow solutions.
package pack

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"magicboard/solver/internal/mistakes"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A Target is a kind of package.
type Target string

const (
	ICPC  Target = "icpc"  // the legacy ICPC format, for Kattis and DOMjudge
	Hydro Target = "hydro" // which HUSTOJ imports too
)

var languages = []string{"en", "zh"}

// ParseTarget returns the target with the given name, in either letter case.
func ParseTarget(name string) (Target, error) {
	t := Target(strings.ToLower(name))
	if t != ICPC && t != Hydro {
		return "", fmt.Errorf("it must be %s or %s", ICPC, Hydro)
	}
	return t, nil
}

// Options are what a package needs beside its problem.
type Options struct {
	Target Target

	// Only an ICPC package states these. License is one of [Licenses], or "" if the
	// teacher has not said. Each but the public domain needs an Owner.
	License, Owner string
}

type file struct{ path, text string }

// Write writes the package as a zip. One problem always gives the same bytes.
func Write(w io.Writer, p *problem.Problem, o Options) error {
	err := o.Check()
	if err != nil {
		return err
	}
	var files []file
	if o.Target == Hydro {
		files = hydroFiles(p)
	} else {
		files = icpcFiles(p, o)
	}

	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.path, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		_, err = io.WriteString(entry, f.text)
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// IsPackage reports whether a file is a zip that [Write] made, in any release.
func IsPackage(r io.ReaderAt, size int64) bool {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return false
	}
	return slices.ContainsFunc([]string{icpcReference, hydroFolder + hydroReference}, func(path string) bool {
		source, err := fs.ReadFile(archive, path)
		return err == nil && strings.HasPrefix(string(source), "// "+referenceTitle+"\n")
	})
}

// programs returns the validator, and the solutions sorted into folders by their verdicts.
func programs(p *problem.Problem, folder string) []file {
	files := []file{
		{"input_validators/validator.cpp", validator(p)},
		{folder + "/accepted/reference.cpp", reference(p)},
	}
	for _, program := range mistakes.Programs(string(p.Format)) {
		matters := slices.ContainsFunc(p.Wrong, func(m problem.Mistake) bool { return m.Name == program.Name })
		if matters {
			files = append(files, file{folder + "/wrong_answer/" + program.Name + ".cpp", wrongSolution(p, program)})
		}
	}
	for _, m := range p.Slow {
		files = append(files, file{folder + "/time_limit_exceeded/" + m.Name + ".cpp", slowSolution(p, m)})
	}
	return files
}

// recipe is a comment for problem.yaml, which no judge shows to students.
func recipe(p *problem.Problem) string {
	return "# These options make the same tests in magicboard pack and grade. Keep the seed from students.\n# " + p.Options() + "\n"
}

var (
	sentences runner.Sentences

	sayNoLicense = sentences.Add("pack-no-license",
		"the package states no licence, so Kattis's tools will warn of that")
	sayLessTime = sentences.Add("pack-less-time",
		"Hydro allows {0} s for all the tests together, so each of the {1} has {2} s in every language; if yours allows more, raise the time in config.yaml")
	sayFewerTests = sentences.Add("pack-fewer-tests",
		"Hydro allows {0} s for all the tests together, so it gets only {1} of the {2}, and a wrong program passes more easily; tests that hold many cases avoid this")
	sayHUSTOJ = sentences.Add("pack-hustoj",
		"several answers are right, and HUSTOJ imports no checker: there, build spj.cc among the test data and turn on the special judge")
)

// Messages returns every message of the package, without values.
func Messages() []judge.Message { return slices.Clone(sentences) }

// Notes returns what a teacher should know of the package that [Write] makes.
func Notes(p *problem.Problem, o Options) []judge.Message {
	if o.Target == Hydro {
		return hydroNotes(p)
	}
	if o.License == "" {
		return []judge.Message{sayNoLicense}
	}
	return nil
}

// must is for calls that fail only on values that this package never makes.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
