package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// This file picks the language of a command in a document.

var (
	powerShellKeys = pattern.Values{"pwsh", "powershell", "ps"}
	// powerShellTasks are those of Azure Pipelines whose script is PowerShell.
	powerShellTasks = pattern.Values{"*powershell*@*"}
	// What a POSIX shell would make nothing of.
	powerShellSigns = signs{
		words: []string{"$env:", "${env:", "$psscriptroot", "import-module", "join-path", "-location", "invoke-expression", "invoke-command",
			"start-process", "-childitem", "get-item", "copy-item", "get-content"},
		starts: pattern.Values{"& *", "$* = *"},
	}
	cmdSigns = signs{
		words:  []string{"%~dp0"},
		starts: pattern.Values{"call *", "cd /d *", "if exist *", "if not exist *", `.\*`, "@call *", "*& call *", `*& .\*`},
	}
	cmdVariable = lazyregexp.New(`%\w\w+%`)
)

// signs show a command's language: words anywhere in it, and the ways in which a line may start.
type signs struct {
	words  []string
	starts pattern.Values
}

// areIn takes a command in lower case.
func (s signs) areIn(command string) bool {
	for line := range strings.Lines(command) {
		if s.starts.Match(strings.TrimSpace(line)) {
			return true
		}
	}
	return slices.ContainsFunc(s.words, func(word string) bool { return strings.Contains(command, word) })
}

// shellChoice is what a document says about the language of one command.
type shellChoice struct {
	// only is set if the language is certain. Otherwise it may be a POSIX shell, and any other that the command has signs of.
	only                      code.Lang
	mayBePowerShell, mayBeCmd bool
}

// shellChoiceOf takes a command's key.
func (d *document) shellChoiceOf(holder *syntax.Node) shellChoice {
	if d.journal != nil && isScriptInput(holder) {
		return shellChoice{only: code.JavaScript}
	}
	langs, isChosen := d.statedLanguages(holder)
	if isChosen && d.obeysStatedShell(holder) {
		return shellChoice{only: langs[0]}
	}
	// Elsewhere a key such as "shell" or "ps" may be only the name of a task.
	return shellChoice{mayBePowerShell: slices.Contains(langs, code.PowerShell), mayBeCmd: slices.Contains(langs, code.Cmd)}
}

// languagesOf returns the languages that a command may be in.
func (c shellChoice) languagesOf(command string) []code.Lang {
	if c.only != code.Unknown {
		return []code.Lang{c.only}
	}
	langs := []code.Lang{code.Shell}
	lower := fold.Lower(command)
	if c.mayBePowerShell || powerShellSigns.areIn(lower) {
		langs = append(langs, code.PowerShell)
	}
	if c.mayBeCmd || cmdSigns.areIn(lower) || strings.Contains(command, "%") && cmdVariable.MatchString(command) {
		langs = append(langs, code.Cmd)
	}
	return langs
}

// obeysStatedShell reports whether a command is a step whose tool is known to use the shell that the document states.
func (d *document) obeysStatedShell(holder *syntax.Node) bool {
	step := holder.Parent
	if step == nil {
		return false
	}
	list := step.Parent
	if d.view.Rule.ID != catalogue.Pipeline {
		return holder.Key == "run" && list != nil && list.Key == "steps"
	}
	isNamedForShell := powerShellKeys.Match(holder.Key) || holder.Key == "bash"
	isTaskInput := step.Key == "inputs" && d.scopeOf(list).shell == code.PowerShell
	return isNamedForShell || isTaskInput
}

// statedLanguages returns those that the command's key or the maps around it name, and whether there is just one choice.
func (d *document) statedLanguages(holder *syntax.Node) (langs []code.Lang, isChosen bool) {
	switch key := fold.Lower(holder.Key); {
	case powerShellKeys.Match(key):
		return []code.Lang{code.PowerShell}, true
	case key == "bat", key == "cmd" && d.view.Rule.ID == catalogue.Pipeline:
		return []code.Lang{code.Cmd}, true
	case key == "sh", key == "bash":
		return []code.Lang{code.Shell}, true
	}
	for n := holder.Parent; n != nil; n = n.Parent {
		s := d.scopeOf(n)
		d.steps++
		switch {
		case s.shell != code.Unknown:
			return []code.Lang{s.shell}, true
		case s.isShellUnknown:
			return []code.Lang{code.PowerShell, code.Cmd}, false
		case langs == nil:
			langs = s.runnerShells
		}
	}
	return langs, len(langs) == 1
}

// shells is what a map says about the language of the commands in it and below it.
type shells struct {
	shell          code.Lang
	isShellUnknown bool
	// runnerShells are those of the machines that the commands may run on.
	runnerShells []code.Lang
}

func shellsOf(n *syntax.Node) (s shells) {
	for _, key := range [][]string{{"defaults", "run", "shell"}, {"options", "shell", "executable"}, {"shell"}} {
		if setting := n.Get(key...); setting != nil && setting.Scalar() {
			s.shell = shellNamed(setting.Text)
			isWorkflowSetting := strings.Contains(setting.Text, "${{") || strings.Contains(setting.Text, "{0}")
			s.isShellUnknown = s.shell == code.Unknown && isWorkflowSetting
		}
	}
	if slices.ContainsFunc(n.Get("task").Texts(), powerShellTasks.Match) {
		s.shell = code.PowerShell
	}
	runner := n.Get("runs-on")
	isComputed := mentions(runner, "${{")
	switch {
	case mentions(runner, "windows") && !isComputed:
		s.runnerShells = []code.Lang{code.PowerShell}
	case isComputed && (mentions(runner, "windows") || mentions(n.Get("strategy"), "windows")):
		s.runnerShells = []code.Lang{code.Shell, code.PowerShell}
	case strings.EqualFold(n.Key, "windows") && n.Get("command") != nil:
		s.runnerShells = []code.Lang{code.Shell, code.PowerShell, code.Cmd}
	case mentions(n.Get("pool"), "windows"), mentions(n.Get("image"), "visual studio"):
		s.runnerShells = []code.Lang{code.Shell, code.Cmd}
	}
	return s
}

func mentions(n *syntax.Node, word string) bool {
	for value := range n.Scalars() {
		if strings.Contains(fold.Lower(value.Text), word) {
			return true
		}
	}
	return false
}

// shellNamed returns the language that a setting such as "python -u {0}" chooses.
func shellNamed(setting string) code.Lang {
	program, _, _ := strings.Cut(fold.Lower(strings.ReplaceAll(setting, `\`, "/")), " ")
	switch strings.TrimRight(strings.TrimSuffix(path.Base(program), ".exe"), "0123456789.") {
	case "pwsh", "powershell":
		return code.PowerShell
	case "cmd":
		if strings.Contains(setting, "bash") { // it only starts another shell
			return code.Unknown
		}
		return code.Cmd
	case "sh", "bash", "zsh", "msys":
		return code.Shell
	case "python":
		return code.Python
	case "node":
		return code.JavaScript
	case "ruby":
		return code.Ruby
	case "perl":
		return code.Perl
	}
	return code.Unknown
}
