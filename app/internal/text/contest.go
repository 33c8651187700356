package text

import (
	"strconv"
	"strings"
)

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
