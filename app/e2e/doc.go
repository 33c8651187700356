// Package e2e tests the site in a real browser.
//
// The harness_*_test.go files build the site once, serve it on loopback under a
// sub-path, and give each test a browser profile of its own:
//
//	p := open(t, "#/board?start=87654321", phone(), dark())
//	p.click("Move A")
//	p.waitState("12348765")
//
// Actions wait for their element and checks wait for their condition, so a test
// never sleeps. A console error, a breach of the Content-Security-Policy or a
// request to another origin fails the test. A test that neither uses the clipboard
// nor watches the clock should call t.Parallel.
package e2e
