package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// checkoutCommands put a revision into the working tree.
var checkoutCommands = pattern.Values{"checkout", "switch", "merge", "pull", "reset", "rebase", "cherry-pick", "worktree", "clone"}

// findUntrustedCode looks for a checkout of a pull request's code, by an action or by a command.
func (p *pipeline) findUntrustedCode(at handover, env variables) {
	if strings.Contains(at.step.action, "checkout") {
		for _, key := range []string{"ref", "repository"} {
			input := at.step.node.Get("with", key)
			if code := env.taintOfText(textOf(input)).code; code != "" {
				p.hand(pullCode, handover{job: at.job, step: at.step, subject: code}, input.Line)
				break
			}
		}
	}
	script := at.step.node.Get("run")
	lines, offset := lineCounter{value: script}, 0
	git := checkouts{env: env}
	for line := range strings.Lines(textOf(script)) {
		if code := git.read(line); code != "" {
			p.hand(pullCode, handover{job: at.job, step: at.step, subject: code}, lines.at(offset))
		}
		offset += len(line)
	}
}

// checkouts follows the git commands of one script.
type checkouts struct {
	env variables
	// fetched is the pull request's code that an earlier command fetched, and branches are the names that it has since.
	fetched  string
	branches []string
}

// read returns the pull request's code that a line checks out, or "".
func (c *checkouts) read(line string) string {
	if strings.HasPrefix(strings.TrimSpace(line), "#") {
		return ""
	}
	for command := range strings.FieldsFuncSeq(c.withCodeNamed(line), func(r rune) bool { return strings.ContainsRune(";&|", r) }) {
		words := strings.Fields(withoutQuotes.Replace(command))
		switch {
		case len(words) < 3:
		case slices.Equal(words[:3], []string{"gh", "pr", "checkout"}):
			return pullRef
		case words[0] == "git" && words[1] == "fetch" && c.codeIn(words) != "":
			_, branch, _ := strings.Cut(words[len(words)-1], ":")
			c.fetched, c.branches = c.codeIn(words), []string{"FETCH_HEAD", branch}
		case words[0] == "git" && checkoutCommands.Match(words[1]) && c.codeIn(words) != "":
			return c.codeIn(words)
		}
	}
	return ""
}

// codeMark stands around the name of a pull request's code in a command. No script holds it.
const codeMark = "\x00"

// withCodeNamed replaces each expression and variable with one word, which names the pull request's code if it holds that.
func (c *checkouts) withCodeNamed(line string) string {
	word := func(t taint) string {
		if t.code == "" {
			return "_"
		}
		return codeMark + t.code + codeMark
	}
	var out strings.Builder
	end := 0
	for e := range expression.In(line) {
		out.WriteString(line[end:e.Start] + word(c.env.taintOfText(line[e.Start:e.End])))
		end = e.End
	}
	return shellVariable.ReplaceAllStringFunc(out.String()+line[end:], func(variable string) string {
		return word(c.env.named(strings.Trim(variable, "${}")))
	})
}

var shellVariable = lazyregexp.New(`\$\w+|\$\{\w+\}`)

func (c *checkouts) codeIn(words []string) (code string) {
	for _, word := range words {
		_, marked, _ := strings.Cut(word, codeMark)
		marked, _, _ = strings.Cut(marked, codeMark)
		code = cmp.Or(code, marked, c.env.taintOfText(word).code)
		if slices.Contains(c.branches, word) {
			code = cmp.Or(code, c.fetched)
		}
	}
	return code
}

var withoutQuotes = strings.NewReplacer(`"`, "", "'", "")
