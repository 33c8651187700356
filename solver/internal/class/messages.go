package class

import (
	"slices"
	"strings"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// An Error says why a download is refused.
type Error struct{ Message judge.Message }

func (e *Error) Error() string { return e.Message.String() }

func refuse(m judge.Message, values ...string) *Error { return &Error{runner.With(m, values...)} }

var sentences runner.Sentences

// Messages returns every message of the package, without values.
func Messages() []judge.Message { return slices.Clone(sentences) }

var (
	notAZip          = sentences.Add("class-not-a-zip", "this is no zip, or its download was cut short")
	nobody           = sentences.Add("class-nobody", "it holds no submission")
	downloadTooLarge = sentences.Add("class-download-too-large", "the download is over the limit of {0} GB")
	tooManyStudents  = sentences.Add("class-too-many-students", "it holds over {0} students, which is the limit")
	tooManyFiles     = sentences.Add("class-too-many-files", "it holds over {0} files, which is the limit")
	workTooLarge     = sentences.Add("class-work-too-large", "it unpacks to over {0} MB, which is the limit")
	nestedTooDeep    = sentences.Add("class-nested-too-deep", "it holds zips inside zips over {0} deep, which is the limit")

	tooManyPrograms = sentences.Add("class-too-many-programs", "it holds {0} programs: leave only the one to mark, or if it is a folder of students, mark it by itself")

	late            = sentences.Add("class-late", "it was handed in late")
	sentAgain       = sentences.Add("class-sent-again", "a later file took the place of {0}")
	takenAs         = sentences.Add("class-taken-as", "{0} was taken as a {1} source")
	empty           = sentences.Add("class-empty", "there is no program: it is empty")
	noProgram       = sentences.Add("class-no-program", "there is no program, only {0}")
	otherLanguage   = sentences.Add("class-other-language", "{0} is in none of the languages that can be marked: {1}")
	otherArchive    = sentences.Add("class-other-archive", "{0} was not opened, as it is no zip: unpack it and mark again")
	linkNotFollowed = sentences.Add("class-link", "{0} is a link or a device, and was not opened")
	damaged         = sentences.Add("class-damaged", "{0} cannot be read: it is damaged, or has a password")
	forbidden       = sentences.Add("class-forbidden", "{0} cannot be read: permission is denied")
)

// maxListed is the most files that a note names.
const maxListed = 3

func listed(names []string) string {
	if len(names) > maxListed {
		return strings.Join(names[:maxListed], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
