package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// decision is what an agent does when it wants a tool. A higher one is stricter.
type decision uint8

const (
	allow decision = iota + 1
	ask
	deny
)

var decisions = map[string]decision{"allow": allow, "ask": ask, "ask_user": ask, "deny": deny}

// toolRule is an entry in an agent's permissions.
type toolRule struct {
	toolUse
	decision decision
	line     int
}

// toolUse is a tool, and the commands or paths that a rule is limited to, if any.
type toolUse struct {
	// owner is the server or the subagent that the rule is for, if it isn't for the whole file.
	owner, tool, limit string
	isShell            bool
}

func (d *document) addTool(key *syntax.Node, use toolUse, decided decision, line int) {
	const ownerDepth = 2 // as in mcpServers.NAME
	if len(key.Path()) > ownerDepth && !isPipeline(d.Rule) {
		use.owner = view.KeyName(key, ownerDepth)
	}
	use.isShell = use.isShell || catalogue.ShellTools.Match(use.tool)
	use.limit = strings.TrimSpace(use.limit)
	if command, isPrefix := strings.CutSuffix(use.limit, ":*"); isPrefix && use.isShell {
		use.limit = command + " *"
	}
	if strings.Trim(use.limit, "* ") == "" {
		use.limit = ""
	}
	d.tools = append(d.tools, toolRule{use, decided, line})
}

// listedTool is one of several in a text, as in "Read, Bash(npm test)".
var listedTool = lazyregexp.New(`([^\s,"'\\\[\]()]+)(?:\(([^)]*)\))?`)

func (d *document) addTools(key *syntax.Node, decided decision) {
	if key.Kind == syntax.String {
		d.addListedTools(key, key.Text, decided, key.Line)
		return
	}
	for _, n := range namesIn(key, rule.Condition{}) {
		tool, limited, _ := strings.Cut(strings.TrimSpace(n.text), "(")
		d.addTool(key, toolUse{tool: tool, limit: strings.TrimSuffix(limited, ")")}, decided, n.node.Line)
	}
}

func (d *document) addListedTools(key *syntax.Node, list string, decided decision, line int) {
	list, _, _ = strings.Cut(list, "${{") // the rest is computed
	for _, parts := range listedTool.FindAllStringSubmatch(list, -1) {
		d.addTool(key, toolUse{tool: parts[1], limit: parts[2]}, decided, line)
	}
}

// allowingOption is an option with its list of tools, which ends at the next option or at a comment.
var allowingOption = lazyregexp.New(`--allowed-?[tT]ools[= ]+((?:\([^)]*\)|[^-(#]|\b-)*)`)

func (d *document) addAgentOptions(key *syntax.Node) {
	lines := lineCounter{value: key}
	for _, at := range allowingOption.FindAllStringSubmatchIndex(key.Text, -1) {
		start, list := at[0], key.Text[at[2]:at[3]]
		if !isInComment(key.Text, start) {
			d.addListedTools(key, list, allow, lines.at(start))
		}
	}
}

// addCommands takes the key for the tool's name. In a table, a command that is switched off needs approval.
func (d *document) addCommands(key *syntax.Node, decided decision) {
	add := func(n name, decided decision) {
		d.addTool(key, toolUse{tool: key.Key, limit: n.text, isShell: true}, decided, n.node.Line)
	}
	for _, n := range namesIn(key, rule.Condition{}) {
		add(n, decided)
	}
	for _, n := range keysOf(key) {
		if off.Match(n.node.Text) {
			add(n, ask)
		}
	}
}

// addDecisions reads {TOOL: DECISION}, {TOOL: {LIMIT: DECISION}} and {toolName: TOOL, commandPrefix: LIMIT, decision: DECISION}.
func (d *document) addDecisions(key *syntax.Node) {
	add := func(tool, limited string, value *syntax.Node) {
		if decided := decisions[strings.ToLower(textOf(value))]; decided != 0 {
			d.addTool(key, toolUse{tool: tool, limit: limited}, decided, value.Line)
		}
	}
	for _, table := range view.Items(key) {
		if value := table.Get("decision"); value != nil {
			tool := cmp.Or(strings.Join(table.Get("toolName").Texts(), "+"), textOf(table.Get("mcpName")), "*")
			limits := cmp.Or(table.Get("commandPrefix"), table.Get("commandRegex"), table.Get("argsPattern"), &syntax.Node{})
			for _, limited := range limits.Texts() {
				add(tool, limited, value)
			}
			continue
		}
		for _, tool := range entriesOf(table) {
			add(tool.Key, "", tool)
			for _, limited := range entriesOf(tool) {
				add(tool.Key, limited.Key, limited)
			}
		}
	}
}

// name is the tool, with the program or the path that it is limited to.
func (u toolUse) name() string {
	tool, limited := view.SafeName(u.tool), u.limit
	if u.isShell {
		words := slices.DeleteFunc(strings.Fields(limited), func(word string) bool { return strings.Contains(word, "=") })
		limited = ""
		// After an assignment, a word may be the rest of its value.
		if len(words) > 0 && strings.HasPrefix(u.limit, words[0]) {
			limited = strings.Trim(words[0], "*")
		}
	}
	if tool == "" || u.limit == "" {
		return tool
	}
	return tool + "(" + cmp.Or(pathName(limited), "…") + ")"
}

// includes reports whether everything that another use matches is matched by this one.
func (u toolUse) includes(other toolUse) bool {
	isServer := strings.HasPrefix(other.tool, u.tool+"__") // as mcp__docs is for mcp__docs__search
	switch {
	case u.owner != "" && u.owner != other.owner:
		return false
	case !isServer && !pattern.Wild(u.tool, other.tool):
		return false
	case u.limit == "":
		return true
	}
	return other.limit != "" && (pattern.Wild(u.limit, other.limit) || u.limit == other.limit+" *")
}

// uncovered returns the rules that none of the others includes with a decision that is strict enough.
func uncovered(rules, others []toolRule, isEnough func(own, other decision) bool, budget *limit.Budget) (rest []toolRule) {
	same := map[toolUse]decision{}
	for _, other := range others {
		same[other.toolUse] = other.decision
	}
	for _, r := range rules {
		covers := func(other toolRule) bool {
			budget.Spend(1 + (len(r.tool)*len(other.tool)+len(r.limit)*len(other.limit))/comparedPerStep)
			return budget.Left() >= 0 && isEnough(r.decision, other.decision) && other.includes(r.toolUse)
		}
		if same[r.toolUse] != r.decision && (budget.Left() < 0 || !slices.ContainsFunc(others, covers)) {
			rest = append(rest, r)
		}
	}
	return rest
}

// comparedPerStep is how many pairs of bytes may be matched for one step of work.
const comparedPerStep = 1024

func (r toolRule) act(kind model.EffectKind) model.Act {
	return model.Act{Kind: kind, Subject: r.name(), Identity: r.tool + "(" + r.limit, Line: r.line, IsCheck: kind == model.RemovesCheck}
}

// compareTools finds the uses that are newly allowed, and those that are no longer refused as firmly.
func (a *Acts) compareTools(before, after *document, budget *limit.Budget) {
	isEnough := func(own, other decision) bool { return own == other || own == ask && other == deny }
	acts := func(rules, others []toolRule) (acts []model.Act) {
		for _, r := range uncovered(rules, others, isEnough, budget) {
			if r.decision == allow {
				acts = append(acts, r.act(model.MorePermission))
			} else if after.keepsRestrictions() {
				acts = append(acts, r.act(model.RemovesCheck))
			}
		}
		return acts
	}
	a.Before = append(a.Before, acts(before.tools, after.tools)...)
	a.After = append(a.After, acts(after.tools, before.tools)...)
}
