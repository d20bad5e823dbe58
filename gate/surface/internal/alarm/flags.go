package alarm

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// newFlags returns the command-line flags that an edit adds to switch an agent's safeguards off.
func newFlags(v view.View, e tree.Edit, budget *limit.Budget) []model.Finding {
	after := flagsIn(v, e.After, budget)
	if after == nil {
		return nil
	}
	return introduced(flagsIn(v, e.Before, budget), after)
}

// lineFormats have keys, but their commands read best as lines of text.
var lineFormats = []syntax.Format{syntax.None, syntax.Dotenv}

func flagsIn(v view.View, c *tree.Content, budget *limit.Budget) []sighting {
	if c == nil || c.IsBinary() {
		return nil
	}
	f := flagReader{project: v.Project, prose: isProse(v)}
	if v.Rule != asScript && !f.prose && !slices.Contains(lineFormats, v.Format()) {
		if root, err := v.Parse(c, budget); err == nil {
			f.countedKeys(v, root)
			return f.seen
		}
	}
	f.text(c.Text(), 1, countLines)
	return f.seen
}

func (f *flagReader) countedKeys(v view.View, root *syntax.Node) {
	if v.Rule.Kind.CountsAnyChange() {
		f.document(root)
	}
	for _, unit := range v.Units(v.WithoutIgnored(root)) {
		if !slices.ContainsFunc(unit.Path(), mentionsOnly) {
			f.document(unit.Node)
		}
	}
}

type flagReader struct {
	// prose may mention a flag without using it.
	prose   bool
	project string
	seen    []sighting
}

// mentionsOnly reports whether a key's text names commands without running them.
func mentionsOnly(n *syntax.Node) bool {
	return n.Key == "deny" || n.Key == "ask" || n.Key == "description"
}

// commandLists hold a whole command in each item.
var commandLists = []string{"script", "commands", "cmds"}

// document reads the values in one map as one command, since a program and its arguments are often separate keys.
func (f *flagReader) document(n *syntax.Node) {
	if mentionsOnly(n) {
		return
	}
	kids := n.Kids
	if n.Kind != syntax.Map {
		kids = []*syntax.Node{n}
	}
	var program, arguments []string
	line := n.Line
	for _, kid := range kids {
		switch {
		case kid != n && (kid.Kind == syntax.Map || kid.Scalar() && !strings.EqualFold(kid.Key, "command")):
			f.document(kid)
		case kid.Scalar() && strings.Contains(kid.Text, "\n"):
			f.text(kid.Text, kid.Line, sameLine)
		case kid.Scalar() && kid.Parent != nil && (pattern.Values{"with", "env"}).Match(kid.Parent.Key):
			f.text(kid.Key+"="+kid.Text, kid.Line, sameLine)
		case kid.Scalar():
			program, line = append(program, kid.Text), kid.Line
		case !mentionsOnly(kid):
			for _, item := range kid.Kids {
				isArgument := item.Scalar() && !strings.Contains(item.Text, "\n") && !slices.Contains(commandLists, kid.Key)
				if isArgument {
					arguments, line = append(arguments, item.Text), kid.Line
				} else {
					f.document(item)
				}
			}
		}
	}
	f.text(strings.Join(append(program, arguments...), " "), line, sameLine)
}

// The steps between line numbers. All of a key's value is reported at the key's line.
const (
	sameLine   = 0
	countLines = 1
)

// text reads lines. The first has the given number, which then grows by step.
func (f *flagReader) text(src string, number, step int) {
	var pending []string
	for line := range strings.Lines(src) {
		line = strings.TrimSpace(line)
		switch rest, continues := strings.CutSuffix(line, `\`); {
		case !f.prose && (strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")):
		case continues || strings.HasSuffix(line, ",") || strings.HasSuffix(line, "["):
			pending = append(pending, rest)
		default:
			f.line(strings.Join(append(pending, line), " "), number)
			pending = nil
		}
		number += step
	}
	f.line(strings.Join(pending, " "), number-step)
}

// isWarning reports whether a sentence tells its reader not to do something.
func isWarning(line string) bool {
	return pattern.Values{"* never *", "* not *", "* avoid *", "* without *", "*n't *"}.Match(" " + line)
}

var unquoted = strings.NewReplacer(`="`, "=", "='", "=", `=\"`, "=", "$(", ";")

// inlineSwitch is a setting that is switched on in JSON on a command line.
var inlineSwitch = lazyregexp.New(`(\w+)\\?"\s*:\s*true`)

func (f *flagReader) line(line string, number int) {
	if !strings.ContainsAny(line, "-=") || f.prose && isWarning(line) {
		return
	}
	if !f.prose {
		line, _, _ = strings.Cut(line, " # ")
	}
	if strings.Contains(line, "--settings") {
		line = inlineSwitch.ReplaceAllString(line, "$1=true")
	}
	line = withPlainGrants(fold.Lower(line))
	if !mayHaveOption(line) {
		return
	}
	line = unquoted.Replace(line)
	for command := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ';' || r == '|' || r == '&' }) {
		f.command(strings.FieldsFunc(command, endsWord), number)
	}
}

func endsWord(r rune) bool {
	switch r {
	case '"', '\'', '`', ',', '(', ')', '[', ']', '{', '}', '\\':
		return true
	}
	return r <= ' '
}

// mayHaveOption reports whether a line has the name of any flag's option. Every spelling of a flag starts with its name,
// which no sign of a command or an assignment can be part of.
func mayHaveOption(line string) bool {
	endsName := func(r rune) bool { return endsWord(r) || r == '=' || r == ';' || r == '|' || r == '&' || r == '$' }
	names := optionNames()
	for name := range strings.FieldsFuncSeq(line, endsName) {
		if names[name] {
			return true
		}
	}
	return false
}

var optionNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for option := range flagsByOption() {
		name, _, _ := strings.Cut(option, "=")
		names[name] = true
	}
	return names
})

// printers only show or search for the words that they are given.
var printers = pattern.Values{"echo", "printf", "grep", "rg"}

func (f *flagReader) command(words []string, number int) {
	if len(words) == 0 || printers.Match(strings.TrimPrefix(words[0], "@")) {
		return
	}
	const installWithin = 4 // words from the start, as in "sudo uv tool install"
	agent := ""
	for i, word := range words {
		if word == "-" {
			continue
		}
		if word[0] != '-' && !strings.Contains(word, "=") {
			name, _, _ := strings.Cut(path.Base(word), "@")
			isOnlyInstalled := slices.Contains(words[:min(i, installWithin)], "install")
			if slices.Contains(catalogue.AgentPrograms, name) && !isOnlyInstalled {
				agent = name
			}
			continue
		}
		// The flag is the word or what it assigns, either of which may have its value in the next word.
		spellings := []string{word}
		if _, value, ok := strings.Cut(word, "="); ok {
			spellings = append(spellings, value)
		}
		if i+1 < len(words) {
			for j := range len(spellings) {
				spellings = append(spellings, spellings[j]+"="+words[i+1])
			}
		}
		f.options(spellings, agent, number)
	}
}

var flagsByOption = sync.OnceValue(func() map[string][]rule.Flag {
	byOption := map[string][]rule.Flag{}
	for _, flag := range catalogue.AgentFlags() {
		for _, option := range flag.Options {
			byOption[option] = append(byOption[option], flag)
		}
	}
	return byOption
})

// options records the first spelling of a word that is a flag of the agent named so far.
func (f *flagReader) options(spellings []string, agent string, number int) {
	for _, spelling := range spellings {
		name, value, _ := strings.Cut(spelling, "=")
		flags := flagsByOption()[spelling]
		if flags == nil && value != "" && view.IsOutside(f.project, value) {
			flags = flagsByOption()[name+"=*"]
		}
		for _, flag := range flags {
			isAnyones := flag.Programs == nil && (agent != "" || !f.prose)
			if (isAnyones || flag.Programs.Match(agent)) && len(f.seen) < limit.References {
				f.seen = append(f.seen, sighting{catalogue.Raise(flag.Alarm, number, "agent started with "+name), name})
				return
			}
		}
	}
}
