package e2e

import (
	"net/http"
	"testing"
)

var schemes = map[string][]option{"light": nil, "dark": {dark()}}

func TestAxeFindsNothingOnAnyPage(t *testing.T) {
	for scheme, options := range schemes {
		for name, link := range map[string]string{
			"board":           "#/board",
			"board in play":   "#/board?start=58764123&moves=B",
			"board solved":    "#/board?start=87654321&moves=AAA",
			"damaged link":    "#/board?start=11111111",
			"relabel":         "#/relabel",
			"relabel in play": "#/relabel?start=11122&goal=22223&moves=r1to2",
			"contest":         "#/contest",
			"explore":         "#/explore",
			"results":         "#/results",
		} {
			t.Run(scheme+"/"+name, func(t *testing.T) {
				p := open(t, link, options...)
				p.checkAccessibility()
				p.resize(360, 640)
				p.checkAccessibility()
			})
		}
	}
}

func TestAxeFindsNothingBeforeTheAppRuns(t *testing.T) {
	for scheme, options := range schemes {
		t.Run(scheme+"/loading", func(t *testing.T) {
			p, _ := openStill(t, "", options...)
			p.checkAccessibility()
		})
		t.Run(scheme+"/failed", func(t *testing.T) {
			broken := newHost(t, builtSite(t), sendingWasm(http.StatusNotFound, nil))
			p := open(t, "", append(options, stillLoading(), servedBy(broken), allowErrors("404"))...)
			p.waitFor(visibleMatches("[role=alert]") + ".some(e => e.innerText)")
			p.checkAccessibility()
		})
	}
}
