package code

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// makefile reads the statements of Make and Automake. Conditions aren't decided: every branch counts.
type makefile struct {
	*Reader
	// definitions hold the texts that each variable may have, not yet expanded.
	definitions map[string][]text
	definedAt   map[string]int
	exported    map[string]bool
	exportsAll  bool
	rules       []*makeRule
	// open is the rule that the next line of a recipe belongs to.
	open         *makeRule
	conditionals int

	// bound are the variables of the current recipe, call or loop, and expanding those whose definitions are being expanded.
	bound     Variables
	expanding map[string]bool
	nesting   int
	// flags are the values of the compiler's options, until a variable changes.
	flags Variables
	// printed is what each $(shell) gave.
	printed map[taskCommand][]text
	// macros are the values of those that a frugal reading has expanded, and evaluated the texts that $(eval) has read.
	macros    map[string]text
	evaluated map[text]bool
}

type taskCommand struct {
	task    string
	command text
}

type makeRule struct {
	targets, needs []text
	line           int
	recipe         []passage
	// variables hold only for these targets.
	variables Variables
}

var (
	// Autoconf fills in @NAME@, and switches a line off with @NAME_FALSE@.
	configureSwitch   = lazyregexp.New(`@\w+_(TRUE|FALSE)@`)
	configureVariable = lazyregexp.New(`@([A-Za-z_]\w*)@`)
	assignmentStart   = lazyregexp.New(`^((?:(?:export|override|private)\s+)*)((?:[^\s:=#$]|\$[({][^\s=]*?[)}])+?)\s*(:{1,3}=|[+?!]?=)$`)
	bracedVariable    = lazyregexp.New(`\$\{\w+\}`)
	makeReference     = lazyregexp.New(`\$[({](?:call\s+)?([\w.-]+)`)
)

func (r *Reader) makefile(src text) {
	m := &makefile{
		Reader: r, definitions: map[string][]text{}, definedAt: map[string]int{}, exported: map[string]bool{},
		bound: Variables{}, flags: Variables{}, expanding: map[string]bool{}, printed: map[taskCommand][]text{},
		macros: map[string]text{}, evaluated: map[text]bool{},
	}
	src = src.apply(configured)
	m.statements(passages(src))
	m.readVariables(src)
	m.readRules()
	for name, definitions := range m.definitions {
		if m.exported[name] { // a make in another directory gets it too
			definitions = union(definitions, convert(definitions, fromThisFile)...)
		}
		r.vars[makeKey(name)] = definitions
	}
}

// configured returns a makefile with every line switched on, and with a variable for each value that Autoconf fills in.
func configured(src string) string {
	if strings.Contains(src, "_TRUE@") || strings.Contains(src, "_FALSE@") {
		src = configureSwitch.ReplaceAllString(src, "")
	}
	if strings.Count(src, "@") > 1 {
		src = configureVariable.ReplaceAllString(src, "$$($1)")
	}
	return src
}

// makeKey is the name under which other makefiles find a definition. No script sees it.
func makeKey(name string) string { return "$(" + name + ")" }

// fromThisFile returns a value for another file, which may have been started elsewhere.
func fromThisFile(value text) text {
	return value.replace(literal("$(CURDIR)"), here).replace(started, here)
}

func (m *makefile) statements(lines []passage) {
	for len(lines) > 0 && !m.spend(1) {
		line := lines[0]
		lines = lines[1:]
		if command, isRecipe := line.text.cutPrefix(m.recipePrefix()); isRecipe && m.open != nil {
			m.open.recipe = append(m.open.recipe, passage{command, line.first, line.last})
			continue
		}
		m.StartAt(line.first)
		m.spend(line.text.size() / 16)
		statement := strings.TrimLeftFunc(withoutMakeComment(line.joined()), unicode.IsSpace) // a value keeps the spaces after it
		words := strings.Fields(statement)
		if name, isDefinition := definedName(words); isDefinition {
			lines = m.define(name, lines)
		} else if len(words) > 0 {
			m.statement(words[0], statement, line)
		}
	}
}

func (m *makefile) recipePrefix() text {
	if own := m.definitions[".RECIPEPREFIX"]; len(own) > 0 && len(own[0].fields()) > 0 {
		prefix, _ := own[0].first()
		return prefix
	}
	return literal("\t")
}

// definedName returns the variable that the words of a "define" statement name.
func definedName(words []string) (name string, isDefinition bool) {
	if len(words) > 0 && (words[0] == "export" || words[0] == "override") {
		words = words[1:]
	}
	if len(words) < 2 || words[0] != "define" {
		return "", false
	}
	return strings.TrimRight(words[1], ":+?="), true
}

// withoutMakeComment cuts a line at the first # that isn't escaped or inside a reference.
func withoutMakeComment(line string) string {
	for from := 0; ; {
		i := indexOutside(line[from:], '#')
		if i < 0 {
			return line
		}
		hash := from + i
		if hash == 0 || line[hash-1] != '\\' {
			return line[:hash]
		}
		from = hash + 1
	}
}

// define records a variable of several lines, and returns the lines after it.
func (m *makefile) define(name string, lines []passage) []passage {
	end := slices.IndexFunc(lines, func(p passage) bool { return strings.HasPrefix(strings.TrimSpace(p.text.source()), "endef") })
	if end < 0 {
		end = len(lines)
	}
	m.set(name, join(convert(lines[:end], func(p passage) text { return p.text }), "\n"))
	return lines[min(end+1, len(lines)):]
}

// makeAssignment is a statement such as "export NAME += VALUE".
type makeAssignment struct{ modifiers, name, operator, value string }

func parseMakeAssignment(statement string) (a makeAssignment, ok bool) {
	start, value, hasSign := strings.Cut(statement, "=")
	if !hasSign {
		return a, false
	}
	parts := assignmentStart.FindStringSubmatch(start + "=")
	if parts == nil {
		return a, false
	}
	return makeAssignment{modifiers: parts[1], name: parts[2], operator: parts[3], value: strings.TrimLeft(value, " \t\f\r")}, true
}

func (m *makefile) statement(verb, statement string, line passage) {
	if a, isAssignment := parseMakeAssignment(statement); isAssignment {
		name := m.expanded(a.name)[0].source()
		m.exported[name] = m.exported[name] || strings.Contains(a.modifiers, "export")
		m.assignment(name, a.operator, fragment(a.value))
		if m.conditionals == 0 {
			m.open = nil
		}
		return
	}
	verb, _, _ = strings.Cut(verb, "(")
	rest := strings.TrimSpace(statement[len(verb):])
	switch verb {
	case "if", "ifeq", "ifneq", "ifdef", "ifndef":
		m.conditionals++
		m.expanded(rest)
	case "else", "vpath", "unexport", "undefine":
		m.expanded(rest)
	case "endif":
		m.conditionals = max(0, m.conditionals-1)
	case "export", ".EXPORT_ALL_VARIABLES:":
		m.exportsAll = m.exportsAll || rest == ""
		for _, name := range m.wordsOf(rest) {
			m.exported[name.source()] = true
		}
	case "include", "-include", "sinclude":
		for _, file := range m.wordsOf(rest) {
			m.alternatives(func() { m.include(underMake, m.expand(file)) })
		}
	default:
		m.rule(statement, line)
	}
}

func (m *makefile) assignment(name, operator string, value text) {
	old := m.definitions[name]
	if old == nil && (operator == "?=" || operator == "+=") {
		old = m.outerDefinitions(name)
	}
	if operator == "!=" {
		operator, value = ":=", literal("$(shell ").then(value).plus(")")
	}
	values := []text{value}
	if operator[0] == ':' {
		values = convert(m.expanded(value.source()), escapedForMake)
	} else if value.contains("shell") { // any recipe may use it
		m.expanded(value.source())
	}
	clear(m.flags)
	switch {
	case operator == "+=" && old != nil:
		m.definitions[name] = convert(old, func(start text) text { return m.appended(start, value) })
	case operator == "?=":
		m.set(name, m.gather(old, value)...)
	default:
		m.set(name, values...)
	}
}

// appended adds to a list. One that has grown too long keeps only its start, if its scripts are named anyway.
func (m *makefile) appended(list, more text) text {
	if list.size() > limit.Expansion && !m.affordsScripts() || m.spend(list.size()/1024) {
		return list
	}
	return list.plus(" ").then(more)
}

func escapedForMake(value text) text { return value.replace(literal("$"), literal("$$")) }

func (m *makefile) set(name string, values ...text) {
	var old []text
	if m.conditionals > 0 {
		old = m.definitions[name]
	}
	m.definitions[name], m.definedAt[name] = m.reassigned(old, values), m.line
}

// rule reads a line with targets. Any other line is only expanded.
func (m *makefile) rule(statement string, line passage) {
	colon := indexOutside(statement, ':')
	if colon < 0 && m.open != nil && isIndented(line) && statement[0] != '$' { // nmake takes spaces for a tab
		m.open.recipe = append(m.open.recipe, line)
		return
	}
	if colon < 0 {
		m.expanded(statement)
		return
	}
	rule := &makeRule{targets: m.wordsOf(strings.TrimSuffix(statement[:colon], "&")), line: line.first}
	m.rules, m.open = append(m.rules, rule), rule
	rest := strings.TrimLeft(statement[colon:], ": \t")
	if a, isAssignment := parseMakeAssignment(rest); isAssignment && !strings.Contains(a.name, ";") {
		if a.operator == "+=" {
			a.value = makeKey(a.name) + " " + a.value
		}
		rule.variables = Variables{a.name: m.expanded(a.value)}
		return
	}
	if semicolon := indexOutside(rest, ';'); semicolon >= 0 {
		rule.recipe = []passage{{fragment(rest[semicolon+1:]), line.first, line.last}}
		rest = rest[:semicolon]
	}
	rest = rest[indexOutside(rest, ':')+1:] // what a static pattern rule needs follows a second colon
	rule.needs = m.wordsOf(strings.ReplaceAll(rest, "|", " "))
}

// shippedLists are the variables in which Automake and others list files to compile, ship, install or delete.
var shippedLists = pattern.Values{
	"*dist", "*dist*files", "*cleanfiles", "*_scripts", "*_data", "*_python", "*_mans", "*headers", "*_dependencies", "*subdirs",
	"*src", "*source", "*objs", "*objects", "*flags", "*dir", "*dirs", "*_ldadd", "*_libadd", "*docs", "*pages", "*examples",
}

// readVariables reads the variables that reach other programs: the shell, those exported, and those that the file never uses.
func (m *makefile) readVariables(src text) {
	used := map[string]bool{}
	for _, match := range makeReference.FindAllStringSubmatch(src.source(), -1) {
		used[match[1]] = true
	}
	for _, name := range slices.Sorted(maps.Keys(m.definitions)) {
		m.StartAt(m.definedAt[name])
		isLoader := m.tools.IsLoader(name) // it is in the environment already, so make exports it
		isPassed := m.exported[name] || !used[name] && !slices.ContainsFunc(m.definitions[name], isMacro)
		isListing := shippedLists.Match(name) || m.tools.words.Reading.Match(name)
		values := func() []text { return m.each(func() text { return m.variable(name) }) }
		switch {
		case name == "SHELL":
			for _, shell := range values() {
				m.inline(Shell, shell)
			}
		case isPassed && !isListing && !isLoader && slices.ContainsFunc(m.definitions[name], mayNameScript):
			for _, value := range values() {
				m.nameValue(value)
			}
		}
		if m.exported[name] || m.exportsAll || isLoader {
			m.exportToRecipes(name, values())
		}
	}
}

func mayNameScript(value text) bool { return MayNameScript(value.source()) }

// isMacro reports whether a definition takes arguments, and so is read where it is called.
func isMacro(definition text) bool { return definition.contains("$(1)") || definition.contains("$1") }

func (m *makefile) exportToRecipes(name string, values []text) {
	var known []text
	for _, value := range values {
		known = m.gather(known, m.each(func() text { return fromThisFile(m.expand(value)) })...)
	}
	m.assign(name, known...)
}
