package judge_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

func TestTheJudgesOwnExamples(t *testing.T) {
	for format, want := range map[judge.Format]string{judge.BZOJ1331: "2\n", judge.Baekjoon1682: "4\n"} {
		if got, err := solve(format.Spec().Example, format); got != want {
			t.Errorf("%s: got %q, %v", format, got, err)
		}
	}
}

// plainWords searches from start with nothing but the puzzle's Apply.
func plainWords(p *board.Puzzle, start board.Board) map[board.Board]string {
	words := map[board.Board]string{start: ""}
	for queue := []board.Board{start}; len(queue) > 0; queue = queue[1:] {
		for _, move := range p.Moves() {
			next, _ := p.Apply(queue[0], move.Name)
			if _, seen := words[next]; !seen {
				words[next], queue = words[queue[0]]+move.Name, append(queue, next)
			}
		}
	}
	return words
}

func TestEveryLayoutOnOtherBoards(t *testing.T) {
	for _, name := range []string{
		"2x3", "1x2-12-S21", "1x3-123-R312", "2x1-21-X12", "2x2-1234-R2143-T3142", "2x2-1234-N1234", "1x5-12345-Q21345-Z23451",
		"3x2-123456-A345612-B213456", "3x3-123456789-L231456789-U423756189", "2x4-12348765-A87651234-B41235876",
	} {
		for _, base := range judge.Formats() {
			format, err := base.On(name)
			if fault := new(judge.Error); errors.As(err, &fault) && (fault.Kind == judge.NoBoard || fault.Kind == judge.NotClockwise) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			checkVariant(t, format)
		}
	}
}

func checkVariant(t *testing.T, format judge.Format) {
	p, spec, unreachable := format.Puzzle(), format.Spec(), 0
	for _, input := range append(generateFiles(t, format, 30), spec.Example) {
		cases := casesOf(t, input, format)
		if again, err := format.Input(cases...); again != input {
			t.Errorf("%s: %q is written back as %q, %v", format, input, again, err)
		}
		for _, c := range cases {
			start, _ := p.Parse(c.Start)
			goal, _ := p.Parse(c.Goal)
			word, reached := plainWords(p, start)[goal]
			want := strconv.Itoa(len(word)) + word
			switch {
			case !reached:
				unreachable++
				fallthrough
			case spec.Layout == judge.LimitsAndGoals && len(word) > c.Limit:
				want = "-1"
			case spec.Answer == judge.ParAlone:
				want = strconv.Itoa(len(word))
			case spec.Answer == judge.WordAlone:
				want = word
			}
			if got := strings.Join(strings.Fields(c.Answer), ""); got != want {
				t.Errorf("%s: %q is answered %q, want %q", format, c.Input, c.Answer, want)
			}
		}
	}
	boards := 1
	for n := range p.Solved().Len() {
		boards *= n + 1
	}
	someAre := len(plainWords(p, p.Solved())) < boards
	if want := someAre && spec.Layout == judge.LimitsAndGoals; want != (unreachable > 0) {
		t.Errorf("%s: %d goals are out of reach", format, unreachable)
	}
}

func TestAGoalOutOfReachIsAnsweredMinusOne(t *testing.T) {
	for base, input := range map[judge.Format]string{
		judge.Sicily: "9\n2 1 3\n-1\n", judge.USACO: "213", judge.AcWing: "213", judge.IOI96: "213",
		judge.HDU1430: "123\n213\n", judge.Toy: "1\n213\n", judge.BZOJ1331: "213",
	} {
		format, _ := base.On("1x3-123-R312")
		if got, err := solve(input, format); got != "-1\n" || casesOf(t, input, format)[0].Par != -1 {
			t.Errorf("%s: got %q, %v", format, got, err)
		}
	}
}

func TestOn(t *testing.T) {
	for _, row := range [][3]string{
		{"hdu1430", "2X3", "hdu1430@2x3"},
		{"hdu1430@2x3", "classic", "hdu1430"},
		{"hdu1430@2x3", "", "hdu1430"},
		{"toy", "2x2-1234-t3142-r2143", "toy@2x2-1234-R2143-T3142"},
		{"", "2X3", "@2x3"},
		{"rainy", "classic", "rainy is about strings of digits, so it cannot be put on a board"},
		{"usaco", "2x5", "the board 2x5 has 10 tiles, and a contest format takes at most 9"},
		{"usaco", "3x2-123456-A345612", "usaco lists tiles clockwise, which has no meaning on 3 rows; sicily and sicily1515 list them row by row"},
		{"", "hex", `no board is called "hex"; there are classic, sicily1515, 2x3, 2x5, 2x6, 2x7`},
	} {
		got, err := judge.Format(row[0]).On(row[1])
		if err != nil {
			got = judge.Format(err.Error())
		}
		if string(got) != row[2] {
			t.Errorf("%q on %q: got %q", row[0], row[1], got)
		}
	}
}

func TestDetectionOnAnotherBoard(t *testing.T) {
	for _, base := range []judge.Format{judge.Sicily, judge.USACO, judge.HDU1430, judge.Toy} {
		want, _ := base.On("2x3")
		for _, input := range generateFiles(t, want, 20) {
			if got, err := judge.NewReader(strings.NewReader(input), "@2x3").Format(); got != want {
				t.Errorf("%.30q: got %q, %v; want %s", input, got, err, want)
			}
		}
	}
}
