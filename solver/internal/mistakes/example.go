package mistakes

import "magicboard/solver/internal/formats"

// Example returns the first of the inputs in which some mistake is found for sure,
// with the answers of a program that makes it. It returns nil if there is none.
func Example(r *formats.Rules, inputs [][]formats.Case) ([]formats.Case, []formats.Answer) {
	for _, m := range known(r) {
		// A slip at the limit takes many cases to prove, and other moves take tables.
		if m.onLimit || m.moves != nil {
			continue
		}
		for _, cases := range inputs {
			if answers := answersThatShow(r, m, cases); answers != nil {
				return cases, answers
			}
		}
	}
	return nil, nil
}

// answersThatShow returns the answers of a program with the mistake, or nil unless
// a diagnosis of them is sure of it and lists nothing else.
func answersThatShow(r *formats.Rules, m *mistake, cases []formats.Case) []formats.Answer {
	program, d := newModel(r, m), NewDiagnosis(r)
	var answers []formats.Answer
	for _, c := range cases {
		o := program.predict(questionOf(&c))
		o.Right = r.Accepts(&c, o.answer)
		d.Add(*o, string(r.AppendCase(nil, &c)))
		answers = append(answers, o.answer)
	}
	if d.bits < proofBits {
		return nil // known without the tables that a diagnosis builds
	}
	findings := d.Findings()
	if len(findings) != 1 || findings[0].Guess || findings[0].Cause != m.cause {
		return nil
	}
	return answers
}
