//go:build !linux

package program

import (
	"context"

	"magicboard/solver/internal/runner"
)

func findSandbox(context.Context) (launcher, error) {
	return nil, &NoSandboxError{"only Linux has the means"}
}

// reservedAtStart is not known here.
func reservedAtStart(string) runner.Bytes { return 0 }
