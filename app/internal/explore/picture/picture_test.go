package picture

import (
	"encoding/xml"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

func view[V explore.View](t *testing.T, keys string) V {
	t.Helper()
	a, _ := link.Read("#/explore?" + keys)
	v, err := explore.Read(a, explore.NoSecrets)
	if err != nil {
		t.Fatal(err)
	}
	return v.(V)
}

// words reads a drawing's labels back from its file.
func words(t *testing.T, d *Drawing) []string {
	t.Helper()
	var file struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Title   string   `xml:"title"`
		Texts   []string `xml:"text"`
	}
	if err := xml.Unmarshal(d.SVG(), &file); err != nil || file.Title != d.Title {
		t.Fatalf("the file has the title %q: %v", file.Title, err)
	}
	return file.Texts
}

var boards = []string{
	"goal=43128765", "start=58764123&moves=AAAB", "puzzle=2x3", "puzzle=1x2-12-A12", "puzzle=1x9-123456789-A234167895",
	"puzzle=9x1-123456789-A234167895", "puzzle=1x6-123456-A213456-B132456-C124356-D123546-E123465",
}

func TestEveryLabelIsInsideItsPictureAndClearOfTheOthers(t *testing.T) {
	t.Cleanup(func() { text.Use(text.English) })
	for _, keys := range boards {
		for _, language := range text.Languages {
			text.Use(language)
			s := view[explore.Solutions](t, keys+"&view=solutions")
			for name, d := range map[string]*Drawing{"chart": Distances(s.Tree), "strip": Strip(s), "graph": Solutions(s, "<&>")} {
				checkLabels(t, keys+" "+name+" in "+string(language), d)
				if len(words(t, d)) != len(d.Labels) {
					t.Errorf("%s: the %s loses labels", keys, name)
				}
			}
		}
	}
}

func checkLabels(t *testing.T, name string, d *Drawing) {
	t.Helper()
	type extent struct{ left, top, right, bottom float64 }
	var placed []extent
	for _, l := range d.Labels {
		e := extent{l.X, l.Y - 0.72*l.Size, l.X + widthOf(l.Text, l.Size), l.Y}
		if half := (e.right - e.left) / 2; l.Centred {
			e.left, e.right = e.left-half, e.right-half
		}
		if e.left < 0 || e.top < 0 || e.right > d.Width || e.bottom > d.Height || l.Size < 14 {
			t.Errorf("%s: %+v does not fit %v by %v", name, l, d.Width, d.Height)
		}
		if slices.ContainsFunc(placed, func(o extent) bool {
			return e.left < o.right && o.left < e.right && e.top < o.bottom && o.top < e.bottom
		}) {
			t.Errorf("%s: %+v lies on another label", name, l)
		}
		placed = append(placed, e)
	}
}

// contrast is WCAG's ratio, which goes by lightness alone and so holds in grey.
func contrast(a, b string) float64 {
	lightness := func(colour string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(colour[1+2*i:3+2*i], 16, 8)
			sum += weight * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	return max(lightness(a)/lightness(b), lightness(b)/lightness(a))
}

func TestColoursHoldInGrey(t *testing.T) {
	check := func(mark, ground string, least float64) {
		if got := contrast(mark, ground); got < least {
			t.Errorf("%s on %s has a contrast of %.2f", mark, ground, got)
		}
	}
	for _, tile := range tileColours {
		check(ink, tile, 4.5)
	}
	for _, colour := range []string{quiet, accent, playedColour} {
		check(colour, white, 4.5)
	}
	for distance := range 23 {
		check(diagram.Day.Ring(distance, 22).Hex(), white, 3)
	}
	check(accent, strandColour, 3)
}

func TestTheStripIsTheSolution(t *testing.T) {
	got := strings.Join(words(t, Strip(view[explore.Solutions](t, "goal=58764123&view=solutions&solution=2"))), "")
	if want := "Solution 2: 2 movesBA" + "12348765Start" + "B412358761" + "A58764123Goal"; got != want {
		t.Errorf("it reads %s, want %s", got, want)
	}
}

func TestTheChartHasEveryCount(t *testing.T) {
	got := strings.Join(words(t, Distances(view[explore.Distances](t, "view=distances").Tree)), " ")
	if !strings.Contains(got, "40,320 boards 1 0 3 1 7 2 14 3") || !strings.Contains(got, "6,240 17 5,840 18 4,492 19 2,120 20 328 21 5 22") {
		t.Errorf("it reads %s", got)
	}
}

func TestTheSavedMapShowsWhatTheViewDoes(t *testing.T) {
	for keys, want := range map[string]struct{ goal, path bool }{
		"start=58764123":               {true, true},
		"start=58764123&depth=3":       {false, true},
		"start=58764123&answer=hidden": {false, false},
	} {
		labels := words(t, Map(view[explore.Map](t, keys)))
		if slices.Contains(labels, "Goal") != want.goal || strings.Contains(strings.Join(labels, ""), "Shortest path") != want.path {
			t.Errorf("%s reads %q", keys, labels)
		}
	}

	m := view[explore.Map](t, "depth=5")
	var painter diagram.Painter
	painter.Begin(m.Layout, MapShot(m))
	painter.Paint(m.Tree.Len())
	inked := func(n diagram.Node) bool {
		at := m.Camera().Show(m.Layout.At(n))
		return painter.Pixels()[4*(int(at.Y*MapSide)*MapSide+int(at.X*MapSide))+3] > 0
	}
	for n := range diagram.Node(m.Tree.Within(7)) {
		if inked(n) != (m.Tree.Distance(n) <= 5) {
			t.Fatalf("a board at distance %d is wrongly in or out", m.Tree.Distance(n))
		}
	}
}

func TestTheMapsKeyNamesTheLinesThatAreDrawn(t *testing.T) {
	const chosen, shortest = "The chosen board", "Shortest path"
	for keys, want := range map[string][]string{
		"view=map":                    {shortest},
		"view=map&at=48732165":        {shortest, chosen},
		"view=map&at=48732165&zoom=8": {chosen},
	} {
		var got []string
		for _, label := range words(t, Map(view[explore.Map](t, keys))) {
			if name, _, _ := strings.Cut(label, ":"); name == chosen || name == shortest {
				got = append(got, name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the key has %q, want %q", keys, got, want)
		}
	}
}
