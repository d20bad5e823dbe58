package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file reads a command several times, so that each value of its variables is used.

// choices says which values the current reading of a command uses.
type choices struct {
	// round picks the same place in each list of values, and rounds is the length of the longest list so far.
	round, rounds int
	// hasSides and hasList say whether the command has a choice of two, and a list of values. The one may contain the other.
	hasSides, hasList bool
	side              side
	// parts are the variables that may be parts of one path. Once the rounds are done, each takes its own place.
	parts       []pathPart
	isCombining bool
}

// side says which value a choice of two gives.
type side uint8

const (
	sideOfRound side = iota // the first in the first round, and then the second
	firstSide
	secondSide
)

type pathPart struct {
	variable      string
	place, values int
}

// alternatives calls read once for each value of the variables that it expands, and then for each way to combine the parts of a path.
func (r *Reader) alternatives(read func()) {
	outer := r.choices
	afterFirstRound := 0
	for r.choices = (choices{rounds: 1}); r.choices.round < r.choices.rounds && !r.Exceeded; r.choices.round++ {
		read()
		if r.choices.round == 0 {
			afterFirstRound = len(r.Refs)
		}
	}
	if r.choices.hasSides && r.choices.hasList && !r.isLong() {
		r.readOtherSides(read)
	}
	if r.affordsCombinations() {
		r.choices.isCombining = true
		for r.choices.nextCombination() && !r.spend(1) {
			read()
		}
	}
	if r.choices.rounds > limit.Alternatives && afterFirstRound < len(r.Refs) {
		r.markLongLoop(r.Refs[afterFirstRound:])
	}
	r.choices = outer
}

// readOtherSides reads what the rounds have left out. They take the first side of a choice only with a list's first value,
// and the second side with all the others.
func (r *Reader) readOtherSides(read func()) {
	r.choices.round, r.choices.side = 0, secondSide
	read()
	r.choices.side = firstSide
	for r.choices.round = 1; r.choices.round < r.choices.rounds && !r.Exceeded; r.choices.round++ {
		read()
	}
	r.choices.side = sideOfRound
}

// markLongLoop marks the references of a command's later rounds that lead to very many files of one folder.
func (r *Reader) markLongLoop(refs []Ref) {
	const fewest = limit.Alternatives - 1 // the first round and an unknown value are not among them
	isCounted, filesIn := map[Path]bool{}, map[text]int{}
	for _, ref := range refs {
		if !isCounted[ref.Path] {
			isCounted[ref.Path] = true
			filesIn[ref.Path.text.parent()]++
		}
	}
	for i, ref := range refs {
		if filesIn[ref.Path.text.parent()] >= fewest {
			refs[i].IsInLongLoop = true
			ref.Line = 0
			delete(r.seen, ref) // so that a later command that runs the file by itself is no repeat
		}
	}
}

func (r *Reader) affordsCombinations() bool {
	if len(r.choices.parts) < 2 || r.isLong() {
		return false
	}
	combinations := 1
	for _, part := range r.choices.parts {
		combinations *= part.values
		if combinations > limit.Combinations {
			return false
		}
	}
	return true
}

// nextCombination counts up, with each part as a digit, and reports whether there is one more.
func (c *choices) nextCombination() bool {
	for i := range c.parts {
		part := &c.parts[i]
		part.place = (part.place + 1) % part.values
		if part.place > 0 {
			return true
		}
	}
	return false
}

// pickSide returns one of two values, each of which may have come from a list, as in ${name:-default}.
func (r *Reader) pickSide(first, second text) text {
	if r.IsFrugal {
		return merge([]text{first, second})
	}
	c := &r.choices
	c.hasSides, c.rounds = true, max(c.rounds, 2)
	if c.side == firstSide || c.side == sideOfRound && c.round == 0 {
		return first
	}
	return second
}

// pick returns the value for the current alternative.
func (r *Reader) pick(values ...text) text {
	if r.IsFrugal {
		return merge(values)
	}
	r.choices.hasList = r.choices.hasList || len(values) > 1
	r.choices.rounds = max(r.choices.rounds, len(values))
	return values[min(r.choices.round, len(values)-1)]
}

// pickOf is pick for a variable, which may be combined with another, as in "$folder/$name.sh". A Watcher needs no paths.
func (r *Reader) pickOf(variable string, values []text) text {
	const mostParts = 8
	c := &r.choices
	isTooLate := r.isLong() && !c.isCombining
	if len(values) == 1 || r.IsFrugal || r.watch != nil || isTooLate {
		return r.pick(values...)
	}
	hasRoom := len(c.parts) < mostParts && len(values) <= limit.Combinations/2
	at := slices.IndexFunc(c.parts, func(part pathPart) bool { return part.variable == variable })
	switch {
	case at >= 0 && c.isCombining:
		return values[min(c.parts[at].place, len(values)-1)]
	case at < 0 && !c.isCombining && hasRoom && !slices.ContainsFunc(values, isNoPartOfPath):
		c.parts = append(c.parts, pathPart{variable: variable, values: len(values)})
	}
	return r.pick(values...)
}

// keepPartsOf forgets the parts after the earlier ones, unless the word that they went into is a path with several.
// Most variables are a word of their own or a part of a message, and to combine them would only add work.
func (c *choices) keepPartsOf(word text, earlier int) {
	if len(c.parts) == earlier {
		return
	}
	if len(c.parts) < 2 || !mayBeJoinedPath(word) {
		c.parts = c.parts[:earlier]
	}
}

// mayBeJoinedPath is true for the path of a script or a folder.
func mayBeJoinedPath(word text) bool {
	isBarePath := word.contains("/") && !word.contains(":") && !word.base().contains(".")
	return !isNoPartOfPath(word) && (isBarePath || hasScriptExtension(word))
}

func isNoPartOfPath(value text) bool {
	return hasSeveralWords(value) || strings.HasPrefix(value.source(), "-")
}
