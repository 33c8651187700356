package pack

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/internal/problem"
)

const (
	icpcReference = "submissions/accepted/reference.cpp"
	publicDomain  = "public domain"
)

// Licenses returns the licences that the ICPC format knows.
func Licenses() []string {
	return []string{publicDomain, "cc0", "cc by", "cc by-sa", "educational", "permission"}
}

// Check says why the options cannot be written into a package.
func (o Options) Check() error {
	switch {
	case o.Target == Hydro && o.License+o.Owner != "":
		return errors.New("a Hydro package has no place for a licence or its owner")
	case o.License != "" && !slices.Contains(Licenses(), o.License):
		return errors.New("the licence must be one of " + strings.Join(Licenses(), ", "))
	case o.License == publicDomain && o.Owner != "":
		return errors.New("a problem in the public domain has no owner")
	case o.License != "" && o.License != publicDomain && o.Owner == "":
		return errors.New("this licence needs the name of the rights' owner")
	}
	return nil
}

func icpcFiles(p *problem.Problem, o Options) []file {
	files := append(programs(p, "submissions"),
		file{"problem.yaml", icpcConfig(p, o)},
		file{"domjudge-problem.ini", fmt.Sprintf("timelimit=%d\n", p.Seconds)},
		file{"problem.html", page(p)},
		file{"problem_statement/problem.en.tex", latexStatement(p, "en")},
		file{"problem_statement/problem.zh.tex", chineseLaTeX(p)},
	)
	if !p.TokensDecide() {
		files = append(files, file{"output_validators/checker.cpp", checker(p, ICPC)})
	}
	files = append(files, icpcTests("sample", p.Samples)...)
	return append(files, icpcTests("secret", p.Secret)...)
}

func icpcConfig(p *problem.Problem, o Options) string {
	config := recipe(p) + "name: " + title(p, "en") + "\n"
	if p.TokensDecide() {
		config += "validator_flags: case_sensitive\n"
	} else {
		config += "validation: custom\n"
	}
	config += "uuid: " + uuid(p) + "\n"
	if o.License != "" {
		config += "license: " + o.License + "\n"
	}
	if o.Owner != "" { // YAML reads Go's escapes
		config += "rights_owner: " + strconv.Quote(o.Owner) + "\n"
	}
	return config + fmt.Sprintf("limits:\n  memory: %d\n", problem.MemoryLimit)
}

// uuid is a hash, so that one problem keeps one name and its seed stays hidden.
func uuid(p *problem.Problem) string {
	id := sha256.Sum256([]byte(p.Options()))
	id[6] = id[6]&0x0f | 0x80 // version 8, which RFC 9562 leaves for such uses
	id[8] = id[8]&0x3f | 0x80 // the variant
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func icpcTests(folder string, tests []problem.Test) []file {
	var files []file
	for i, t := range tests {
		path := fmt.Sprintf("data/%s/%02d-%s", folder, i+1, t.Name)
		files = append(files, file{path + ".in", t.Input}, file{path + ".ans", t.Answer}, file{path + ".desc", t.Purpose + "\n"})
	}
	return files
}

func latexStatement(p *problem.Problem, language string) string {
	return `\problemname{` + title(p, language) + "}\n\n" + statement(p, language, latex{})
}

// chineseLaTeX finds a font for itself, since the judge's preamble has none with Chinese in it.
func chineseLaTeX(p *problem.Problem) string {
	preamble := string(must(templates.ReadFile("templates/chinese.tex")))
	return preamble + "\n" + latexStatement(p, "zh")
}
