package code

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// This file expands Make's variables and functions into shell. A name that no makefile sets stays a variable of the shell.

// expanded returns each text that a piece of a makefile may stand for. There is at least one.
func (m *makefile) expanded(src string) []text {
	if !strings.Contains(src, "$") {
		return []text{fragment(src)}
	}
	values := m.each(func() text {
		value := m.evaluate(src)
		if len(m.choices.parts) > 1 && !slices.ContainsFunc(strings.Fields(src), joinsScriptName) {
			m.choices.parts = nil
		}
		return value
	})
	if values == nil {
		return []text{unknown}
	}
	return values
}

// joinsScriptName reports whether a word makes the path of a script from several variables.
func joinsScriptName(word string) bool {
	return strings.Count(word, "$") > 1 && hasScriptExtension(fragment(word))
}

// wordsOf returns the distinct words of all that a piece of a makefile may stand for.
func (m *makefile) wordsOf(src string) (words []text) {
	seen := map[text]bool{}
	for _, word := range join(m.expanded(src), " ").fields() {
		if !seen[word] {
			seen[word] = true
			words = append(words, word)
		}
	}
	return words
}

func (m *makefile) evaluate(src string) text {
	if m.exceeds(m.nesting > limit.Nesting) || m.spend(len(src)/32) {
		return unknown
	}
	m.nesting++
	defer func() { m.nesting-- }()
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(src, "$")
		out.WriteString(before)
		if rest == "" {
			return fragment(out.String())
		}
		reference, end := rest[:1], 1
		if reference == "(" || reference == "{" {
			end = closing(rest)
			reference = rest[1:max(1, end-1)]
		}
		whole := m.reference(reference)
		m.searchIfTooLong(whole)
		value := m.rationed(m.shortened(whole, " "))
		if m.spend(1 + value.size()/32) {
			return unknown
		}
		out.WriteString(value.source())
		src = rest[end:]
	}
}

// closing returns the offset after the bracket that closes the one that s starts with, or the end of s.
func closing(s string) int {
	open, depth := s[0], 0
	shut := ")}]"[strings.IndexByte("({[", open)]
	for i := range len(s) {
		switch s[i] {
		case open:
			depth++
		case shut:
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}

// indexOutside returns the offset of the first mark that is in no brackets, or -1.
func indexOutside(s string, mark byte) int {
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case mark:
			return i
		case '(', '{':
			i += closing(s[i:]) - 1
		}
	}
	return -1
}

func makeArguments(s string) (args []string) {
	for i := indexOutside(s, ','); i >= 0; i = indexOutside(s, ',') {
		args, s = append(args, s[:i]), s[i+1:]
	}
	return append(args, s)
}

// reference returns the value of what stands between $( and ).
func (m *makefile) reference(src string) text {
	if src == "$" {
		return literal("$")
	}
	if space := strings.IndexAny(src, " \t"); space > 0 && !strings.ContainsAny(src[:space], "$:") {
		return m.function(src[:space], strings.TrimSpace(strings.ReplaceAll(src[space:], "\\\n", " ")))
	}
	name, edit, isEdited := m.evaluate(src).cut(":")
	value := m.variable(name.source())
	if !isEdited {
		return value
	}
	from, to, _ := edit.cut("=")
	if !from.contains("%") {
		from, to = literal("%").then(from), literal("%").then(to)
	}
	return m.eachWord(value, func(word text) text { return substituted(word, from, to) })
}

func (m *makefile) outerDefinitions(name string) []text {
	m.Wanted[makeKey(name)] = true
	return m.Outer[makeKey(name)]
}

func (m *makefile) variable(name string) text {
	if values := m.bound[name]; len(values) > 0 {
		return m.pick(values...)
	}
	if m.expanding[name] { // it means an earlier value, or one that configure fills in
		return m.undefined(name)
	}
	definitions := m.definitions[name]
	if definitions == nil {
		definitions = m.outerDefinitions(name)
	}
	if len(definitions) == 0 {
		return m.undefined(name)
	}
	m.expanding[name] = true
	defer delete(m.expanding, name)
	value := func() text { return m.evaluate(m.pickOf(name, definitions).source()) }
	if !isCompilerFlags(name) {
		return value()
	}
	if m.flags[name] == nil {
		m.flags[name] = append(slices.DeleteFunc(m.each(value), runsNothing), text{})
	}
	return m.pick(m.flags[name]...)
}

// compilerFlags are long, differ on each platform and stand in most commands, so only the values that run something are kept.
var compilerFlags = []string{"CFLAGS", "CPPFLAGS", "CXXFLAGS", "LDFLAGS", "ASFLAGS", "DEBUGFLAGS", "LDLIBS"}

func isCompilerFlags(name string) bool {
	return name == "FLAGS" || slices.ContainsFunc(compilerFlags, func(part string) bool { return strings.Contains(name, part) })
}

func runsNothing(flags text) bool {
	isScriptName := func(word text) bool { return LangOf(word.String()).IsShell() || word.contains("wrapper") }
	return !flags.contains("`") && !flags.contains("$(") && !slices.ContainsFunc(flags.fields(), isScriptName)
}

// usuallyEmpty are the variables that silence a command or give a program its suffix.
var usuallyEmpty = pattern.Values{"am_v_*", "q", "quiet", "quiet_*", "silent", "exeext", "exe"}

// undefined returns the value of a variable that no makefile is known to set.
func (m *makefile) undefined(name string) text {
	switch name {
	case "CURDIR", "PWD", "srcdir", "abs_srcdir", "builddir", "abs_builddir":
		return started
	case "top_srcdir", "abs_top_srcdir", "top_builddir", "abs_top_builddir":
		return m.projectRoot("top_srcdir")
	case "MAKEFILE_LIST":
		return ownPath
	case "INSTALL_SCRIPT", "INSTALL_DATA":
		return literal("install")
	case "LINK.c", "LINK.cc", "LINK.cpp", "LINK.o", "COMPILE.c", "COMPILE.cc", "COMPILE.cpp", "LINK", "COMPILE", "HOSTCC", "CC_FOR_BUILD":
		return literal("cc")
	case "LN_S":
		return literal("ln -s")
	case "@D", "<D":
		return m.variable(name[:1]).parent()
	case "@F", "<F":
		return m.variable(name[:1]).base()
	}
	switch {
	case usuallyEmpty.Match(name):
		return text{}
	case isIdentifier(name) && name[0] > '9':
		return literal("${" + name + "}")
	}
	return unknown
}

func (m *makefile) function(name, src string) text {
	args := makeArguments(src)
	arg := func(i int) text {
		if i >= len(args) {
			return text{}
		}
		return m.evaluate(args[i])
	}
	switch name {
	case "shell":
		return m.shellOutput(m.evaluate(src))
	case "eval":
		m.evalStatements(m.evaluate(src))
		return text{}
	case "info", "warning", "error":
		m.evaluate(src)
		return text{}
	case "call":
		bound := Variables{}
		for i := 1; i < len(args); i++ {
			bound[strconv.Itoa(i)] = []text{arg(i).apply(strings.TrimSpace)}
		}
		return m.callMacro(strings.TrimSpace(arg(0).source()), bound)
	case "foreach":
		variable, body := strings.TrimSpace(args[0]), strings.Join(args[min(2, len(args)):], ",")
		return m.eachWord(arg(1), func(item text) text {
			return m.with(Variables{variable: {item}}, func() text { return m.evaluate(body) })
		})
	case "if":
		arg(0) // the condition may run a command
		return m.pickSide(arg(1), arg(2))
	case "or", "and":
		return m.pick(convert(args, m.evaluate)...)
	}
	return m.textFunction(name, arg(0), arg(1), arg(2))
}

// callMacro expands a macro. The arguments of one that isn't known may be scripts that it runs.
func (m *makefile) callMacro(name string, args Variables) text {
	isUnknown := m.definitions[name] == nil && m.outerDefinitions(name) == nil
	if (isUnknown || m.IsFrugal) && m.currentTask != "" {
		for _, position := range slices.Sorted(maps.Keys(args)) {
			m.nameValue(args[position][0])
		}
	}
	if m.IsFrugal {
		return m.macroForAnyCall(name, args)
	}
	return m.with(args, func() text { return m.variable(name) })
}

// macroForAnyCall expands a macro once, with unknown arguments.
func (m *makefile) macroForAnyCall(name string, args Variables) text {
	if _, isExpanded := m.macros[name]; !isExpanded {
		for position := range args {
			args[position] = []text{unknown}
		}
		m.macros[name] = m.with(args, func() text { return m.variable(name) })
	}
	return m.macros[name]
}

func (m *makefile) with(variables Variables, compute func() text) text {
	before := m.bound
	if m.spend(1 + len(before)/8) {
		return text{}
	}
	m.bound = maps.Clone(before)
	maps.Copy(m.bound, variables)
	defer func() { m.bound = before }()
	return m.shortened(compute(), " ")
}

func (m *makefile) shellOutput(command text) text {
	for _, task := range []string{"", m.currentTask} {
		if values := m.printed[taskCommand{task, command}]; values != nil {
			return m.pick(values...)
		}
	}
	values := m.output(command)
	m.printed[taskCommand{m.currentTask, command}] = values
	return m.pick(values...)
}

// evalStatements reads the text of an $(eval), all of which stands on the current line.
func (m *makefile) evalStatements(src text) {
	if m.IsFrugal && m.evaluated[src] {
		return
	}
	m.evaluated[src] = true
	lines, open := passages(src), m.open
	for i := range lines {
		lines[i].first, lines[i].last = m.line, m.line
	}
	m.open = nil
	m.conditionals++ // it is read once for each value of its variables
	m.statements(lines)
	m.conditionals = max(0, m.conditionals-1)
	m.open = open
}

// textFunction returns what a function makes of its expanded arguments.
func (m *makefile) textFunction(name string, first, second, third text) text {
	if m.spend(first.size() * (second.size() + third.size()) / 4096) {
		return unknown
	}
	switch name {
	case "wildcard", "strip", "sort":
		return join(first.fields(), " ")
	case "abspath", "realpath":
		return m.eachWord(first, func(word text) text { return absolute(word, started) })
	case "firstword", "lastword":
		return wordAt(first, name == "lastword")
	case "word", "filter-out":
		return second
	case "filter":
		patterns := first.fields()
		return m.eachWord(second, func(word text) text { return filtered(word, patterns) })
	case "dir":
		return m.eachWord(first, func(word text) text { return m.dirOf(word).plus("/") })
	case "notdir":
		return m.eachWord(first, text.base)
	case "basename":
		return m.eachWord(first, withoutExtension)
	case "addprefix":
		return m.eachWord(second, first.apply(strings.TrimSpace).then)
	case "addsuffix":
		return m.eachWord(second, func(word text) text { return word.then(first) })
	case "subst":
		if first.isEmpty() || m.spend(second.size()*third.size()/4096) {
			return third
		}
		return third.replace(first, second)
	case "patsubst":
		from, to := first.apply(strings.TrimSpace), second.apply(strings.TrimSpace)
		m.spend(to.size() * third.size() / 4096)
		return m.eachWord(third, func(word text) text { return substituted(word, from, to) })
	}
	return unknown
}

func (m *makefile) dirOf(name text) text {
	if dir, isDir := strings.CutSuffix(name.source(), "/"); isDir {
		return fragment(dir)
	}
	return m.expand(name).parent()
}

func wordAt(list text, isLast bool) text {
	words := list.fields()
	switch {
	case len(words) == 0:
		return text{}
	case isLast:
		return words[len(words)-1]
	}
	return words[0]
}

// eachWord edits the words of a list. It stops when the result is too long to be kept, if the scripts are named anyway.
func (m *makefile) eachWord(list text, edit func(text) text) text {
	var edited []text
	size := 0
	for _, word := range list.fields() {
		word = edit(word)
		if !word.isEmpty() {
			edited = append(edited, word)
		}
		size += word.size()
		if size > limit.Expansion && !m.affordsScripts() || m.spend(word.size()/32) {
			break
		}
	}
	return join(edited, " ")
}

// stemIn returns the part of a word that the % of a pattern stands for.
func stemIn(word, pattern text) (stem text, matches bool) {
	prefix, suffix, hasStem := pattern.cut("%")
	rest, hasPrefix := word.cutPrefix(prefix)
	middle, hasSuffix := strings.CutSuffix(rest.source(), suffix.source())
	return fragment(middle), hasPrefix && hasSuffix && (hasStem || middle == "")
}

func substituted(word, from, to text) text {
	if stem, matches := stemIn(word, from); matches {
		return to.apply(func(s string) string { return strings.Replace(s, "%", stem.source(), 1) })
	}
	return word
}

// filtered returns a word if it may match one of the patterns.
func filtered(word text, patterns []text) text {
	isOpen := strings.ContainsAny(word.String(), "*$")
	matchesWord := func(pattern text) bool {
		_, matches := stemIn(word, pattern)
		return matches
	}
	if isOpen || slices.ContainsFunc(patterns, matchesWord) {
		return word
	}
	return text{}
}
