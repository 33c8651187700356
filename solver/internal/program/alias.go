package program

import "magicboard/solver/internal/runner"

// These have moved to package runner.
type (
	Bytes  = runner.Bytes
	Files  = runner.Files
	Limits = runner.Limits
	Usage  = runner.Usage
	Ending = runner.Ending
)

const (
	Finished    = runner.Finished
	Crashed     = runner.Crashed
	Hung        = runner.Hung
	OutOfMemory = runner.OutOfMemory
	Flooded     = runner.Flooded

	megabyte = runner.Megabyte
	gigabyte = runner.Gigabyte
)
