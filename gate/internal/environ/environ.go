// Package environ looks up variables in an environment that was passed in, so that no code reads the process's own.
package environ

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// List is an environment as "NAME=value" entries. The last entry for a name counts.
type List []string

// Get returns a variable's value, or "".
func (l List) Get(name string) string {
	for _, entry := range slices.Backward(l) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// Home returns the user's home folder, or "".
func (l List) Home() string { return cmp.Or(l.Get("HOME"), l.Get("USERPROFILE")) }

// Seconds returns a variable's whole number of seconds, or fallback if it is not set.
func (l List) Seconds(name string, fallback time.Duration) (time.Duration, error) {
	text := strings.TrimSpace(l.Get(name))
	if text == "" {
		return fallback, nil
	}
	seconds, err := strconv.ParseUint(text, 10, 16)
	if err != nil || seconds == 0 {
		return fallback, fmt.Errorf("%s is %q; set it to a number of seconds, such as %.0f", name, text, fallback.Seconds())
	}
	return time.Duration(seconds) * time.Second, nil
}
