package e2e

import (
	"os"
	"path/filepath"
)

// Axe's preloading would fetch the stylesheets again, for experimental rules only.
const axeViolations = `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) =>
	violations.flatMap(rule => rule.nodes.map(node => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// checkAccessibility fails the test for anything that axe-core finds on the page as it stands.
// Without axe-core it skips the rest of the test.
func (p *page) checkAccessibility() {
	p.t.Helper()
	for _, violation := range p.accessibilityViolations() {
		p.t.Errorf("axe: %s", violation)
	}
}

func (p *page) accessibilityViolations() []string {
	p.t.Helper()
	if !eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(checkout, ".ci/node_modules/axe-core/axe.min.js"))
		if err != nil {
			skipForMissingTool(p.t, "axe-core is not installed. With Node.js and npm on PATH, make test installs it")
		}
		p.run(string(source))
	}
	p.settle()
	return eval[[]string](p, axeViolations)
}
