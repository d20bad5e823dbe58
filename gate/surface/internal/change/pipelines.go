package change

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/gist"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// essentials returns both sides of a document without what can't change what runs.
func (e edit) essentials(before, after *syntax.Node) (*syntax.Node, *syntax.Node) {
	before, after = e.WithoutIgnored(before), e.WithoutIgnored(after)
	if e.Rule.Cosmetics == nil {
		return before, after
	}
	before, after = e.WithoutCosmetics(e.file.Key, before), e.WithoutCosmetics(e.file.Key, after)
	if e.Rule.HasSteps && before != nil && after != nil {
		spellAlike(append(scriptsOf(before), scriptsOf(after)...))
	}
	return before, after
}

// spellAlike gives the scripts that differ only in comments and layout the text of the first.
func spellAlike(scripts []*syntax.Node) {
	spellings := map[string]string{}
	first := map[gist.Gist]string{}
	for _, script := range scripts {
		written := script.Text
		if spelling, isKnown := spellings[written]; isKnown {
			script.Text = spelling
			continue
		}
		g, hasGist := gist.OfStep(written)
		if spelling, isKnown := first[g]; isKnown {
			script.Text = spelling
		} else if hasGist {
			first[g] = written
		}
		spellings[written] = script.Text
	}
}

// scriptsOf returns the scripts of a GitHub workflow or action that surely run in sh or Bash.
func scriptsOf(root *syntax.Node) (scripts []*syntax.Node) {
	workflowShell := root.Get("defaults", "run", "shell")
	for _, job := range append([]*syntax.Node{only(root, "runs")}, kidsOf(only(root, "jobs"))...) {
		isPOSIXByDefault := hasPOSIXRunner(job)
		if shell := cmp.Or(job.Get("defaults", "run", "shell"), workflowShell); shell != nil {
			isPOSIXByDefault = posixShell.MatchString(textOf(shell))
		}
		for _, step := range kidsOf(only(job, "steps")) {
			isPOSIX := isPOSIXByDefault
			if step.Get("shell") != nil {
				isPOSIX = posixShell.MatchString(textOf(only(step, "shell")))
			}
			if script := only(step, "run"); script != nil && script.Kind == syntax.String && isPOSIX {
				scripts = append(scripts, script)
			}
		}
	}
	return scripts
}

// posixShell takes only options that leave the script to be read as usual.
var posixShell = lazyregexp.New(`^(ba)?sh(( (-[leuxo]+|pipefail|--noprofile|--norc|--login))* \{0\})?$`)

var matrixValue = lazyregexp.New(`^\$\{\{ *matrix\.([\w-]+) *\}\}$`)

// hasPOSIXRunner reports whether a job asks for Linux or macOS, in each entry of its matrix.
func hasPOSIXRunner(job *syntax.Node) bool {
	runner := only(job, "runs-on")
	match := matrixValue.FindStringSubmatch(textOf(runner))
	if match == nil {
		return isPOSIXRunner(runner)
	}
	matrix, key := only(only(job, "strategy"), "matrix"), match[1]
	runners := slices.Clone(kidsOf(only(matrix, key)))
	included := matrix.Get("include")
	isComputed := included != nil && included.Scalar() || runners == nil && matrix.Get(key) != nil
	if isComputed {
		return false
	}
	for _, entry := range kidsOf(included) {
		if entry.Scalar() || entry.Get(key) != nil {
			runners = append(runners, only(entry, key))
		}
	}
	return runners != nil && !slices.ContainsFunc(runners, func(n *syntax.Node) bool { return !isPOSIXRunner(n) })
}

func isPOSIXRunner(runner *syntax.Node) bool {
	labels := strings.Join(runner.Texts(), " ")
	return pattern.Values{"*ubuntu*", "*linux*", "*macos*"}.Match(labels) && !pattern.Values{"*win*", "*${{*"}.Match(labels)
}
