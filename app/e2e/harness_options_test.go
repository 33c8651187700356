package e2e

// settings describe the visitor and the host of one test.
type settings struct {
	host           *host
	width, height  int64
	touch          bool
	colorScheme    string
	motion         string
	language       string
	scripts        []string
	ownBrowser     bool
	flags          []string
	expectedErrors []string
	stillLoading   bool
}

type option func(*settings)

func newSettings(options []option) settings {
	s := settings{width: 1280, height: 800, colorScheme: "light", motion: "no-preference", language: "en-US"}
	for _, apply := range options {
		apply(&s)
	}
	return s
}

func viewport(width, height int64) option {
	return func(s *settings) { s.width, s.height = width, height }
}

// phone is a 360 by 640 touch screen.
func phone() option {
	return func(s *settings) { s.width, s.height, s.touch = 360, 640, true }
}

func dark() option { return func(s *settings) { s.colorScheme = "dark" } }

func reducedMotion() option { return func(s *settings) { s.motion = "reduce" } }

// language sets navigator.languages from a list such as "zh-TW,en".
func language(tags string) option { return func(s *settings) { s.language = tags } }

// beforeLoad runs script in every document, ahead of the page's own.
func beforeLoad(script string) option {
	return func(s *settings) { s.scripts = append(s.scripts, script) }
}

// ownBrowser starts a Chrome for this test alone, with a profile on disk and any extra flags.
func ownBrowser(flags ...string) option {
	return func(s *settings) { s.ownBrowser, s.flags = true, append(s.flags, flags...) }
}

// servedBy replaces the default host, which serves builtSite.
func servedBy(h *host) option { return func(s *settings) { s.host = h } }

// allowErrors lets console errors pass that contain any of parts.
func allowErrors(parts ...string) option {
	return func(s *settings) { s.expectedErrors = append(s.expectedErrors, parts...) }
}

// stillLoading makes navigation return without waiting for the app.
func stillLoading() option { return func(s *settings) { s.stillLoading = true } }
