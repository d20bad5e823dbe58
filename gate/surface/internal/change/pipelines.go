package change

import (
	"regexp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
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

// script is the code of a step whose language is certain.
type script struct {
	*syntax.Node
	lang code.Lang
}

// spellAlike gives the scripts that differ only in comments and layout the text of the first.
func spellAlike(scripts []script) {
	type source struct {
		lang code.Lang
		text string
	}
	spellings := map[source]string{}
	first := map[gist.Gist]string{}
	for _, s := range scripts {
		key := source{s.lang, s.Text}
		if spelling, isKnown := spellings[key]; isKnown {
			s.Text = spelling
			continue
		}
		g, hasGist := gist.OfStep(s.lang, s.Text)
		if spelling, isKnown := first[g]; isKnown {
			s.Text = spelling
		} else if hasGist {
			first[g] = s.Text
		}
		spellings[key] = s.Text
	}
}

// scriptsOf returns the scripts of a GitHub workflow or action.
func scriptsOf(root *syntax.Node) (scripts []script) {
	workflowShell := root.Get("defaults", "run", "shell")
	for _, job := range append([]*syntax.Node{only(root, "runs")}, kidsOf(only(root, "jobs"))...) {
		byDefault := code.Unknown
		switch jobShell := job.Get("defaults", "run", "shell"); {
		case jobShell != nil:
			byDefault = languageOf(jobShell)
		case workflowShell != nil:
			byDefault = languageOf(workflowShell)
		case hasPOSIXRunner(job):
			byDefault = code.Shell
		}
		for _, step := range kidsOf(only(job, "steps")) {
			s := script{only(step, "run"), byDefault}
			if strings.HasPrefix(textOf(only(step, "uses")), "actions/github-script@") {
				s = script{only(only(step, "with"), "script"), code.JavaScript}
			} else if step.Get("shell") != nil {
				s.lang = languageOf(only(step, "shell"))
			}
			if s.Node != nil && s.Kind == syntax.String && s.lang != code.Unknown {
				scripts = append(scripts, s)
			}
		}
	}
	return scripts
}

// posixShell takes only options that leave the script to be read as usual.
var posixShell = regexp.MustCompile(`^(ba)?sh(( (-[leuxo]+|pipefail|--noprofile|--norc|--login))* \{0\})?$`)

// languageOf returns the language that the setting "shell" chooses.
func languageOf(shell *syntax.Node) code.Lang {
	switch text := textOf(shell); {
	case posixShell.MatchString(text):
		return code.Shell
	case text == "python":
		return code.Python
	}
	return code.Unknown
}

var matrixValue = regexp.MustCompile(`^\$\{\{ *matrix\.([\w-]+) *\}\}$`)

// hasPOSIXRunner reports whether a job asks for Linux or macOS, in each entry of its matrix.
func hasPOSIXRunner(job *syntax.Node) bool {
	runner := only(job, "runs-on")
	match := matrixValue.FindStringSubmatch(textOf(runner))
	if match == nil {
		return isPOSIXRunner(runner)
	}
	matrix := only(only(job, "strategy"), "matrix")
	runners := slices.Clone(kidsOf(only(matrix, match[1])))
	included := matrix.Get("include")
	if included != nil && included.Scalar() || runners == nil && matrix.Get(match[1]) != nil { // an expression
		return false
	}
	for _, entry := range kidsOf(included) {
		if entry.Scalar() || entry.Get(match[1]) != nil {
			runners = append(runners, only(entry, match[1]))
		}
	}
	return runners != nil && !slices.ContainsFunc(runners, func(n *syntax.Node) bool { return !isPOSIXRunner(n) })
}

func isPOSIXRunner(runner *syntax.Node) bool {
	labels := strings.Join(runner.Texts(), " ")
	return pattern.Values{"*ubuntu*", "*linux*", "*macos*"}.Match(labels) && !pattern.Values{"*win*", "*${{*"}.Match(labels)
}
