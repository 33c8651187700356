// Package enum names the values of integer constants.
package enum

import (
	"strconv"
	"strings"
)

// Name returns value's word in names, whose first word is for the value first.
// A value with no word is spelled as a number.
func Name(value, first int, names string) string {
	if words := strings.Fields(names); first <= value && value-first < len(words) {
		return words[value-first]
	}
	return strconv.Itoa(value)
}
