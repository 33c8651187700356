package runner

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Bytes is an amount of memory. As on judges, 1 MB is 1024 kB and 1 GB is 1024 MB.
type Bytes int64

const (
	Kilobyte Bytes = 1 << 10
	Megabyte Bytes = 1 << 20
	Gigabyte Bytes = 1 << 30
)

func (b Bytes) String() string {
	switch {
	case b >= Gigabyte:
		return fmt.Sprintf("%.4g GB", b.Megabytes()/1024)
	case b >= 10*Megabyte:
		return fmt.Sprintf("%.0f MB", b.Megabytes())
	}
	return fmt.Sprintf("%.2g MB", b.Megabytes())
}

// Megabytes returns the amount in MB, unrounded.
func (b Bytes) Megabytes() float64 { return float64(b) / float64(Megabyte) }

var units = map[string]Bytes{"": Megabyte, "K": Kilobyte, "M": Megabyte, "G": Gigabyte}

// Set reads an amount such as 256MB, 256m or 1.5GiB. A bare number is megabytes.
func (b *Bytes) Set(text string) error {
	text = strings.ToUpper(strings.TrimSpace(text))
	number := strings.TrimRight(text, "KMGIB")
	unit := text[len(number):]
	if len(unit) > 1 {
		unit = strings.TrimSuffix(strings.TrimSuffix(unit, "B"), "I")
	}
	count, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	amount := count * float64(units[unit])
	inRange := float64(Megabyte) <= amount && amount <= float64(1024*Gigabyte) // false for NaN
	if err != nil || !inRange {
		return errors.New("it must be an amount from 1MB to 1024GB, such as 256MB or 2GB")
	}
	*b = Bytes(amount)
	return nil
}
