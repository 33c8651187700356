package program

import "magicboard/solver/internal/runner"

// These have moved to package runner.
type (
	Files      = runner.Files
	Usage      = runner.Usage
	BuildError = runner.BuildError
)

const Finished = runner.Finished

var Extensions = runner.Extensions
