package text

import (
	"strings"

	"magicboard/solver/judge"
)

// judgeTranslations holds the translations of judge's messages, by their ids.
// Their English is judge's own.
var judgeTranslations = [...]map[string]*Sentence{judgeVerdicts, judgeFaults, judgeNotes}

// Judge words a message of package judge as a sentence in the language in use.
func Judge(m judge.Message) string {
	if current == English && m.ID != "" {
		return judgeLabel(m) + "."
	}
	return judgeLabel(m)
}

// judgeLabel is Judge with no full stop after the English.
func judgeLabel(m judge.Message) string {
	if translation := judgeTranslation(m.ID); translation != nil && current != English {
		return translation.With(m.Values...)
	}
	english := m.String()
	if english != "" && 'a' <= m.Template[0] && m.Template[0] <= 'z' {
		return strings.ToUpper(english[:1]) + english[1:]
	}
	return english
}

func judgeTranslation(id string) *Sentence {
	for _, translations := range judgeTranslations {
		if s := translations[id]; s != nil {
			return s
		}
	}
	return nil
}
