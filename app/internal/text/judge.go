package text

import (
	"strings"

	"magicboard/solver/judge"
)

// Judge words a message of package judge as a sentence in the language in use.
func Judge(m judge.Message) string {
	if Current() == English && m.ID != "" {
		return judgeLabel(m) + "."
	}
	return judgeLabel(m)
}

// judgeLabel is Judge with no full stop after the English.
func judgeLabel(m judge.Message) string {
	if translation, ok := current.judge[m.ID]; ok {
		return fill(translation, m.Values)
	}
	english := m.String()
	if english != "" && 'a' <= m.Template[0] && m.Template[0] <= 'z' {
		return strings.ToUpper(english[:1]) + english[1:]
	}
	return english
}

// JudgeVerdict names a verdict in a word or two.
func JudgeVerdict(v judge.Verdict) string { return judgeLabel(v.Name()) }

// judgePart words a message that stands within another.
func judgePart(m judge.Message) string {
	if Current() == English {
		return m.String()
	}
	return judgeLabel(m)
}

// judgeSentence words a message that has no full stop of its own, as it may also be a part.
func judgeSentence(m judge.Message) string {
	return judgeStop.With(strings.TrimSuffix(judgeLabel(m), "。"))
}

// judgeFault words a fault in a file, with its line and column.
func judgeFault(e *judge.Error) string { return judgeSentence(e.Message(judgePart)) }

// FieldFault words an error in a one-line field, where a line number would be noise.
func FieldFault(err error) string {
	e, ok := err.(*judge.Error)
	if !ok || e.Line > 1 {
		return Fault(err)
	}
	cause := *e
	cause.Line = 0
	if e.Kind == judge.BadCharacter || e.Kind == judge.BadDigit || e.Kind == judge.BadMove {
		return judgeStop.With(judgeAtCharacter.With(Number(e.Column), judgePart(cause.Message(judgePart))))
	}
	return judgeFault(&cause)
}

// JudgeFormat says how a format is read: its tile order and its direction.
func JudgeFormat(f judge.Format) string {
	return JudgeNote(judge.Note{Kind: judge.Detected, Format: f.Base()})
}

// JudgeRule says what a format takes for a right answer.
func JudgeRule(f judge.Format) string { return judgeSentence(f.Spec().Rule()) }

// JudgeNote words something that was skipped or chosen for the user.
func JudgeNote(n judge.Note) string { return judgeSentence(n.Message(judgePart)) }
