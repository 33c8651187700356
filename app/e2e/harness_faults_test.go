package e2e

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// watchForFaults fails the test, at its end, for anything that the page should
// never do. Chrome logs a breach of the Content-Security-Policy as an error.
func (p *page) watchForFaults() {
	p.t.Helper()
	p.check("listening to the tab", chromedp.Listen(p.ctx, func(event any) {
		fault := p.faultIn(event)
		expected := func(part string) bool { return strings.Contains(fault, part) }
		if fault != "" && !slices.ContainsFunc(p.expectedErrors, expected) {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.faults = append(p.faults, fault)
		}
	}))
	p.t.Cleanup(func() {
		tryEval[int](p, "0") // a round trip, so that earlier events have arrived
		for _, fault := range p.takeFaults() {
			p.t.Error(fault)
		}
	})
}

func (p *page) takeFaults() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	faults := p.faults
	p.faults = nil
	return faults
}

func (p *page) faultIn(event any) string {
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		return "uncaught: " + (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		var words []string
		for _, arg := range event.Args {
			words = append(words, string(arg.Value)+arg.Description)
		}
		// Go's runtime writes a panic through console.log.
		text := strings.Join(words, " ")
		if event.Type == "error" || event.Type == "assert" || strings.HasPrefix(text, `"panic: `) || strings.HasPrefix(text, `"fatal error: `) {
			return "console error: " + text
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			return fmt.Sprintf("browser error: %s %s", event.Entry.Text, event.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if url := event.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, p.host.URL+"/") {
			return "request to another origin: " + url
		}
	}
	return ""
}
