package sandbox

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Settings are a whole file for "srt --settings". It needs every list, also an empty one.
type Settings struct {
	Network    network    `json:"network"`
	Filesystem filesystem `json:"filesystem"`
}

type network struct {
	AllowedDomains []string `json:"allowedDomains"`
	DeniedDomains  []string `json:"deniedDomains"`
}

type filesystem struct {
	DenyRead   []literal `json:"denyRead"`
	AllowWrite []literal `json:"allowWrite"`
	DenyWrite  []literal `json:"denyWrite"`
}

// literal is an absolute path that is never a pattern.
type literal string

// MarshalJSON marks a path that srt would take for a pattern. It has no way to escape one character.
func (l literal) MarshalJSON() ([]byte, error) {
	if !strings.ContainsAny(string(l), "*?[]") {
		return json.Marshal(string(l))
	}
	return json.Marshal(struct {
		Path    string `json:"path"`
		Literal bool   `json:"literal"`
	}{string(l), true})
}

func newSettings(allowed, denied []string) (Settings, error) {
	for _, path := range slices.Concat(allowed, denied) {
		if !utf8.ValidString(path) {
			return Settings{}, fmt.Errorf("the path %q isn't UTF-8, so the sandbox's settings can't name it; rename it", path)
		}
	}
	return Settings{
		Network:    network{AllowedDomains: []string{}, DeniedDomains: []string{}},
		Filesystem: filesystem{DenyRead: []literal{}, AllowWrite: sortedLiterals(allowed), DenyWrite: sortedLiterals(denied)},
	}, nil
}

func sortedLiterals(paths []string) []literal {
	literals := make([]literal, len(paths))
	for i, path := range paths {
		literals[i] = literal(path)
	}
	slices.Sort(literals)
	return slices.Compact(literals)
}
