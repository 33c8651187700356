package explore

import "testing"

func visited(t *testing.T, links ...string) (tabs Tabs) {
	for _, keys := range links {
		tabs = tabs.Showing(read[View](t, keys))
	}
	return tabs
}

func TestEveryViewIsAsItWasLeft(t *testing.T) {
	links := []string{
		"puzzle=2x3&view=map&at=321456&zoom=4&x=40000&y=60000",
		"puzzle=2x3&view=distances&depth=7&page=2",
		"puzzle=2x3&view=solutions&solution=2",
		"puzzle=2x3&view=search&turn=9",
		"view=digits&map=213456",
		"view=costs&cost=4&page=5",
		"start=11122&goal=22223&view=pairs&map=111111",
	}
	tabs := visited(t, links...)
	for kind := range Kinds {
		wantLink(t, tabs.Address(kind), links[kind])
	}
}

func TestAViewForgetsWhatHeldForAnotherGame(t *testing.T) {
	tabs := visited(t, "view=map&at=46583721", "view=distances&depth=17", "view=search&turn=9", "start=58764123&view=solutions&answer=hidden")
	wantLink(t, tabs.Address(MapKind), "start=58764123&view=map&answer=hidden")
	wantLink(t, tabs.Address(SearchKind), "start=58764123&view=search&answer=hidden")
	wantLink(t, tabs.Address(DistancesKind), "start=58764123&view=distances&answer=hidden&depth=17")
	wantLink(t, tabs.Showing(read[View](t, "puzzle=2x3")).Address(DistancesKind), "puzzle=2x3&view=distances")
}

func TestTheWayInNamesTheGameInPlay(t *testing.T) {
	if got := (Tabs{}).Entrance(gameAt(t, "#/board")).String(); got != "#/explore" {
		t.Errorf("with no game it is %s", got)
	}
	tabs := visited(t, "start=58764123&zoom=2", "view=digits&map=213456")
	for playing, keys := range map[string]string{
		"#/board?moves=AB":                         "view=digits&map=213456",
		"#/board?start=58764123&moves=ABBB&step=1": "start=58764123&moves=A&view=map&zoom=2",
		"#/board?start=24386175":                   "start=24386175&view=map",
		"#/board?puzzle=2x3&moves=A":               "puzzle=2x3&view=map",
	} {
		wantLink(t, tabs.Entrance(gameAt(t, playing)), keys)
	}
}

func TestThePairsTabLeadsToEachNewGameOnce(t *testing.T) {
	playing := gameAt(t, "#/relabel?start=11122&goal=22223&moves=r1to2")
	wantLink(t, Tabs{}.Offering(gameAt(t, "#/relabel")).Address(PairsKind), "view=pairs")
	tabs := visited(t, "start=1&goal=2&view=pairs").Offering(playing)
	wantLink(t, tabs.Address(PairsKind), "start=11122&goal=22223&view=pairs")
	tabs = tabs.Showing(read[View](t, "start=3&goal=4&view=pairs")).Offering(playing)
	wantLink(t, tabs.Address(PairsKind), "start=3&goal=4&view=pairs")
}

func TestLinksToABoardByName(t *testing.T) {
	wantLink(t, OfBoard(SearchKind, "classic"), "view=search")
	wantLink(t, OfBoard(MapKind, "2x3"), "puzzle=2x3&view=map")
}
