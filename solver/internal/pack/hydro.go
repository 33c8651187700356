package pack

import (
	"fmt"
	"slices"
	"strconv"

	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

const (
	hydroFolder    = "magicboard/"
	hydroReference = "std/reference.cc" // which Hydro submits as it imports
)

// A hydroPlan is as much of a problem as fits in [problem.MostSeconds], which
// Hydro counts after it has multiplied each limit by the language's rate.
type hydroPlan struct {
	tests        []problem.Test
	milliseconds int
	java, python int // their rates
}

// planForHydro changes nothing where a test holds many cases. Where it holds
// one, there are a hundred tests, and either their time or their number must give.
func planForHydro(p *problem.Problem) hydroPlan {
	const budget = problem.MostSeconds * 1000
	plan := hydroPlan{tests: p.Tests(), milliseconds: p.Seconds * 1000}
	most := budget / (plan.milliseconds * problem.JavaAllowance)
	switch {
	case len(plan.tests) <= most:
	case p.Seconds == 1: // the board is small, and a search takes a fraction of that
		plan.milliseconds = min(plan.milliseconds, budget/len(plan.tests)/100*100)
	default: // the awkward cases come first, and the random ones last
		plan.tests = slices.Delete(plan.tests, most-most/2, len(plan.tests)-most/2)
	}
	spare := budget / (plan.milliseconds * len(plan.tests))
	plan.java = min(problem.JavaAllowance, spare)
	plan.python = min(problem.PythonAllowance, spare)
	return plan
}

func hydroNotes(p *problem.Problem) []judge.Message {
	var notes []judge.Message
	plan := planForHydro(p)
	budget, all := strconv.Itoa(problem.MostSeconds), len(p.Tests())
	if plan.java < problem.JavaAllowance {
		seconds := fmt.Sprint(float64(plan.milliseconds) / 1000)
		notes = append(notes, runner.With(sayLessTime, budget, strconv.Itoa(all), seconds))
	}
	if len(plan.tests) < all {
		notes = append(notes, runner.With(sayFewerTests, budget, strconv.Itoa(len(plan.tests)), strconv.Itoa(all)))
	}
	if p.AnyWord {
		notes = append(notes, sayHUSTOJ)
	}
	return notes
}

func hydroFiles(p *problem.Problem) []file {
	// HUSTOJ reads the zip in order, and stops if problem.yaml has no list of tags.
	about := fmt.Sprintf("title: %s %s\ntag:\n  - BFS\n", title(p, "zh"), title(p, "en"))
	files := []file{{"problem.yaml", recipe(p) + about}}
	for _, language := range languages {
		files = append(files, file{"problem_" + language + ".md", statement(p, language, markdown{})})
	}
	// Hydro would submit all that is in submissions/, and show students all that is in additional_file/.
	files = append(files, programs(p, "programs")...)
	// Hydro's own comparison is not the problem's rule, so there is always a checker.
	files = append(files, file{hydroReference, reference(p)}, file{"testdata/checker.cc", checker(p, Hydro)})
	if p.AnyWord { // under the name by which HUSTOJ knows it
		files = append(files, file{"testdata/spj.cc", checker(p, Hydro)})
	}

	plan := planForHydro(p)
	config := plan.config()
	for i, t := range plan.tests {
		path := fmt.Sprint("testdata/", i+1)
		files = append(files, file{path + ".in", t.Input}, file{path + ".out", t.Answer})
		config += fmt.Sprintf("# %d.in: %s\n", i+1, t.Purpose)
	}
	files = append(files, file{"testdata/config.yaml", config})

	for i := range files {
		files[i].path = hydroFolder + files[i].path
	}
	return files
}

func (plan hydroPlan) config() string {
	limit := fmt.Sprint(plan.milliseconds, "ms")
	if plan.milliseconds%1000 == 0 {
		limit = fmt.Sprint(plan.milliseconds/1000, "s")
	}
	return fmt.Sprintf(`time: %s
memory: %dm
time_limit_rate:
  java: %d
  kt.jvm: %[3]d
  py: %d
  py.py3: %[4]d
checker_type: hustoj
checker: checker.cc

`, limit, problem.MemoryLimit, plan.java, plan.python)
}
