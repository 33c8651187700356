package store

import "strconv"

// A Kind says what is wrong with saved data. Each names the fields of [Error] that it fills.
type Kind int

const (
	TooLarge     Kind = iota + 1 // the file has Got bytes, over MaxFileSize
	Empty                        // the file has nothing in it
	Foreign                      // it is not Magic Board's
	Newer                        // it is of version Got
	CutShort                     // it ends too soon, at Line
	Syntax                       // Text is out of place at Line and Column
	MissingField                 // the record at Line has no Field
	BadField                     // Field of the record at Line cannot be Text
	BadLink                      // Field of the record at Line is no link to a game, for Cause
	NotARecord                   // Text stands at Line in place of a record
	FalseOutcome                 // the moves of the attempt at Line do not bear out its outcome, Text
)

// An Error is a fault in a file or a record. Lines and columns count from 1.
type Error struct {
	Kind         Kind
	Line, Column int
	Field, Text  string
	Got          int
	Cause        error
}

// Error is for logs; package text words the fault for users.
func (e *Error) Error() string {
	return "saved data fault " + strconv.Itoa(int(e.Kind)) + " at line " + strconv.Itoa(e.Line) + " in " + strconv.Quote(e.Field)
}
