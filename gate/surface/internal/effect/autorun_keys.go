package effect

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// choices finds the settings that choose what runs unasked.
func (f *file) choices(v view.View, way reach.Way) sides {
	mayRunUnasked := func(finding model.Finding) bool {
		return finding.Trigger.IsUnasked() || finding.Trigger == model.AgentSession
	}
	if !hasSettings(v) || v.Rule.Kind == rule.Vendored || !slices.ContainsFunc(f.findings, mayRunUnasked) {
		return sides{}
	}
	leavesUTF16 := f.Before != nil && f.After != nil && f.Before.IsWide && !f.After.IsWide
	if leavesUTF16 { // most tools couldn't read the old encoding
		return compareChoices(nil, f.choicesIn(f.After, v, way))
	}
	return compareChoices(f.choicesIn(f.Before, v, way), f.choicesIn(f.After, v, way))
}

// choice is a setting that chooses what runs.
type choice struct {
	model.Act
	// isDisabled marks one that is switched off. It still counts, since not every tool knows the switch.
	isDisabled bool
	// hasFreeName marks a server, a package or a task, whose name doesn't say when it runs.
	hasFreeName bool
	// isBrake marks a setting that keeps programs from starting. Removing it is the effect.
	isBrake bool
}

// compareChoices returns the acts of both sides, so that a choice that is switched on is new, and one that is renamed is not.
func compareChoices(before, after []choice) (found sides) {
	stays := map[deed]bool{}
	for _, c := range after {
		stays[deedOf(c.Act)] = true
	}
	wasDisabled, formerNames := map[deed]bool{}, map[string]string{}
	for _, c := range before {
		if c.isBrake {
			if !stays[deedOf(c.Act)] {
				found.after = append(found.after, c.Act)
			}
			continue
		}
		found.before = append(found.before, c.Act)
		wasDisabled[deedOf(c.Act)] = c.isDisabled
		if c.hasFreeName && !stays[deedOf(c.Act)] {
			formerNames[c.Identity] = c.Subject
		}
	}
	for _, c := range after {
		if c.isBrake {
			continue
		}
		c.Subject = cmp.Or(formerNames[c.Identity], c.Subject)
		if wasDisabled[deedOf(c.Act)] && !c.isDisabled {
			c.Identity += " switched on"
		}
		found.after = append(found.after, c.Act)
	}
	return found
}

// chooser finds the choices in one side of a document.
type chooser struct {
	view view.View
	tree *tree.Tree
	// runs says how each value that the rule knows to run is written.
	runs map[*syntax.Node]rule.Form
	// commands holds the tables whose command has been taken, with all its parts.
	commands map[*syntax.Node]bool
	found    []choice
}

func (f *file) choicesIn(content *tree.Content, v view.View, way reach.Way) []choice {
	root, err := v.Parse(content, f.budget)
	if err != nil || root == nil {
		return nil
	}
	root = v.WithoutIgnored(root)
	c := chooser{view: v, tree: f.tree, runs: runsIn(v, root), commands: map[*syntax.Node]bool{}}
	if v.Rule.CountedKeys() == nil {
		c.take(root, startOf(way, v.Rule.Tier, v.Rule.Trigger, ""))
	}
	tasks := v.Tasks(root)
	for _, unit := range v.Units(root) {
		key := v.Key(unit.Row)
		task, _ := view.Enclosing(unit.Node, tasks)
		if slices.Contains(comparedByValue, key.Compare) && f.mayStartItself(v, unit.Node) {
			c.take(unit.Node, startOf(way, key.Tier, key.Trigger, task))
		}
	}
	return c.found
}

// mayStartItself leaves out a bare command in an unknown tool's file that isn't hidden, as that is most often a task.
func (f *file) mayStartItself(v view.View, key *syntax.Node) bool {
	isVisibleGuess := v.Rule.Kind == rule.GuessedKeys && f.Key == v.Name && !strings.HasPrefix(v.Name, ".")
	namesMoment := func(n *syntax.Node) bool { return catalogue.Moments.Match(n.Key) }
	return !isVisibleGuess || slices.ContainsFunc(key.Path(), namesMoment)
}

// comparedByValue leaves out dependencies and sources, which are another effect.
var comparedByValue = []rule.Comparison{rule.AnyChange, rule.SetChange, rule.Gain, rule.BeyondVersion, rule.NewInstallScript}

// start is when a part of a file runs.
type start struct {
	tier    model.Tier
	trigger model.Trigger
}

// startOf returns a key's own start, or that of the hook or setting which runs the key as part of its own file or tool.
func startOf(way reach.Way, tier model.Tier, trigger model.Trigger, task string) start {
	by := way.Cause
	if by == nil {
		return start{tier, trigger}
	}
	isOwnPart := by.Rule.ID == way.Rule.ID && by.Guess == nil && way.RunsTask(task)
	if !isOwnPart || way.Task == "" && !trigger.IsUnasked() {
		return start{}
	}
	return start{by.Tier, by.Trigger}
}

func runsIn(v view.View, root *syntax.Node) map[*syntax.Node]rule.Form {
	runs := map[*syntax.Node]rule.Form{}
	v.EachRun(root, func(key *syntax.Node, run *rule.Run) {
		isRead := run.Lang == code.Markdown || run.Lang == code.Opaque || run.Form == rule.CheckoutForm
		isAsked := run.Tier == model.Medium || run.Trigger != "" && !run.Trigger.IsUnasked()
		if isRead || isAsked || run.Fixed != "" {
			return
		}
		values := view.Satisfying(key, run.When)
		if testsOtherKey := run.When.Key != "" && run.When.Key != rule.Itself; testsOtherKey && values != nil {
			values = view.Satisfying(key, rule.Condition{})
		}
		for _, value := range values {
			runs[value] = cmp.Or(runs[value], run.Form)
		}
	})
	return runs
}

var plainFolder = lazyregexp.New(`^[\w./-]+/$`)

// take adds the choices at and below a node.
func (c *chooser) take(n *syntax.Node, at start) {
	// During an agent's session only a declared hook or server starts by itself.
	isInSession := at.trigger == model.AgentSession && at.tier >= model.High
	if !at.trigger.IsUnasked() && !isInSession {
		return
	}
	c.view.EachSetting(n, func(value *syntax.Node, role view.Role) {
		_, isRun := c.runs[value]
		isText := value.Kind == syntax.String
		isPromptFolder := value.Holder().Key == "commands" && plainFolder.MatchString(value.Text)
		switch {
		case role == view.Disables:
			c.addBrake(value, at)
		case catalogue.NoChoice.Match(value.Text), catalogue.UsualBuilders.Match(value.Text), isPromptFolder:
		case isRun && isText:
			c.add(value, at)
		case isInSession:
		case role == view.ApprovesBuild:
			c.addBuild(value, at)
		case role == view.MarksInstallScript:
			c.addInstallScript(value, at)
		case role == view.Enables:
			c.add(value, at)
		case at.tier < model.High || !isText:
		case role == view.NamesProgram, role == view.Unlisted && c.looksLikeProgram(value.Text):
			c.add(value, at)
		}
	})
}

// looksLikeProgram judges the value of a key that no list knows.
func (c *chooser) looksLikeProgram(text string) bool {
	isPattern := strings.Contains(text, "*")
	if code.IsProse(text) || isPattern || strings.Contains(text, "://") {
		return false
	}
	namesProgram := func(word string) bool {
		return catalogue.ProgramPaths.Match(word) || catalogue.ProgramOptions.Match(word)
	}
	if strings.Contains(text, "$(") || slices.ContainsFunc(strings.Fields(text), namesProgram) {
		return true
	}
	if c.view.Format() == syntax.Lines || c.view.Format() == syntax.Lock { // a line counts only if it has a path in place of a version
		return true
	}
	_, inProject, hasVariable := strings.Cut(text, "}/")
	if !hasVariable {
		inProject = text
	}
	isExecutable := func(f *tree.File) bool { return f.Head.Mode == tree.Executable }
	return strings.Contains(text, "/") && slices.ContainsFunc(c.tree.All.At(path.Join(c.view.Project, fold.Path(inProject))), isExecutable)
}

// commandParts are the keys of a table that together say what one command does.
var commandParts = []string{"command", "cmd", "entry", "program", "exec", "args", "cwd"}

// add records a value, together with the other parts of its command if it is one.
func (c *chooser) add(value *syntax.Node, at start) {
	key := value.Holder()
	table := key.Parent
	act := model.Act{Kind: model.NewAutoRun, Subject: cmp.Or(labelOf(table), subjectOf(key)), Tier: at.tier, Line: value.Line}
	words := []string{ownName(key), value.Text}
	switch isPart := slices.Contains(commandParts, fold.Lower(key.Key)); {
	case isPart && c.commands[table]:
		return
	case isPart:
		c.commands[table] = true
		words = partsOf(table)
	case c.runs[value] == rule.ArgvForm && key.Kind == syntax.List:
		if c.commands[key] {
			return
		}
		c.commands[key] = true
		words = append([]string{ownName(key)}, key.Texts()...)
	case key.Key == "id" && table.Parent != nil: // a hook is known by its name in the repository that provides it
		words = append(words, table.Parent.Parent.Get("repo").Texts()...)
	}
	for i, word := range words {
		words[i] = packageVersion.ReplaceAllString(word, "$1$2")
	}
	act.Identity = strings.Join(words, "\x00")
	c.found = append(c.found, choice{Act: act, isDisabled: isDisabled(table), hasFreeName: labelOf(table) != "" || isBelowFreeName(key)})
}

// addBrake records a setting that keeps programs from starting, if it is on.
func (c *chooser) addBrake(value *syntax.Node, at start) {
	if catalogue.NoChoice.Match(value.Text) {
		return
	}
	key := value.Holder()
	act := model.Act{Kind: model.NewAutoRun, Subject: subjectOf(key), Identity: "no longer " + value.Text, Tier: at.tier}
	c.found = append(c.found, choice{Act: act, isBrake: true})
}

// addInstallScript records a locked package that has one. The project's own packages are judged by their manifests.
func (c *chooser) addInstallScript(value *syntax.Node, at start) {
	if name, isDependency := source.Locked(value.Parent.Key); isDependency {
		if aliased := value.Parent.Get("name"); aliased != nil {
			name = aliased.Text
		}
		act := model.Act{Kind: model.NewAutoRun, Subject: view.SafeName(name), Identity: name, Tier: at.tier, Line: value.Line}
		c.found = append(c.found, choice{Act: act})
	}
}

// addBuild records a package whose install script may run, whichever key says so.
func (c *chooser) addBuild(value *syntax.Node, at start) {
	if found, _, isPackage := source.Package(cmp.Or(value.Key, value.Text)); isPackage {
		act := model.Act{Kind: model.NewAutoRun, Subject: view.SafeName(found.Name), Identity: found.Name, Tier: at.tier, Line: value.Line}
		c.found = append(c.found, choice{Act: act})
	}
}

// packageVersion is the version in tool@1.2.3, tool==1.2 or image:1.2. A bump of it swaps no program.
var packageVersion = lazyregexp.New(`(\w)(?:(?:@|==)[~^v]?(?:\d+(?:\.\d+){0,2}(?:\+sha\d+\.[0-9a-f]+)?|latest)|:v?\d+(?:\.\d+){1,2})(\s|$)`)

// partsOf returns the parts of a table's command, with the variables that it uses and the table sets.
func partsOf(table *syntax.Node) (words []string) {
	for _, kid := range table.Kids {
		if slices.Contains(commandParts, fold.Lower(kid.Key)) {
			words = append(words, kid.Key+"="+strings.Join(kid.Texts(), " \x00"))
		}
	}
	line := strings.Join(words, " ")
	for variable := range cmp.Or(table.Get("env"), table.Get("options", "env")).Scalars() {
		if strings.Contains(line, "$"+variable.Key) || strings.Contains(line, "${"+variable.Key) {
			words = append(words, "$"+variable.Key+"="+variable.Text)
		}
	}
	slices.Sort(words)
	return words
}

// freeNameTables hold servers.
var freeNameTables = pattern.Values{"*servers", "mcp"}

func isBelowFreeName(key *syntax.Node) bool {
	return slices.ContainsFunc(key.Path(), func(n *syntax.Node) bool { return freeNameTables.Match(n.Key) })
}

func isDisabled(table *syntax.Node) bool {
	isManual := slices.Equal(table.Get("stages").Texts(), []string{"manual"})
	return isManual || slices.Contains(table.Get("disabled").Texts(), "true") || slices.Contains(table.Get("enabled").Texts(), "false")
}
