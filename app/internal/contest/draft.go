package contest

import (
	"encoding/json"

	"magicboard/app/internal/link"
)

// MaxDraft is the largest text, in bytes, that outlasts a reload. Browsers give
// a tab about five million characters in all.
const MaxDraft = 1 << 20

// Draft returns what the box should hold after a reload, or "" for nothing.
func (b Box) Draft() string {
	texts := []Text{b.Text}
	if len(b.Data) > MaxDraft {
		texts[0] = Text{}
	}
	for _, t := range b.Earlier {
		if !t.Large() { // a draft is written at every key
			texts = append(texts, t)
		}
	}
	if len(texts) == 1 && texts[0].Empty() {
		return ""
	}
	draft, _ := json.Marshal(texts) // bytes, strings and numbers cannot fail
	return string(draft)
}

// Restore fills a box from a [Box.Draft]. Anything else leaves it as it is.
func (s *State) Restore(side Side, draft string) {
	var texts []Text
	if json.Unmarshal([]byte(draft), &texts) != nil || len(texts) == 0 {
		return
	}
	for i, t := range texts {
		texts[i] = newText(t.Data, t.Name, t.Origin)
	}
	s.Boxes[side].hold(texts[0])
	s.Boxes[side].Earlier = texts[1:min(len(texts), 1+maxEarlier)]
	s.changed(side)
}

// Draft returns what the choice should be after a reload. The address has it
// too, but only while the user is on this page.
func (c Choice) Draft() string { return c.Address().String() }

// RestoreChoice takes a [Choice.Draft]. Anything else changes nothing.
func (s *State) RestoreChoice(draft string) {
	address, err := link.Read(draft)
	if err == nil {
		_ = s.Visit(address) // it leaves the choice alone if it fails
	}
}
