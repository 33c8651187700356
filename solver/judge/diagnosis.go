package judge

import (
	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/generate"
	"magicboard/solver/internal/mistakes"
)

// A Cause is a common mistake in a program.
type Cause int

const (
	StartIsGoal   Cause = iota + 1 // a start that is already the goal is not handled
	LimitOffByOne                  // the limit is taken as one more or one less
	CappedAtSix                    // no more than six relabels are tried
	Backwards                      // solved from the goal to the start
	WrongSide                      // the tiles are renamed on the wrong side
	TileOrder                      // clockwise boards are read row by row, or the reverse
	WordReversed                   // the word is printed last move first
	OtherMoves                     // the program's moves are not the judge's
	MoveOrder                      // the word is shortest, but ties are broken in another order
	NotInverted                    // the goal is renamed by the start, where the start's inverse is needed

	// No output shows these two, so a [Diagnosis] never finds them. They take
	// further runs of the program, such as the stress command makes.
	StateKept   // something is not cleared between cases
	OutOfBounds // an index passes an array's end
)

// Causes returns every cause.
func Causes() []Cause { return publicCauses(mistakes.Causes()) }

func publicCauses(causes []mistakes.Cause) []Cause {
	var all []Cause
	for _, c := range causes {
		all = append(all, Cause(c))
	}
	return all
}

// String returns an id, such as "word-reversed".
func (c Cause) String() string { return mistakes.Cause(c).String() }

// Explain words the mistake in English, as it arises in the given format.
func (c Cause) Explain(f Format) string { return Finding{Cause: c, Format: f}.String() }

// A Finding is a cause that a program's whole output bears out.
type Finding struct {
	Cause  Cause
	Format Format
	Guess  bool        // another explanation fits too, or the match could be chance
	Cases  int         // the answers that are not explained without it
	Moves  []OtherMove // for OtherMoves
}

// An OtherMove is a move as a program has it, beside the judge's. The boards
// are spelled row by row, Cols tiles to a row.
type OtherMove struct {
	Name          string
	Cols          int
	Solved        string
	Yours, Judges string // Solved after the move
}

// String gives the mistake and the remedy. It does not say whether f is a guess.
func (f Finding) String() string {
	mistake, remedy := f.words()
	if mistake.ID == "" {
		return ""
	}
	return mistake.String() + "; " + remedy.String()
}

// Mistake says what the program does.
func (f Finding) Mistake() Message {
	mistake, _ := f.words()
	return mistake
}

// Remedy says what is right.
func (f Finding) Remedy() Message {
	_, remedy := f.words()
	return remedy
}

func (f Finding) words() (Message, Message) {
	var moves []mistakes.OtherMove
	for _, move := range f.Moves {
		moves = append(moves, mistakes.OtherMove(move))
	}
	mistake, remedy := mistakes.Cause(f.Cause).Words(string(f.Format), moves)
	return Message(mistake), Message(remedy)
}

// A Diagnosis says why a program is wrong. It tries every known mistake and
// every pair of them, and keeps those that would have printed all of the
// program's answers, the right ones too. It takes bounded memory.
// The zero Diagnosis is ready to use; it is not safe for concurrent use.
type Diagnosis struct {
	rules  *formats.Rules // nil until there is evidence
	search *mistakes.Diagnosis
}

// Add takes a [Checker]'s result as evidence. Give it every result, right or
// not, of any number of runs of one program. Results in another format than the
// first are ignored.
func (d *Diagnosis) Add(r Result) {
	if r.evidence == nil {
		return
	}
	if d.rules == nil {
		rules, err := r.Format.rules()
		if err != nil {
			return
		}
		d.rules, d.search = rules, mistakes.NewDiagnosis(rules)
	}
	if string(r.Format) == d.rules.Name {
		d.search.Add(*r.evidence, r.Input)
	}
}

// Findings returns the causes of the simplest explanations that fit, those that
// are not guesses first, and each cause once. A cause is a guess unless every
// explanation that fits has it, and chance is ruled out. There are none if every
// answer is right, or if no known mistakes account for all that are wrong.
func (d *Diagnosis) Findings() []Finding {
	if d.rules == nil {
		return nil
	}
	var findings []Finding
	for _, found := range d.search.Findings() {
		f := Finding{Cause: Cause(found.Cause), Format: Format(d.rules.Name), Guess: found.Guess, Cases: found.Cases}
		for _, move := range found.Moves {
			f.Moves = append(f.Moves, OtherMove(move))
		}
		findings = append(findings, f)
	}
	return findings
}

// Questions returns a few more cases, whose answers would tell the explanations
// that fit apart or rule out chance. Run the program on them (see
// [Format.Input]), add the results and ask again. It returns none when there is
// nothing more to learn, and after four batches. Of the options it heeds Seed
// and MaxLimit. The cheapest cases that serve are chosen.
func (d *Diagnosis) Questions(options Options) (cases []Case) {
	if d.rules == nil {
		return nil
	}
	questions := d.search.Questions(func(batch int) []formats.Case {
		return generate.Samples(d.rules, options.Seed, batch, options.MaxLimit)
	})
	for i := range questions {
		cases = append(cases, publicCase(d.rules, &questions[i], i+1))
	}
	return cases
}

// WrongExample returns a small input, and what a program with one mistake prints
// for it, from which a [Diagnosis] names the cause and not as a guess. On a
// very small custom board it may be able to name only a guess. Both are empty if
// there is no such format.
func (f Format) WrongExample() (input, output string) {
	r, err := f.rules()
	if err != nil {
		return "", ""
	}
	cases, answers := mistakes.Example(r, generate.Examples(r))
	if cases == nil {
		// One number proves nothing, unless the start is the goal, as in the first awkward case.
		cases = generate.Cases(r, 1, 1, 0)
		answers = []formats.Answer{{Count: formats.NoWay}}
	}
	var printed []byte
	for _, a := range answers {
		printed = r.AppendAnswer(printed, a)
	}
	return r.Input(cases), string(printed)
}
