package change

import (
	"strings"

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
		spellAlike(append(shellScripts(before), shellScripts(after)...))
	}
	return before, after
}

// spellAlike gives the scripts that differ only in comments and layout the text of the first.
func spellAlike(scripts []*syntax.Node) {
	byText, byGist := map[string]string{}, map[gist.Gist]string{}
	for _, script := range scripts {
		if _, isKnown := byText[script.Text]; !isKnown {
			byText[script.Text] = script.Text
			if g, hasGist := gist.OfStep(script.Text); hasGist {
				if _, isKnown := byGist[g]; !isKnown {
					byGist[g] = script.Text
				}
				byText[script.Text] = byGist[g]
			}
		}
		script.Text = byText[script.Text]
	}
}

// shellScripts returns the scripts in a GitHub workflow or action that a POSIX shell is sure to run.
func shellScripts(root *syntax.Node) (scripts []*syntax.Node) {
	holders := []*syntax.Node{only(root, "runs")}
	if jobs := only(root, "jobs"); jobs != nil {
		holders = append(holders, jobs.Kids...)
	}
	workflowShell := root.Get("defaults", "run", "shell")
	for _, job := range holders {
		steps := only(job, "steps")
		if steps == nil {
			continue
		}
		isPOSIXByDefault := hasPOSIXRunner(job)
		for _, shell := range []*syntax.Node{workflowShell, job.Get("defaults", "run", "shell")} {
			if shell != nil {
				isPOSIXByDefault = isPOSIXShell(shell)
			}
		}
		for _, step := range steps.Kids {
			isPOSIX := isPOSIXByDefault
			if step.Get("shell") != nil {
				isPOSIX = isPOSIXShell(only(step, "shell"))
			}
			if script := only(step, "run"); isPOSIX && script != nil && script.Kind == syntax.String {
				scripts = append(scripts, script)
			}
		}
	}
	return scripts
}

// only returns the value of a key, unless the key is missing, given twice or in another letter case.
func only(n *syntax.Node, key string) (found *syntax.Node) {
	if n == nil || n.Kind != syntax.Map {
		return nil
	}
	for _, kid := range n.Kids {
		if !strings.EqualFold(kid.Key, key) {
			continue
		}
		if found != nil || kid.Key != key {
			return nil
		}
		found = kid
	}
	return found
}

func isPOSIXShell(setting *syntax.Node) bool {
	return setting != nil && pattern.Values{"bash", "sh", "bash -*{0}", "sh -*{0}"}.Match(setting.Text) && !strings.Contains(setting.Text, "$")
}

// hasPOSIXRunner reports whether a job's labels ask for Linux or macOS.
func hasPOSIXRunner(job *syntax.Node) bool {
	labels := strings.Join(only(job, "runs-on").Texts(), " ")
	return pattern.Values{"*ubuntu*", "*linux*", "*macos*"}.Match(labels) && !pattern.Values{"*win*", "*${{*"}.Match(labels)
}
