package text

// Sentences that are yet to be moved into the catalogues. A file draft_TOPIC.go has only these forms,
// with string literals, and a comment above each group:
//
//	// Practice.
//	var (
//		PracticeLevel = draft("Level {0}", "等级 {0}", "等級 {0}")
//	)
//
//	func init() {
//		reword(Scramble, "Scramble", "打乱", "打亂")
//		draftJudge("state-kept", "简体", "繁體") // adds or rewords; two empty strings delete
//	}

var drafts []map[Language]string

func draft(english, simplified, traditional string) Sentence {
	drafts = append(drafts, map[Language]string{English: english, Simplified: simplified, Traditional: traditional})
	return sentenceCount + Sentence(len(drafts)-1)
}

func reword(s Sentence, words ...string) {
	for i, c := range catalogs {
		c.sentences[s] = words[i]
	}
}

func draftJudge(id string, words ...string) {
	for i, c := range catalogs[1:] {
		c.judge[id] = words[i]
		if words[i] == "" {
			delete(c.judge, id)
		}
	}
}

var _, _, _ = draft, reword, draftJudge
