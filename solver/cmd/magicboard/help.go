package main

import (
	"fmt"

	"magicboard/solver/judge"
)

func mainHelp() string {
	formats := ""
	for _, format := range judge.Formats() {
		formats += fmt.Sprintf("  %-11s %s\n  %-11s %s\n", format, format.Spec().Judges, "", format.Spec())
	}
	return `Answer, check and explain the magic board and relabel contest problems.

Usage:
  magicboard solve [--format F] [FILE]             print what the judge expects
  magicboard check [--format F] INPUT OUTPUT       judge an output and explain it
  magicboard gen --format F                        write a test input
  magicboard stress --format F -- PROGRAM [ARGS]   find a case that a program gets wrong
  magicboard path [--puzzle P] START GOAL          find a shortest word on any board
  magicboard COMMAND --help                        show a command's options and examples

Formats:
` + formats + `
Examples:
  echo 2 6 8 4 5 7 3 1 | magicboard solve --format usaco
  magicboard stress --format hdu1430 -- ./a.out

Exit codes: 0 fine, 1 wrong answer, 2 bad input or usage.
`
}

const formatNames = "sicily, sicily1515, usaco, acwing, ioi96, hdu1430, toy or rainy"

const solveHelp = `Usage: magicboard solve [--format F] [FILE]

Print exactly what the judge expects for FILE, or for standard input if FILE is
absent or "-". Each case is answered as soon as it is read. Notes go to standard
error. Bad input is refused with its line and column, after the answers to the
cases before it.

Options:
  --format F   ` + formatNames + `
               (default: picked by the input's shape)

Examples:
  magicboard solve tests.in > tests.out
  echo 2 6 8 4 5 7 3 1 | magicboard solve --format usaco
`

const checkHelp = `Usage: magicboard check [--format F] [--site URL] [--all] INPUT OUTPUT

Judge OUTPUT as an answer to INPUT, by the format's own rule. For a wrong case,
show the input, your answer, ours, any common mistake that reproduces yours, and
a link that replays your moves. Either file may be "-" for standard input.
Exit with 1 unless every case is right, white space included.

Options:
  --format F   ` + formatNames + `
               (default: picked by the input's shape)
  --site URL   the page's address, to make whole links (default: the fragment alone)
  --all        show every case that is not right (default: the first 20)

Examples:
  magicboard check tests.in mine.out
  ./a.out < tests.in | magicboard check --format hdu1430 tests.in -
  magicboard check --site https://example.org/magic-board/ tests.in mine.out
`

const genHelp = `Usage: magicboard gen --format F [--seed N] [--cases N] [--max-limit N]

Write a valid input, with the cases that break typical solutions first. One seed
gives the same bytes on every platform. A usaco, acwing or ioi96 file holds one
case; there, seeds 1 to 14 give the awkward cases in turn.

Options:
  --format F      ` + formatNames + `
  --seed N        (default 1)
  --cases N       (default 100, or 1 where a file holds one case)
  --max-limit N   the greatest limit in the sicily formats; Sicily 1150 promises 10
                  (default and most: 30)

Examples:
  magicboard gen --format rainy --seed 7 --cases 1000 > tests.in
  magicboard gen --format sicily --max-limit 10
`

const stressHelp = `Usage: magicboard stress --format F [OPTIONS] -- PROGRAM [ARGS]

Run PROGRAM, with no shell, on generated input until it is wrong, crashes, hangs
or floods its output. Then print the smallest failing input that can be found,
with the diagnosis, and exit with 1. PROGRAM must read standard input and write
standard output. Progress goes to standard error.

Options:
  --format F      ` + formatNames + `
  --rounds N      the most inputs to try (default 100)
  --time D        start no run after this long, such as 30s or 5m (default 1m)
  --timeout D     call one run a hang after this long (default 5s)
  --cases N       cases in a round (default 50, or 1 where a file holds one case)
  --seed N        the first round's seed; each round takes the next (default 1)
  --max-limit N   the greatest limit in the sicily formats; Sicily 1150 promises 10
                  (default and most: 30)
  --site URL      the page's address, to make whole links

Examples:
  magicboard stress --format hdu1430 -- ./a.out
  magicboard stress --format sicily --max-limit 10 --timeout 20s -- python3 board.py
`

const pathHelp = `Usage: magicboard path [--puzzle P] START GOAL

Print the par from START to GOAL, then the alphabetically first shortest word.
Boards are spelled row by row. Tiles above 9 are a to e, or 10 to 14 set off by
spaces or commas.

Options:
  --puzzle P   classic, sicily1515, 2x3, 2x5, 2x6, 2x7, or a custom board: its
               grid, its solved board, then each move's letter and what it makes
               of the solved board (default classic)

Examples:
  magicboard path 12348765 58764123
  magicboard path --puzzle 2x5 "2 4 8 1 7 / 9 6 3 5 10" 12345a9876
  magicboard path --puzzle 2x2-1234-R2143-T3142 1234 4321
`
