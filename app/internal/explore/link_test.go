package explore

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
	"magicboard/solver/relabel"
)

// releasedLinks use every key of the first release, as its page wrote them.
var releasedLinks = []string{
	"start=58764123&moves=AAABBB&view=map",
	"goal=61835472&view=map&at=46583721&depth=20&zoom=32",
	"view=distances&depth=17&page=3",
	"goal=43128765&view=solutions&solution=14",
	"start=58764123&view=search&turn=2&depth=10",
	"view=digits&map=213456",
	"view=costs&cost=none&page=2",
	"view=costs&cost=3",
	"start=11122&goal=22223&view=pairs&map=223451",
	"puzzle=2x3&view=map",
}

func TestReleasedLinksAreWrittenBackAsTheyCame(t *testing.T) {
	for _, keys := range releasedLinks {
		wantLink(t, Address(read[View](t, keys)), keys)
	}
}

func TestTheReadersGamesOnlyHideTheAnswer(t *testing.T) {
	for _, keys := range releasedLinks {
		player, stranger := readAs[View](t, keys, playingAll), read[View](t, keys+"&answer=hidden")
		if !reflect.DeepEqual(picture(player), picture(stranger)) {
			t.Errorf("%s shows a player %v, and a stranger %v", keys, picture(player), picture(stranger))
		}
		if got, want := picture(Uncovered(player)), picture(read[View](t, keys)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s, once uncovered, shows %v, want %v", keys, got, want)
		}
		wantLink(t, Address(Uncovered(player)), keys)
	}
}

func TestAPlayersMapIsTheReceivers(t *testing.T) {
	const keys = "start=37526481&view=map&at=34816572&depth=5"
	player, stranger := readAs[Map](t, keys, playingAll), read[Map](t, keys)
	for _, m := range []Map{player, stranger} {
		if middle, chosen := m.At(0).String(), m.At(m.Chosen).String(); middle != "37526481" || chosen != "34816572" || m.Depth != 5 {
			t.Errorf("the middle is %s, the chosen board %s and the depth %d", middle, chosen, m.Depth)
		}
	}
	if player.Cover != ByGame || len(player.Routes.Shortest) > 0 {
		t.Error("the player is shown the answer")
	}
	wantLink(t, Address(player), "start=37526481&view=map&answer=hidden&at=34816572&depth=5")
	checkShared(t, player)
}

func TestALinkWithNoGameIsAboutTheClassicBoard(t *testing.T) {
	read[Map](t, "puzzle=2x2-1234-R2143-T3142&start=4321")
	d := read[Distances](t, "view=distances&depth=17&page=3")
	if d.Tree.Puzzle.Name() != "classic" || d.Chart.Counts[d.Chart.Bar] != 6240 || d.Chart.Page != 2 {
		t.Errorf("it shows %s at %+v", d.Tree.Puzzle.Name(), d.Chart)
	}
}

func TestDamagedLinks(t *testing.T) {
	wantLink(t, Address(read[View](t, "VIEW=Distances&amp;depth=3).")), "view=distances&depth=3")
	for _, c := range []struct {
		keys, opens string
		fault       error
	}{
		{"view=atlas", "view=map", &Error{Problem: NoSuchView, Key: "view", Value: "atlas"}},
		{"start=1234", "view=map", &link.Error{Kind: link.BadValue, Key: "start"}},
		{"at=11111111", "view=map", &link.Error{Kind: link.BadValue, Key: "at"}},
		{"puzzle=2x2-1234-R2143&at=2134", "puzzle=2x2-1234-R2143&view=map", &Error{Problem: NotOnTheMap, Key: "at", Value: "2134"}},
		{"zoom=0&depth=3", "view=map&depth=3", &Error{NotInRange, "zoom", "0", 1, 64}},
		{"zoom=2&x=-1", "view=map&zoom=2", &Error{NotInRange, "x", "-1", 0, 100000}},
		{"answer=no", "view=map", &Error{Problem: NotHidden, Key: "answer", Value: "no"}},
		{"view=distances&depth=23", "view=distances", &Error{NotInRange, "depth", "23", 0, 22}},
		{"view=distances&page=2", "view=distances", &Error{NotInRange, "page", "2", 1, 1}},
		{"view=solutions&solution=23", "view=solutions", &Error{NotInRange, "solution", "23", 1, 22}},
		{"view=search&turn=x", "view=search", &Error{NotInRange, "turn", "x", 1, 40320}},
		{"view=digits&map=123457", "view=digits", &Error{Problem: NotADigitMap, Key: "map", Value: "123457"}},
		{"view=costs&cost=8", "view=costs", &Error{NotInRange, "cost", "8", 0, 7}},
		{"view=pairs&start=112", "view=pairs", &link.Error{Kind: link.MissingKey, Key: "goal"}},
	} {
		v, err := Read(address(t, c.keys), NoSecrets)
		if inGame, ok := errors.AsType[*link.Error](err); ok {
			err = &link.Error{Kind: inGame.Kind, Key: inGame.Key}
		}
		if !reflect.DeepEqual(err, c.fault) {
			t.Errorf("%s: the fault is %v, want %v", c.keys, err, c.fault)
		}
		wantLink(t, Address(v), c.opens)
	}
}

func TestTheLongestGameLeavesRoomForTheView(t *testing.T) {
	for _, moves := range []int{link.MaxLength - 200, link.MaxLength - 40} {
		m := readAs[Map](t, "start=37526481&moves="+strings.Repeat("B", moves), playingAll)
		sent := Address(m.Choose(40000).Spread(21).ZoomIn().Drag(diagram.Point{X: 0.1})).String()
		if len(sent) > link.MaxLength || !strings.Contains(sent, "&y=") {
			t.Errorf("after %d moves the link has %d bytes", moves, len(sent))
		}
	}
}

// anyEvent does something that a reader could.
func anyEvent(v View, r *rand.Rand) View {
	if s := v.About(); s != nil && r.IntN(12) == 0 {
		if s.Hidden() {
			return Uncovered(v)
		}
		return Covered(v)
	}
	digit := func() int { return 1 + r.IntN(relabel.Digits) }
	chart := func(c Chart) Chart { return c.Open(r.IntN(len(c.Counts))).Turn(r.IntN(5)) }
	switch v := v.(type) {
	case Map:
		point := diagram.Point{X: r.Float64(), Y: r.Float64()}
		key, _ := v.Towards([]string{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "a"}[r.IntN(7)], r.IntN(2) == 0)
		return []Map{
			v.Choose(diagram.Node(r.IntN(v.Tree.Len()))), v.Choose(key), v.Spread(r.IntN(30)),
			v.ZoomIn(), v.ZoomOut(), v.ZoomAt(point), v.Drag(diagram.Point{X: point.X - 0.5, Y: point.Y - 0.5}),
		}[r.IntN(7)]
	case Distances:
		v.Chart = chart(v.Chart)
		return v
	case Costs:
		return Costs{chart(v.Chart)}
	case Solutions:
		return v.Choose(r.IntN(v.Listed))
	case Search:
		return v.Take(diagram.Node(r.IntN(40) - 5)).Compare(r.IntN(30))
	case Digits:
		return v.Tap(digit())
	case Pairs:
		typed := func() string { return "1234561"[r.IntN(3):][:3+r.IntN(2)] }
		return []Pairs{v.Send(digit(), digit()), v.Choose(v.Best), v.Type(typed(), typed(), NoSecrets)}[r.IntN(3)]
	}
	panic("a view with no events")
}

func TestAfterAnyEventsTheLinkShowsTheSame(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 6))
	for _, keys := range releasedLinks {
		for _, secret := range []Secret{NoSecrets, playingAll} {
			v := readAs[View](t, keys, secret)
			for range 150 {
				v = anyEvent(v, r)
				checkShared(t, v)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, keys := range releasedLinks {
		f.Add(keys, false)
	}
	f.Add("puzzle=1x2-12-A12&view=search&answer=HIDDEN", true)
	f.Add("zoom=64&x=0&y=100000", true)
	f.Fuzz(func(t *testing.T, keys string, playing bool) {
		a, err := link.Read(prefix + keys)
		if err != nil {
			return
		}
		secret := NoSecrets
		if playing {
			secret = playingAll
		}
		v, _ := Read(a, secret)
		checkShared(t, v)
	})
}
