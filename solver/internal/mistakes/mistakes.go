// Package mistakes defines each common mistake once, and finds them in a
// program's answers.
//
// A mistake is named by making it: a model is a program with some mistakes put
// in, and it fits an answer if it could have printed it.
//
// A new cause is a row of the table in this file. The page then needs its words
// translated and a section of the editorial, and tests fail until it has them.
// Give it a constant in package judge too, for Go programs to name it by.
package mistakes

import (
	"slices"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/message"
)

// A Cause is a row of the table, counted from 1, as a judge.Cause is. Programs
// may have stored these numbers, so new rows go at the end.
type Cause int

// A definition is all that there is to a cause.
type definition struct {
	id string

	// The English for what the program does, and for what is right. Where the
	// words depend on the format, reword picks others.
	says, remedy message.Message
	reword       func(r *formats.Rules, says, remedy *message.Message)

	// forms returns the ways in which a program for the format can make the
	// mistake. It is nil for one that no output shows.
	forms func(r *formats.Rules) []*mistake

	// oneAnswerShows says that a single answer is worth testing for it.
	oneAnswerShows bool
	// keepsWords says that the program's words still lead to the goals that were set.
	keepsWords bool
}

var table = []definition{
	{
		id:             "start-is-goal",
		says:           message.New("start-is-goal", "start equal to goal is not handled"),
		remedy:         message.New("takes-no-moves", "it takes no moves"),
		oneAnswerShows: true,
		keepsWords:     true,
		forms: func(r *formats.Rules) []*mistake {
			m := &mistake{change: func(m *model) { m.skipsStart = true }}
			m.carry(r.Board != nil, "start-is-goal", "finds no way when the start is already the goal",
				edit{"if (length < 0", "if (length <= 0"})
			m.carry(r.Answer == formats.WordAlone, "no-empty-line", "prints no line when no move is needed",
				edit{"        puts(word);", "        if (length > 0) puts(word);"})
			return when(true, m)
		},
	},
	{
		id:             "limit-off-by-one",
		says:           message.New("limit-off-by-one", "the limit is off by one"),
		remedy:         message.New("exactly-n", "a word may have exactly N moves, and no more"),
		oneAnswerShows: true,
		keepsWords:     true,
		forms: func(r *formats.Rules) []*mistake {
			fewer := limitOffBy(-1)
			fewer.carry(true, "limit-off-by-one", "allows one move fewer than the limit",
				edit{"length > c.limit", "length >= c.limit"})
			return when(r.HasLimits(), limitOffBy(1), fewer)
		},
	},
	{
		id:             "capped-at-six",
		says:           message.New("capped-at-six", "relabels are capped at six"),
		remedy:         message.New("some-take-seven", "some maps take seven"),
		oneAnswerShows: true,
		forms: func(r *formats.Rules) []*mistake {
			m := &mistake{change: func(m *model) { m.capped = true }}
			m.carry(true, "capped-at-six", "tries no more than six relabels",
				edit{"int map = queue[head];", "int map = queue[head];\n        if (cost[map] == 6) break;"})
			return when(r.Board == nil, m)
		},
	},
	{
		id:             "backwards",
		says:           message.New("backwards", "solved backwards, from the goal to the start"),
		remedy:         message.New("no-inverses", "B and C are not their own inverses"),
		reword:         rewordBackwards,
		oneAnswerShows: true,
		forms: func(r *formats.Rules) []*mistake {
			m := misreading(whenPosing, func(q question) question {
				q.start, q.goal = q.goal, q.start
				q.pairs = transposed(q.pairs)
				return q
			})
			m.carry(r.Board != nil, "backwards", "solves from the goal to the start",
				edit{"renamed(c.start, c.goal)", "renamed(c.goal, c.start)"})
			m.carry(r.Board == nil, "backwards", "turns the goal into the start",
				edit{"solve(start, goal)", "solve(goal, start)"})
			return when(true, m)
		},
	},
	{
		id:             "wrong-side",
		says:           message.New("wrong-side", "tiles are renamed on the wrong side"),
		remedy:         message.New("rename-goal", "replace each tile of the goal by its place in the start"),
		oneAnswerShows: true,
		forms: func(r *formats.Rules) []*mistake {
			m := misreading(whenRenaming, func(q question) question {
				solved := r.Board.Solved()
				q.goal = formats.Renamed(solved, q.start, q.goal)
				q.start = solved
				return q
			})
			m.carry(true, "wrong-side", "rearranges the goal's places where it should rename its tiles",
				edit{rightRenaming, "if (start.tile[i] == SOLVED.tile[j]) result.tile[j] = goal.tile[i];"})
			return when(r.Direction == formats.FirstToSecond, m)
		},
	},
	{
		id:             "tile-order",
		says:           message.New("read-as-rows", "clockwise input is read as row-major"),
		remedy:         message.New("last-four-back", "the last four tiles are the bottom row from right to left"),
		reword:         rewordTileOrder,
		oneAnswerShows: true,
		forms: func(r *formats.Rules) []*mistake {
			given := otherTileOrder(r, r.Direction != formats.FromSolved, r.Direction != formats.ToSolved)
			given.carry(r.Board.Rows() == 2, "tile-order", "reads the bottom row the wrong way round")
			given.readsOtherOrder = true
			// The program may spell its solved board in the other order too.
			throughout := otherTileOrder(r, true, true)
			throughout.cost = variantCost
			hasRows := r.Board.Rows() > 1 && r.Board.Cols() > 1
			if r.Direction == formats.FirstToSecond {
				return when(hasRows, given)
			}
			return when(hasRows, given, throughout)
		},
	},
	{
		id:     "word-reversed",
		says:   message.New("word-reversed", "the word is printed last move first"),
		remedy: message.New("turn-it-round", "parent links lead from the goal back to the start, so turn the word round"),
		forms: func(r *formats.Rules) []*mistake {
			m := &mistake{change: func(m *model) { m.reversed = true }}
			m.carry(true, "word-reversed", "prints its moves last first",
				edit{"for (int i = length - 1; i >= 0; i--, at = parent[at])", "for (int i = 0; i < length; i++, at = parent[at])"})
			return when(r.WantsWord(), m)
		},
	},
	{
		id:     "other-moves",
		says:   message.New("other-moves", "the program's moves are not the judge's"),
		remedy: message.New("compare-moves", "make each move once on the solved board, and compare the result with the statement"),
		forms:  usualOtherMoves,
	},
	{
		id:   "move-order",
		says: message.New("move-order", "ties between shortest words are broken in another order"),
		remedy: message.New("try-in-order",
			"search from the start alone, try the moves in alphabetical order, and keep the first word that reaches a board"),
		keepsWords: true,
		forms: func(r *formats.Rules) []*mistake {
			m := &mistake{change: func(m *model) { m.anyShortest = true }}
			m.carry(true, "move-order", "breaks ties by trying the last move first",
				edit{"for (int move = 0; move < MOVES; move++) {", "for (int move = MOVES - 1; move >= 0; move--) {"},
				edit{whyInOrder, ""})
			return when(r.WantsWord() && !r.AnyWord, m)
		},
	},
	{
		id:             "not-inverted",
		says:           message.New("not-inverted", "the goal is renamed by the start, where the start's inverse is needed"),
		remedy:         message.New("invert-start", "a tile t of the goal becomes the place of t in the start, not the start's tile at place t"),
		oneAnswerShows: true,
		forms: func(r *formats.Rules) []*mistake {
			m := misreading(whenInverting, func(q question) question {
				q.start = inverse(r.Board, q.start)
				return q
			})
			m.carry(true, "not-inverted", "renames the goal by the start, where the start's inverse is needed",
				edit{rightRenaming, "if (goal.tile[i] == SOLVED.tile[j]) result.tile[i] = start.tile[j];"})
			return when(r.Direction == formats.FirstToSecond, m)
		},
	},
	{
		id: "state-kept",
		says: message.New("state-kept",
			"something is kept from one case to the next, as a case passes alone and fails after another"),
		remedy: message.New("clear-state", "clear the visited set, the queue and every other global before each case"),
	},
	{
		id:   "out-of-bounds",
		says: message.New("out-of-bounds", "an index passes the end of an array"),
		remedy: message.New("check-sizes",
			"compare the array's size with the greatest index that it can get, and leave room for the zero that ends a string"),
	},
}

// Parts of the reference solution.
const (
	rightRenaming = "if (goal.tile[i] == start.tile[j]) result.tile[i] = SOLVED.tile[j];"
	whyInOrder    = "// A breadth-first search that tries the moves in alphabetical order reaches each\n" +
		"// board by the alphabetically first of its shortest words.\n"
)

// when returns the forms if a program can have them, and otherwise none.
func when(possible bool, forms ...*mistake) []*mistake {
	if !possible {
		return nil
	}
	return forms
}

func limitOffBy(slack int) *mistake {
	return &mistake{change: func(m *model) { m.slack = slack }, onLimit: true}
}

func otherTileOrder(r *formats.Rules, inStart, inGoal bool) *mistake {
	return misreading(whenReading, func(q question) question {
		if inStart {
			q.start = r.Board.Clockwise(q.start)
		}
		if inGoal {
			q.goal = r.Board.Clockwise(q.goal)
		}
		return q
	})
}

var (
	firstIntoSecond = message.New("first-into-second", "the first string is turned into the second")
	secondToFirst   = message.New("second-to-first", "the direction is from the second to the first")
	fromSolved      = message.New("from-solved", "solved backwards, from the solved board")
	towardsSolved   = message.New("towards-solved", "the direction is from the given board to the solved one")
	wayBackDiffers  = message.New("way-back-differs", "the way back is another word than the way there")
)

func rewordBackwards(r *formats.Rules, says, remedy *message.Message) {
	switch {
	case r.Direction == formats.SecondToFirst:
		*says, *remedy = firstIntoSecond, secondToFirst
	case r.Direction == formats.ToSolved:
		*says, *remedy = fromSolved, towardsSolved
	case r.Board != nil && r.Puzzle != "classic" && r.Puzzle != "sicily1515":
		*remedy = wayBackDiffers
	}
}

var (
	bottomRowBack = message.New("bottom-row-back", "the bottom row is given from right to left")
	readAsRing    = message.New("read-as-ring", "row-major input is read as clockwise")
	lastFourOn    = message.New("last-four-on", "the last four tiles are the bottom row from left to right")
	everyRowOn    = message.New("every-row-on", "every row is given from left to right")
)

func rewordTileOrder(r *formats.Rules, says, remedy *message.Message) {
	twoByFour := r.Board == nil || r.Board.Rows() == 2 && r.Board.Cols() == 4
	switch {
	case !r.Clockwise && twoByFour:
		*says, *remedy = readAsRing, lastFourOn
	case !r.Clockwise:
		*says, *remedy = readAsRing, everyRowOn
	case !twoByFour:
		*remedy = bottomRowBack
	}
}

// Causes returns every cause.
func Causes() []Cause {
	all := make([]Cause, len(table))
	for i := range all {
		all[i] = Cause(i + 1)
	}
	return all
}

// causeOf returns the cause with the given id.
func causeOf(id string) Cause {
	return Cause(1 + slices.IndexFunc(table, func(d definition) bool { return d.id == id }))
}

// definition returns the cause's row, or an empty one.
func (c Cause) definition() definition {
	if c < 1 || int(c) > len(table) {
		return definition{}
	}
	return table[c-1]
}

// String returns an id, such as "word-reversed", or "" if there is no such cause.
func (c Cause) String() string { return c.definition().id }

// Words returns what the program does and what is right, as the mistake arises in
// the named format. The moves, if any, are those that the program has in place of
// the judge's.
func (c Cause) Words(format string, moves []OtherMove) (says, remedy message.Message) {
	d := c.definition()
	says, remedy = d.says, d.remedy
	if d.reword != nil {
		r, err := formats.New(format)
		if err != nil {
			r = new(formats.Rules)
		}
		d.reword(r, &says, &remedy)
	}
	if len(moves) > 0 && c == causeOf("other-moves") {
		says = describeMoves(moves)
	}
	return says, remedy
}

// known returns every form of every cause that a program for the format can have.
func known(r *formats.Rules) []*mistake {
	var all []*mistake
	for i, d := range table {
		if d.forms == nil {
			continue
		}
		for _, m := range d.forms(r) {
			m.cause = Cause(i + 1)
			all = append(all, m)
		}
	}
	return all
}
