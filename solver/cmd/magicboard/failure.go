package main

import "magicboard/solver/internal/report"

// These have moved to package report.
var (
	explain       = report.Result
	field         = report.Field
	printable     = report.Printable
	explainCauses = report.Causes
	causeDetails  = report.CauseDetails
	soleCause     = report.SoleCause
	causeIDs      = report.CauseIDs
)
