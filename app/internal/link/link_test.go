package link

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

func readGame(fragment string) (game.Game, error) {
	a, err := Read(fragment)
	g, gameErr := a.Game()
	if err == nil {
		err = gameErr
	}
	return g, err
}

func written(g game.Game) string {
	a, _ := ToGame(g)
	return a.String()
}

// People keep these links, so they must open the same position for ever.
func TestReleasedLinks(t *testing.T) {
	for fragment, position := range map[string]string{
		"#/board":                                      "12348765",
		"#/board?start=58764123":                       "58764123",
		"#/board?goal=58764123&moves=AB&step=1":        "87651234",
		"#/board?moves=ABC&step=0":                     "12348765",
		"#/board?puzzle=2x6&start=a392451b87c6":        "a392451b87c6",
		"#/board?puzzle=sicily1515&moves=C":            "13745268",
		"#/board?puzzle=2x2-1234-R2143-T3142&moves=TR": "1324",
		"#/relabel": "123456",
		"#/relabel?start=11122&goal=22223&moves=r1to2-p5to3": "22223",
	} {
		g, err := readGame(fragment)
		if err != nil || g.Position() != position || written(g) != fragment {
			t.Errorf("%s opens %s, is written %s, error %v; want %s", fragment, g.Position(), written(g), err, position)
		}
	}
}

func TestReadingIsGenerous(t *testing.T) {
	const clean = "#/board?puzzle=2x5&start=248179635a&moves=AB"
	for _, fragment := range []string{
		"#/BOARD?Puzzle=2X5&START=248179635A&moves=ab",
		"#board/?moves=AB&utm_source=chat&start=248179635a&puzzle=2x5&goal=&step=2",
		"#?puzzle=2x5&amp;start=248179635a&amp;amp;moves=AB",
		"#%2Fboard%3Fpuzzle%3D2x5%26start%3D248179635a%26moves%3DAB",
		"#/board?puzzle=2x5%2526start=248179635a&moves=%41B",
		clean + ").", clean + "%E3%80%82", clean + "）！", clean + "%", clean + "%20", clean + "&",
		clean + "?fbclid=x1", clean + "#top", clean + ").?utm_source=chat", clean + "/&from=timeline", clean + "%22%3E#rd",
	} {
		if g, err := readGame(fragment); err != nil || written(g) != clean {
			t.Errorf("%s reads as %s, error %v", fragment, written(g), err)
		}
	}
}

func TestDamagedLinksKeepWhatTheyCan(t *testing.T) {
	for fragment, kept := range map[string]string{
		"#100%":                                   "#/board",
		"#/board?puzzle=2x3&start=12":             "#/board?puzzle=2x3",
		"#/board?start=58764123&moves=AXB":        "#/board?start=58764123",
		"#/board?start=58764123&moves=AB&step=-1": "#/board?start=58764123&moves=AB&step=0",
		"#/relabel?start=12&goal=21&moves=p3to1":  "#/relabel?start=12&goal=21",
		"#/relabel?start=12&goal=2":               "#/relabel",
	} {
		if g, err := readGame(fragment); err == nil || written(g) != kept {
			t.Errorf("%s reads as %s, error %v; want %s and an error", fragment, written(g), err, kept)
		}
	}
}

func TestLengthLimit(t *testing.T) {
	fits := MaxLength - len("#/board?moves=")
	g, _ := game.New(boardgame.Classic().Home()).Play(strings.Split(strings.Repeat("B", fits), "")...)
	if again, err := readGame(written(g)); err != nil || !again.Same(g) {
		t.Errorf("the longest link does not come back: %v", err)
	}
	g, _ = g.Play("B")
	if a, whole := ToGame(g); whole || a.String() != "#/board" {
		t.Errorf("one move more gives whole = %t and %d bytes", whole, len(a.String()))
	}
}

var survivesChat = regexp.MustCompile(`^#[A-Za-z0-9/?=&-]*[A-Za-z0-9]$`)

func checkRoundTrip(t *testing.T, g game.Game) {
	t.Helper()
	a, whole := ToGame(g)
	again, err := readGame(a.String())
	if err != nil || whole && !again.Same(g) || !survivesChat.MatchString(a.String()) {
		t.Fatalf("%s comes back as %s, error %v", a, written(again), err)
	}
}

func TestRandomGamesComeBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shuffled := func(text string) string {
		tiles := []byte(text)
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		return string(tiles)
	}
	for range 500 {
		rules, err := boardgame.Named(board.Names()[random.IntN(len(board.Names()))])
		if err != nil {
			t.Fatal(err)
		}
		onBoard := game.New(game.Puzzle{Rules: rules, Start: shuffled(rules.Home().Start), Goal: shuffled(rules.Home().Goal)})
		onDigits := game.New(game.Puzzle{Rules: relabelgame.Rules{}, Start: shuffled("1123456"), Goal: shuffled("1233366")})
		for range random.IntN(6) {
			step := relabel.Step{Place: 1 + random.IntN(7), To: 1 + random.IntN(6)}
			onBoard, _ = onBoard.Play(rules.Moves()[random.IntN(3)].Name)
			onDigits, _ = onDigits.Play(step.String())
		}
		checkRoundTrip(t, onBoard.Seek(random.IntN(8)))
		checkRoundTrip(t, onDigits.Seek(random.IntN(8)))
	}
}

// Whatever is read, with a fault or not, is a game whose own link is clean.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"", "#100%", "#/board?start=58764123&moves=ab&step=1", "#/board?puzzle=2x2-1234-R2143&moves=R",
		"#/relabel?start=11122&goal=22223&moves=r1to2-p05to3", "#/relabel?moves=p+1to2", "#/board?moves=\xff%ff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		g, _ := readGame(fragment)
		checkRoundTrip(t, g)
	})
}

func TestChineseStraightAfterALinkIsLeftOut(t *testing.T) {
	for typed, want := range map[string]string{
		"#/board?start=58764123快来试试":                       "#/board?start=58764123",
		"#/board?start=58764123%E5%BF%AB%E6%9D%A5":         "#/board?start=58764123",
		"#/relabel?start=12&goal=21&moves=r1to3，我用了3步":     "#/relabel?start=12&goal=21&moves=r1to3",
		"#/daily。明天见 https://example.org/?date=2020-01-01": "#/daily",
	} {
		if a, err := Read(typed); err != nil || a.String() != want {
			t.Errorf("%s is read as %s, %v", typed, a, err)
		}
	}
}
