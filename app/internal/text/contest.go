package text

import (
	"strconv"
	"strings"

	"magicboard/solver/cmd/pagejudge/wire"
)

// ProgramVerdict names the verdict on a whole program, given the command line's id for it.
func ProgramVerdict(id string) string {
	names := map[string]Sentence{
		"right":        verdictRight,
		"white-space":  verdictWhiteSpace,
		"wrong":        verdictWrong,
		"crash":        verdictCrash,
		"hang":         verdictHang,
		"memory":       verdictMemory,
		"flood":        verdictFlood,
		"unsteady":     verdictUnsteady,
		"build-failed": verdictBuildFailed,
		"not-run":      verdictNotRun,
	}
	if name, ok := names[id]; ok {
		return name.String()
	}
	return id
}

// JudgeProgress says what the judge's worker is doing.
func JudgeProgress(p wire.Progress) string {
	switch p.Stage {
	case wire.Downloading:
		return stageDownloading.With(ContestSize(p.Done), ContestSize(p.Total))
	case wire.Building:
		return stageBuilding.String()
	case wire.Testing:
		if p.Status.ID == "" {
			return stageTesting.String()
		}
		return judgeLabel(p.Status)
	case wire.Marking:
		return stageMarking.Of(p.Done, p.Total)
	}
	return stageStarting.String()
}

// ContestSize words a size in bytes. It rounds up, so that a file just over a
// limit does not look equal to it.
func ContestSize(size int) string {
	unit, name := 1<<20, " MiB"
	switch {
	case size < 1<<10:
		return contestBytes.Of(size)
	case size < 1<<20:
		unit, name = 1<<10, " KiB"
	}
	tenths := (size*10 + unit - 1) / unit
	return strings.TrimSuffix(Number(tenths/10)+"."+strconv.Itoa(tenths%10), ".0") + name
}
