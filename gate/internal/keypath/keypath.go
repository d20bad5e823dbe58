// Package keypath matches the keys of findings against the patterns that people type in a policy.
//
// Both are names joined by dots. In a key, "\." is a dot inside a name, "…" is a name that reports hide, and "**"
// stands for names that aren't known. In a pattern, "*" is one name or a part of one, and "**" is any number of names.
package keypath

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

const (
	oneName  = "*"
	anyNames = "**"
	hidden   = "…"
	maxNames = 32
)

// starsStep matches a "*" that is meant as any step of a workflow.
var starsStep = lazyregexp.New(`(^|\.)steps\.\*\.(run|uses|with|env|if)($|\.)`)

// Check says what is wrong with a pattern that could never match as its writer meant.
func Check(pattern string) error {
	names := strings.Split(pattern, ".")
	hasIndex := func(name string) bool {
		_, index, found := strings.Cut(strings.TrimSuffix(name, "]"), "[")
		return found && strings.Trim(index, "0123456789*") == ""
	}
	isUnprintable := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.:/@$*[]+", r)
	}
	hasInnerStars := func(name string) bool {
		return name != anyNames && strings.Contains(name, anyNames) && !strings.Contains(name, "/")
	}
	odd := strings.IndexFunc(pattern, isUnprintable)
	switch {
	case strings.Contains(pattern, hidden), strings.Contains(pattern, "..."):
		return errors.New(`"…" stands for a name that reports hide; write "*" in its place`)
	case odd >= 0:
		const problem = `findings never show a key with %q in it; write "*" for such a name, and use a list for several keys`
		return fmt.Errorf(problem, string([]rune(pattern[odd:])[0]))
	case slices.ContainsFunc(names, hasIndex):
		return errors.New(`a list's items have no number; leave the brackets out, as in "jobs.*.steps.run"`)
	case starsStep.MatchString(pattern):
		return errors.New(`a list's items have no name; leave out the "*" after "steps", as in "jobs.*.steps.run"`)
	case names[0] == "$", strings.HasSuffix(pattern, "."):
		return errors.New(`write only the names, with dots between them, as in "scripts.postinstall"`)
	case slices.ContainsFunc(names, hasInnerStars):
		return errors.New(`"**" stands for whole keys; put dots around it, or write "*" for a part of a name`)
	case len(names) > maxNames:
		return fmt.Errorf(`it has more than %d names; shorten it with "**"`, maxNames)
	}
	return nil
}

// Names reports whether a pattern surely names a key, in the exact letter case. The pattern may stop where the
// finding's printed key does, or anywhere below that.
func Names(pattern, key, printed string) bool {
	wanted, names := strings.Split(pattern, "."), split(key)
	depth := 1
	for depth < len(names) && strings.Join(names[:depth], ".") != printed {
		depth++
	}
	return search(func(at place, next func(place) bool) bool {
		switch {
		case at.wanted == len(wanted):
			return at.name >= depth
		case wanted[at.wanted] == anyNames:
			return next(at.after(1, 0)) || at.name < len(names) && next(at.after(0, 1))
		case at.name == len(names), names[at.name] == anyNames:
			return false
		case matchName(wanted[at.wanted], names[at.name]) && next(at.after(1, 1)):
			return true
		}
		// A name with dots could pose as a path of keys and hold anything, so only a value's own name is spelled out.
		isLast := at.name == len(names)-1
		return isLast && strings.Join(wanted[at.wanted:], ".") == names[at.name]
	})
}

// MayTouch reports whether a change to a key may be a change to what a pattern names, in any letter case: the key is
// that one, lies inside it, or has replaced one that held it.
func MayTouch(pattern, key string) bool {
	wanted, names := strings.Split(strings.ToLower(pattern), "."), split(strings.ToLower(key))
	return search(func(at place, next func(place) bool) bool {
		switch {
		case at.wanted == len(wanted):
			return true
		case wanted[at.wanted] == anyNames:
			return next(at.after(1, 0)) || at.name < len(names) && next(at.after(0, 1))
		case at.name == len(names):
			return false
		case names[at.name] == anyNames:
			return true
		case names[at.name] == hidden:
			return next(at.after(1, 1))
		}
		// A name with dots takes as many of the pattern's.
		for end := at.wanted + 1; end <= len(wanted); end++ {
			spelled := strings.Join(wanted[at.wanted:end], ".")
			isHolder := at.name == len(names)-1 && spelled != oneName
			if matchName(spelled, names[at.name]) && (isHolder || next(place{end, at.name + 1})) {
				return true
			}
		}
		return false
	})
}

// place is how many names of a pattern and of a key have been matched.
type place struct{ wanted, name int }

func (p place) after(wanted, names int) place { return place{p.wanted + wanted, p.name + names} }

// search reports whether steps lead from the start to a match. It tries each place once, however many "**" there are.
func search(step func(at place, next func(place) bool) bool) bool {
	tried := map[place]bool{}
	var visit func(place) bool
	visit = func(at place) bool {
		if tried[at] {
			return false
		}
		tried[at] = true
		return step(at, visit)
	}
	return visit(place{})
}

func split(key string) []string {
	const innerDot = "\x00"
	names := strings.Split(strings.ReplaceAll(key, `\.`, innerDot), ".")
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, innerDot, ".")
	}
	return names
}

// In a name, only "*" is special.
var (
	asGlob = strings.NewReplacer("/", "\x00", "[", `\[`, "]", `\]`)
	asPath = strings.NewReplacer("/", "\x00")
)

func matchName(pattern, name string) bool {
	if !strings.Contains(pattern, oneName) {
		return pattern == name
	}
	return doublestar.MatchUnvalidated(asGlob.Replace(pattern), asPath.Replace(name))
}
