package ui

import (
	"encoding/xml"
	"testing"
)

func TestTheLineHoldsTheWholeLink(t *testing.T) {
	for fragment, want := range map[string]string{
		"#/board":                            "#/board?embed=1",
		"#/explore?view=distances&depth=17":  "#/explore?view=distances&depth=17&embed=1",
		"#/relabel?embed=1&start=12&goal=21": "#/relabel?start=12&goal=21&embed=1",
	} {
		const site, title = `https://example.org/a"b<c>/`, `"A" & <B>`
		var frame struct {
			XMLName xml.Name `xml:"iframe"`
			Source  string   `xml:"src,attr"`
			Title   string   `xml:"title,attr"`
		}
		err := xml.Unmarshal([]byte(iframe(site+embedded(fragment), title)), &frame)
		if err != nil || frame.Source != site+want || frame.Title != title {
			t.Errorf("%s gives %+v: %v", fragment, frame, err)
		}
	}
}
