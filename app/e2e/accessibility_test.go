package e2e

import (
	"net/http"
	"testing"
)

var schemes = map[string][]option{"light": nil, "dark": {dark()}}

func TestAxeFindsNothingOnAnyPage(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := open(t, "", options...)
			for _, link := range []string{
				"#/board", fourAway + "&moves=B", "#/board?start=87654321&moves=AAA", "#/board?start=11111111", "#/daily",
				"#/relabel", twoSteps + "&moves=r1to2", "#/contest", "#/explore", "#/results",
			} {
				t.Log(link)
				p.visit(link)
				for _, size := range [][2]int64{{1280, 800}, {360, 640}} {
					p.resize(size[0], size[1])
					p.checkAccessibility()
				}
			}
		})
	}
}

func TestAxeFindsNothingBeforeTheAppRuns(t *testing.T) {
	t.Parallel()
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
