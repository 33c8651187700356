package program

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Bytes is an amount of memory. As on judges, 1 MB is 1024 kB and 1 GB is 1024 MB.
type Bytes int64

const (
	megabyte Bytes = 1 << 20
	gigabyte Bytes = 1 << 30
)

func (b Bytes) String() string {
	switch {
	case b >= gigabyte:
		return fmt.Sprintf("%.4g GB", b.Megabytes()/1024)
	case b >= 10*megabyte:
		return fmt.Sprintf("%.0f MB", b.Megabytes())
	}
	return fmt.Sprintf("%.2g MB", b.Megabytes())
}

func (b Bytes) Megabytes() float64 { return float64(b) / float64(megabyte) }

// Set reads an amount such as 256MB, 256m or 1.5GiB. A bare number is megabytes.
func (b *Bytes) Set(text string) error {
	text = strings.ToUpper(strings.TrimSpace(text))
	number := strings.TrimRight(text, "KMGIB")
	units := map[string]Bytes{"": megabyte, "K": 1 << 10, "M": megabyte, "G": gigabyte}
	unit := text[len(number):]
	if len(unit) > 1 {
		unit = strings.TrimSuffix(strings.TrimSuffix(unit, "B"), "I")
	}
	amount, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if amount *= float64(units[unit]); err != nil || !(float64(megabyte) <= amount && amount <= float64(1024*gigabyte)) {
		return errors.New("it must be an amount from 1MB to 1024GB, such as 256MB or 2GB")
	}
	*b = Bytes(amount)
	return nil
}
