package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// This file alone turns effects and triggers into words.

// moments say when a trigger fires.
var moments = map[surface.Trigger]string{
	"agent start":     "when an agent starts",
	"agent session":   "in an agent's session",
	"open folder":     "on opening the folder",
	"enter directory": "on entering the folder",
	"workspace start": "when the workspace starts",
	"shell start":     "when a shell starts",
	"tool start":      "when a tool starts",
	"checkout":        "on checkout",
	"git operation":   "on a git operation",
	"install":         "on install",
	"build":           "in a build",
	"test":            "in tests",
	"lint":            "on linting",
	"on request":      "on request",
	"CI":              "in CI",
	"release":         "in a release",
	"deploy":          "in a deployment",
	"review":          "in review",
	"set by policy":   "listed in the policy",
}

func (v voice) moment(trigger surface.Trigger) string {
	if moment, ok := moments[trigger]; ok {
		return moment
	}
	return "on " + v.prose(string(trigger)) // from a later release's report
}

// wording is how an effect is said, with one subject and with several. Without any, only the first is used.
type wording struct {
	one, many string
	// saysWhen starts the sentence with the trigger, where that decides how grave the effect is.
	saysWhen bool
}

var (
	namedWordings = map[surface.EffectKind]wording{
		surface.RunsDownload:   {"downloads and runs code from %s", "downloads and runs code from %s", true},
		surface.Obfuscated:     {"encoded or disguised code in %s", "encoded or disguised code in %s", true},
		surface.UntrustedInput: {"puts %s, from a pull request, into a privileged step", "puts %s, from a pull request, into privileged steps", false},
		surface.NewAutoRun:     {"a new command, set by %s", "new commands, set by %s", true},
		surface.MorePermission: {"gains permission: %s", "gains permissions: %s", false},
		surface.ReadsSecret:    {"uses the secret %s", "uses the secrets %s", false},
		surface.WritesOutside:  {"writes or deletes %s, outside the work tree", "writes or deletes %s, outside the work tree", true},
		surface.RemovesCheck:   {"removes or disables the check %s", "removes or disables the checks %s", false},
		surface.NewSource:      {"takes code from a new source: %s", "takes code from new sources: %s", false},
		surface.NewHost:        {"uses a new host: %s", "uses new hosts: %s", false},
	}
	bareWordings = map[surface.EffectKind]wording{
		surface.RunsDownload:   {one: "downloads and runs code", saysWhen: true},
		surface.Obfuscated:     {one: "encoded or disguised code", saysWhen: true},
		surface.UntrustedInput: {one: "puts a pull request's text or code into a privileged step"},
		surface.NewAutoRun:     {one: "a new command", saysWhen: true},
		surface.MorePermission: {one: "gains permission"},
		surface.ReadsSecret:    {one: "uses the whole environment, or a secret without a fixed name"},
		surface.WritesOutside:  {one: "writes or deletes outside the work tree", saysWhen: true},
		surface.RemovesCheck:   {one: "removes or disables a check"},
		surface.NewSource:      {one: "takes code from a new source"},
		surface.NewHost:        {one: "uses a new host"},
	}
	// subjectWordings are for the subjects that stand for more than a name.
	subjectWordings = map[effectID]wording{
		{kind: surface.ReadsSecret, subject: "*"}:                      {one: "uses every secret"},
		{kind: surface.ReadsSecret, subject: "keychain"}:               credentialWording,
		{kind: surface.MorePermission, subject: "default permissions"}: {one: "gets the repository's default token permissions"},
		{kind: surface.MorePermission, subject: "self-hosted"}:         {one: "runs on a self-hosted runner"},
	}
	credentialWording = wording{one: "reads credentials from %s", many: "reads credentials from %s"}
	triggerWording    = wording{one: "gains a privileged trigger: %s", many: "gains privileged triggers: %s"}
	pinWording        = wording{one: "loosens the pin of %s", many: "loosens the pins of %s"}
	// otherWording is for a kind from a later release's report.
	otherWording = wording{one: "has an effect that this release doesn't know"}
)

// privilegedTriggers are the workflow events that read better as triggers than as permissions.
var privilegedTriggers = strings.Fields("pull_request_target workflow_run issue_comment issues discussion discussion_comment fork watch")

// withheld stands for a name that looked like content.
const withheld = "…"

func isLoosenedPin(e surface.Effect) bool {
	return e.Kind == surface.NewSource && strings.HasPrefix(e.Was, "pinned ")
}

func wordingOf(e surface.Effect) wording {
	if special, ok := subjectWordings[effectID{kind: e.Kind, subject: e.Subject}]; ok {
		return special
	}
	switch {
	case e.Subject == "" || e.Subject == withheld:
		return cmp.Or(bareWordings[e.Kind], otherWording)
	case e.Kind == surface.ReadsSecret && strings.ContainsAny(e.Subject, "/ "): // a path or a command
		return credentialWording
	case e.Kind == surface.MorePermission && slices.Contains(privilegedTriggers, e.Subject):
		return triggerWording
	case isLoosenedPin(e):
		return pinWording
	}
	return cmp.Or(namedWordings[e.Kind], otherWording)
}

const (
	maxSubjects = 10
	unreadWords = "couldn't be analysed"
)

// sentence says one piece of news.
func (v voice) sentence(n news) string { return v.sentenceNaming(n, maxSubjects) }

// sentenceNaming names at most so many subjects, and counts the rest.
func (v voice) sentenceNaming(n news, most int) string {
	text := n.wording.one
	if n.wording.many != "" {
		if len(n.effects) > 1 {
			text = n.wording.many
		}
		text = fmt.Sprintf(text, some(n.effects, most, ", ", v.subject))
	}
	switch {
	case n.wording.saysWhen && n.isGuess:
		return "May run " + v.moment(n.trigger) + ": " + text
	case n.wording.saysWhen:
		return "Runs " + v.moment(n.trigger) + ": " + text
	case n.isGuess:
		return "If it runs: " + text
	}
	return capitalised(text)
}

// subject names what an effect is about, after what it replaces: "contents: read" → "write".
func (v voice) subject(e surface.Effect) string {
	if e.Was == "" || e.Was == e.Subject {
		return v.name(e.Subject)
	}
	if isLoosenedPin(e) {
		return v.name(e.Subject) + " (was " + v.prose(e.Was) + ")"
	}
	now := e.Subject
	if scope, _, ok := strings.Cut(e.Was, ": "); ok {
		now = strings.TrimPrefix(now, scope+": ")
	}
	return v.name(e.Was) + " → " + v.name(now)
}
