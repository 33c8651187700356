package browser

// A Program is the command line, built for one kind of machine.
type Program struct {
	System    string // "Windows", "macOS" or "Linux"
	Processor string // "amd64" or "arm64"
	URL       string // relative to the page
}

// Where a site with downloads lists their checksums, and where every packed site has its notices.
const (
	ChecksumsURL = "./download/SHA256SUMS.txt"
	NoticesURL   = "./NOTICES.txt"
)

// Downloads returns what make release put beside the page, or nothing on any other site.
func Downloads() (all []Program) {
	links := document().Call("querySelectorAll", "link[data-system]")
	for i := range links.Length() {
		attribute := func(name string) string { return links.Index(i).Call("getAttribute", name).String() }
		all = append(all, Program{attribute("data-system"), attribute("data-processor"), attribute("href")})
	}
	return all
}
