package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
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
		tier                     surface.Tier
		trigger                  surface.Trigger
		decision                 gate.Decision
		cause                    cause
		hasKey                   bool
		via, at, exception, over string
		source                   gate.Source
	}
	type place struct {
		likeness
		key            string
		line, baseLine int
	}
	var reasons []reason
	index, seen := map[likeness]int{}, map[place]bool{}
	for _, f := range slices.SortedStableFunc(slices.Values(findings), byWeight) {
		c := causeOf(f)
		like := likeness{f.Tier, f.Trigger, f.Decision, c, c.key != "", strings.Join(f.Via, "\x00"), f.At, f.Exception, plainVoice.override(f), f.Source}
		like.cause.key = ""
		if _, ok := index[like]; !ok {
			index[like], reasons = len(reasons), append(reasons, reason{Finding: f, cause: c})
		}
		r := &reasons[index[like]]
		r.count++
		if at := (place{like, c.key, f.Line, f.BaseLine}); !seen[at] {
			seen[at], r.keys = true, append(r.keys, c.key)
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

func moreFindings(n int) string { return "and " + plural.Count(n, "more finding") }

// changeDetails say no more than the kind of change does.
var changeDetails = map[gate.ChangeKind]string{gate.Added: "file added", gate.Modified: "file changed", gate.Deleted: "file deleted"}

// beside returns a reason for a place that has said already whether the file was added, changed or deleted.
func (r reason) beside(change gate.ChangeKind) reason {
	if r.key == "" && r.event == changeDetails[change] {
		r.event, r.Line = "", 0
	}
	return r
}

// reason says when a file matters and what changed in it: "in CI: jobs.test.steps entry added, line 12".
func (v voice) reason(f gate.FileFacts, r reason) string {
	detail := v.detail(f.Path, r.beside(f.Change))
	saysOnlyWhichPolicy := r.Source != "" && detail == "("+v.ruling(r.Finding)+")"
	if detail == "" || saysOnlyWhichPolicy {
		detail = strings.TrimSpace("the whole file counts " + detail)
	}
	return v.moment(r.Trigger) + ": " + detail
}

// detail says what changed in a file, and what leads to it.
func (v voice) detail(file string, r reason) string {
	parts := []string{v.event(r)}
	if r.verb != "" {
		parts = append(parts, v.runBy(file, r))
	} else if via := unnamedIn(r.Detail, r.Via); len(via) > 0 {
		parts = append(parts, "through "+v.chain(via))
	}
	if len(r.Via) == 0 && len(r.keys) == 1 && r.Line > 1 {
		parts = append(parts, fmt.Sprintf("line %d", r.Line))
	}
	if r.At != "" {
		parts = append(parts, "as "+v.code(r.At))
	}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
	if ruling := v.ruling(r.Finding); ruling != "" {
		text += " (" + ruling + ")"
	}
	return strings.TrimSpace(text)
}

// event says what happened, and to which keys.
func (v voice) event(r reason) string {
	places := len(r.keys)
	entryEvent, isOfEntries := strings.CutPrefix(r.event, "entry")
	switch {
	case r.key == "" && places > 1 && r.event != "":
		return v.prose(r.event) + " in " + plural.Count(places, "place")
	case r.key == "":
		return v.prose(r.event)
	case isOfEntries && places > 1:
		return v.prose("entries"+entryEvent) + " in " + v.keys(r.keys)
	}
	if isOneKey := !slices.ContainsFunc(r.keys, func(key string) bool { return key != r.key }); isOneKey && places > 1 {
		return strings.TrimSpace(v.name(r.key)+" "+v.prose(r.event)) + " in " + plural.Count(places, "place")
	}
	return strings.TrimSpace(v.keys(r.keys) + " " + v.prose(r.event))
}

// keys lists the first few keys, so that their counts and the rest add up to the whole.
func (v voice) keys(keys []string) string {
	const most = 4
	var names []string
	times := map[string]int{}
	for _, key := range keys {
		if times[key]++; times[key] == 1 {
			names = append(names, key)
		}
	}
	var parts []string
	rest := len(keys)
	for _, key := range names[:min(len(names), most)] {
		part := v.name(key)
		if times[key] > 1 {
			part += fmt.Sprintf(" (×%d)", times[key])
		}
		parts, rest = append(parts, part), rest-times[key]
	}
	if rest > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(parts, ", "), rest)
	}
	return strings.Join(parts, ", ")
}

// runBy says what runs a file, and names each file of the chain once.
func (v voice) runBy(file string, r reason) string {
	at := slices.Index(r.Via, r.runner)
	switch {
	case at > 0:
		return r.verb + " " + v.chain(r.Via[at:]) + ", reached from " + v.chain(r.Via[:at])
	case at == 0:
		return r.verb + " " + v.chain(r.Via)
	case r.runner == file && len(r.Via) == 0:
		return r.verb + " the file itself"
	case r.runner == file:
		return r.verb + " the file itself, through " + v.chain(r.Via)
	case len(r.Via) == 0:
		return r.verb + " " + v.code(r.runner)
	}
	return r.verb + " " + v.code(r.runner) + " in " + v.chain(r.Via)
}

func (v voice) chain(files []string) string { return some(files, 5, " → ", v.code) }

// unnamedIn returns a chain without its last file, if a detail starts with that.
func unnamedIn(detail string, via []string) []string {
	if n := len(via); n > 0 && strings.HasPrefix(detail, via[n-1]+" ") {
		return via[:n-1]
	}
	return via
}

// ruling says where the decision on a finding came from, or "" if that is the table of the only policy.
func (v voice) ruling(f gate.Finding) string {
	switch {
	case f.Exception != "" && f.Source != "":
		return "excepted by " + policyNames[f.Source] + ": " + v.prose(f.Exception)
	case f.Exception != "":
		return "excepted: " + v.prose(f.Exception)
	case f.Override != nil:
		return v.override(f)
	case f.Source != "":
		return v.prose(string(f.Decision)) + " under " + policyNames[f.Source]
	}
	return ""
}

// override says how the policy's overrides changed the decision on a finding, or "".
func (v voice) override(f gate.Finding) string {
	o := f.Override
	if o == nil {
		return ""
	}
	policy := policyNames[o.Source]
	if o.Source == "" && f.Source != "" {
		policy = policyNames[gate.Local]
	}
	text := fmt.Sprintf("override %d of %s lowers this from %s to %s", o.Entry, policy, v.prose(string(o.Was)), v.prose(string(f.Decision)))
	if o.Raised {
		text = fmt.Sprintf("override %d of %s asks for %s", o.Entry, policy, v.prose(string(f.Decision)))
		switch {
		case o.Unread:
			text += " when effects are unknown"
		case o.Effect != "":
			text += " on " + v.code(string(o.Effect))
		}
		if o.AnyOrigin {
			text += ", whoever wrote it"
		}
	}
	if o.Reason != "" {
		text += ": " + v.prose(o.Reason)
	}
	return text
}

// ruleSummary is the rule's sentence on what runs the file.
func ruleSummary(id surface.RuleID) string {
	rule, _ := surface.Lookup(id)
	return strings.TrimSpace(strings.ReplaceAll(rule.Summary, "`", ""))
}
