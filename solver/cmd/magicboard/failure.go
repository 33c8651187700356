package main

import (
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/stress"
)

// These have moved to packages report and stress.
var (
	explain       = report.Result
	field         = report.Field
	printable     = report.Printable
	explainCauses = report.Causes
	causeDetails  = report.CauseDetails
	soleCause     = report.SoleCause
	causeIDs      = report.CauseIDs

	explainFailure   = (*stress.Failure).Explain
	summarizeFailure = (*stress.Failure).Summary
	compilerMessages = stress.ExplainRefusal
	roughTime        = stress.RoughTime
	roughMemory      = stress.RoughMemory
)

const maxShownWidth = report.MaxWidth
