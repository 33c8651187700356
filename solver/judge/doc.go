// Package judge reads, answers, checks and generates the files of the contest
// problems that are set on the magic board and on the relabel puzzle.
//
// A [Reader] answers an input and a [Checker] judges an output. Both stream:
// the caller pulls one case at a time, and memory does not grow with the file.
// A [Diagnosis] names the mistake behind a wrong output, and [Generate] makes
// inputs. [ReadBoard], [ReadDigits] and [ReadWord] read one typed value.
//
// Text is taken as people bring it: any line ends, UTF-8 or UTF-16, full-width
// digits, separators between tiles, headings, markup or a source comment round
// the data. What is skipped gets a [Note], and anything else is refused with an
// [*Error] that gives the place and the cause. Errors, notes and results are
// data, for a program to word in its own language; their Error and String
// methods word them in English.
//
// The formats were read from stored statements and accepted solutions, not
// from the live judges.
package judge
