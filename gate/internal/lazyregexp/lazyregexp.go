// Package lazyregexp compiles a regular expression when it is first used. A run needs few of them, and to compile all
// would add milliseconds to each call of guard. So every package variable uses it, and regexp.MustCompile is for use
// inside a function.
package lazyregexp

import (
	"regexp"
	"sync"
)

// Regexp has the methods of regexp.Regexp that the gate uses.
type Regexp struct{ compiled func() *regexp.Regexp }

var declared []string

// New takes an expression that is known to be valid. Call it only to initialise a package's variable.
func New(expression string) *Regexp {
	declared = append(declared, expression)
	return &Regexp{sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
}

// Declared returns every expression given to New, so that a test can find an invalid one before a user does.
func Declared() []string { return declared }

// MatchString reports whether s has a match.
func (r *Regexp) MatchString(s string) bool { return r.compiled().MatchString(s) }

// FindString returns the first match.
func (r *Regexp) FindString(s string) string { return r.compiled().FindString(s) }

// FindStringSubmatch returns the first match and its groups.
func (r *Regexp) FindStringSubmatch(s string) []string { return r.compiled().FindStringSubmatch(s) }

// FindAllString returns up to n matches, or all for -1.
func (r *Regexp) FindAllString(s string, n int) []string { return r.compiled().FindAllString(s, n) }

// FindAllStringIndex returns the offsets of up to n matches.
func (r *Regexp) FindAllStringIndex(s string, n int) [][]int {
	return r.compiled().FindAllStringIndex(s, n)
}

// FindAllStringSubmatch returns up to n matches with their groups.
func (r *Regexp) FindAllStringSubmatch(s string, n int) [][]string {
	return r.compiled().FindAllStringSubmatch(s, n)
}

// FindAllStringSubmatchIndex returns the offsets of up to n matches and of their groups.
func (r *Regexp) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return r.compiled().FindAllStringSubmatchIndex(s, n)
}

// ReplaceAllString replaces each match with a template.
func (r *Regexp) ReplaceAllString(s, template string) string {
	return r.compiled().ReplaceAllString(s, template)
}

// ReplaceAllLiteralString replaces each match with a text.
func (r *Regexp) ReplaceAllLiteralString(s, text string) string {
	return r.compiled().ReplaceAllLiteralString(s, text)
}

// ReplaceAllStringFunc replaces each match with what replace makes of it.
func (r *Regexp) ReplaceAllStringFunc(s string, replace func(string) string) string {
	return r.compiled().ReplaceAllStringFunc(s, replace)
}
