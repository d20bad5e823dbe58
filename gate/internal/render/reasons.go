package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// cause is a finding's detail in its parts, as in "scripts.lint" "changed" "run by" ".husky/pre-push".
type cause struct {
	// key is empty unless the detail starts with one.
	key, event string
	// verb and runner are empty unless something else runs the file or the key.
	verb, runner string
}

var runBy = lazyregexp.New(`(?s)^(?:(.*?), )??(run by a script named by|named by|run by|imported by) (.+)$`)

func causeOf(f gate.Finding) cause {
	c := cause{event: f.Detail}
	if strings.Contains(f.Detail, " by ") && f.Rule != surface.RulePolicyPath { // whose detail is the policy's own text
		if parts := runBy.FindStringSubmatch(f.Detail); parts != nil {
			c = cause{event: parts[1], verb: parts[2], runner: parts[3]}
		}
	}
	first, rest, _ := strings.Cut(c.event, " ")
	isDotted := strings.Contains(strings.TrimRight(first, "."), ".")
	if first != "" && (first == f.Key || isDotted) {
		c.key, c.event = first, rest
	}
	return c
}

// isGuess reports whether the file is only named where it could be run.
func (c cause) isGuess() bool { return strings.HasSuffix(c.verb, "named by") }

// reason is one or more findings of a file that differ at most in their key, line and rule.
type reason struct {
	gate.Finding // the first
	cause
	// keys has an entry for each place in the file.
	keys  []string
	rules []surface.RuleID
	// count is the number of findings.
	count int
}

// reasonsOf folds a file's findings. The strictest come first, and among equals those with an effect.
func reasonsOf(findings []gate.Finding) []reason {
	type likeness struct {
		tier                         surface.Tier
		trigger                      surface.Trigger
		decision                     gate.Decision
		cause                        cause // without its key
		hasKey                       bool
		via, at, exception, override string
		source                       gate.Source
	}
	type occurrence struct {
		likeness
		key            string
		line, baseLine int
	}
	var reasons []reason
	index, seen := map[likeness]int{}, map[occurrence]bool{}
	for _, f := range slices.SortedStableFunc(slices.Values(findings), byWeight) {
		c := causeOf(f)
		like := likeness{
			tier: f.Tier, trigger: f.Trigger, decision: f.Decision, cause: c, hasKey: c.key != "",
			via: strings.Join(f.Via, "\x00"), at: f.At, exception: f.Exception, override: plainVoice.override(f), source: f.Source,
		}
		like.cause.key = ""
		if _, ok := index[like]; !ok {
			index[like] = len(reasons)
			reasons = append(reasons, reason{Finding: f, cause: c})
		}
		r := &reasons[index[like]]
		r.count++
		at := occurrence{like, c.key, f.Line, f.BaseLine}
		if !seen[at] {
			seen[at] = true
			r.keys = append(r.keys, c.key)
		}
		if !slices.Contains(r.rules, f.Rule) {
			r.rules = append(r.rules, f.Rule)
		}
	}
	return reasons
}

var strictestFirst = []gate.Decision{gate.Block, gate.Review, gate.Notify, gate.Allow}

func byWeight(a, b gate.Finding) int {
	return cmp.Or(
		slices.Index(strictestFirst, a.Decision)-slices.Index(strictestFirst, b.Decision),
		b.Tier.Rank()-a.Tier.Rank(),
		trueFirst(len(a.Effects) > 0, len(b.Effects) > 0),
	)
}

// maxReasons is how many of a file's reasons people are shown.
const maxReasons = 4

// firstReasons returns at most so many of a file's reasons, and the number of findings that they leave out.
func firstReasons(f gate.FileFacts, most int) (shown []reason, more int) {
	all := reasonsOf(f.Findings)
	shown, more = all[:min(len(all), most)], f.OmittedFindings
	for _, r := range all[len(shown):] {
		more += r.count
	}
	return shown, more
}

// rulesOf returns each rule of some reasons once.
func rulesOf(reasons []reason) (rules []surface.RuleID) {
	for _, r := range reasons {
		for _, rule := range r.rules {
			if !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}
