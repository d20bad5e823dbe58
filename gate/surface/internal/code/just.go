package code

import (
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// justfile reads the assignments, settings and recipes of just.
type justfile struct {
	*Reader
	// assignments may come in any order, so each is computed when it is first used.
	assignments map[string]passage
	values      Variables
	// parameters are those of the current recipe.
	parameters Variables
	recipes    []*justRecipe
	exported   []string
	exportsAll bool
	workdir    []text
	nesting    int
}

type justRecipe struct {
	name string
	// header is what follows the name.
	header, attributes passage
	body               []passage
}

var (
	justAssignment = lazyregexp.New(`(?s)^(export\s+|set\s+|alias\s+)?([\w-]+)\s*:=(.*)$`)
	justImport     = lazyregexp.New(`^(import|mod)\??\s+([\w-]*)\s*(?:["']([^"']*)["'])?\s*(?:#.*)?$`)
	justHeader     = lazyregexp.New(`(?s)^@?([\w-]+)(.*:.*)$`)
	justAttribute  = lazyregexp.New(`(working-directory|script)\s*[:(]?\s*(?:["']([^"']*)["'])?`)
	justExpression = lazyregexp.New(`(?s)\{\{\{\{|\{\{.*?\}\}`)
)

var justToken = lazyregexp.New("(?s)```.*?```|`[^`]*`" + // a command
	`|'''.*?'''|""".*?"""|x?'[^']*'|x?"(?:[^"\\]|\\.)*"` + // a string
	`|#[^\n]*|[\w-]+|[=!]=|=~|&&|\|\||[^\s\\]`) // a comment, a name or an operator

func (r *Reader) justfile(src text) {
	j := &justfile{Reader: r, assignments: map[string]passage{}, values: Variables{}}
	j.items(passages(src))
	r.within(j.workdir, func() {
		for _, name := range slices.Sorted(maps.Keys(j.assignments)) {
			j.variable(name)
		}
		j.share()
	})
	for i, recipe := range j.recipes {
		if i == 0 {
			r.StartAt(recipe.header.first)
			r.inTask(DefaultTask, func() { r.runTasks([]text{fragment(recipe.name)}) })
		}
		r.inTask(recipe.name, func() { j.recipe(recipe) })
	}
}

func justKey(name string) string { return "{{" + name + "}}" }

// share gives the variables to the files that import or are imported, and the exported ones to programs.
func (j *justfile) share() {
	for _, name := range slices.Sorted(maps.Keys(j.assignments)) {
		j.StartAt(j.assignments[name].first)
		j.vars[justKey(name)] = j.values[name]
		if j.exportsAll || slices.Contains(j.exported, name) && !j.spend(len(j.exported)/8) {
			j.assign(name, j.values[name]...)
			j.passAll(name, j.values[name])
		}
	}
}

func (j *justfile) items(lines []passage) {
	var attributes passage
	for len(lines) > 0 && !j.spend(1) {
		line, end := lines[0], 1
		for end < len(lines) && isIndented(lines[end]) {
			end++
		}
		j.StartAt(line.first)
		src := strings.TrimSpace(line.joined())
		header := justHeader.FindStringSubmatch(src)
		switch {
		case src == "" || src[0] == '#':
			end = 1
		case src[0] == '[':
			attributes.text = bounded(attributes.text.then(line.text))
		case justAssignment.MatchString(src):
			end = j.assignmentEnd(lines)
			j.assignment(mergePassages(lines[:end]))
		case justImport.MatchString(src):
			j.load(justImport.FindStringSubmatch(src))
		case strings.HasPrefix(src, "set export"):
			j.exportsAll = true
		case header != nil:
			line.text = fragment(header[2])
			j.recipes = append(j.recipes, &justRecipe{name: header[1], header: line, attributes: attributes, body: lines[1:end]})
			attributes = passage{}
		}
		lines = lines[end:]
	}
}

// assignmentEnd returns how many lines an assignment has: it goes on while a bracket or a long string is open.
func (j *justfile) assignmentEnd(lines []passage) int {
	for end := 1; end < len(lines); end++ {
		src := mergePassages(lines[:end]).text.source()
		open := strings.Count(src, "```")%2 + strings.Count(src, "'''")%2 + strings.Count(src, `"""`)%2
		for _, token := range justTokens(src) {
			switch token {
			case "(", "{", "[":
				open++
			case ")", "}", "]":
				open--
			}
		}
		if open <= 0 || j.spend(len(src)/8) {
			return end
		}
	}
	return 1
}

func (j *justfile) assignment(line passage) {
	parts := justAssignment.FindStringSubmatch(strings.TrimSpace(line.text.source()))
	if parts == nil {
		return
	}
	verb, name, value := strings.TrimSpace(parts[1]), parts[2], parts[3]
	line.text = fragment(value)
	switch {
	case verb == "alias":
		j.inTask(name, func() { j.runTasks(line.text.fields()) })
	case verb == "set" && name == "working-directory":
		j.workdir = j.evaluated(justTokens(value))
	case verb == "set" && name == "export":
		j.exportsAll = !line.text.contains("false")
	case verb == "set" && (strings.HasSuffix(name, "shell") || name == "script-interpreter"):
		words := slices.DeleteFunc(justTokens(value), func(token string) bool { return len(token) < 2 })
		j.argv(convert(words, justString))
	case verb == "export":
		j.exported = append(j.exported, name)
		j.assignments[name] = line
	case verb == "":
		j.assignments[name] = line
	}
}

// load follows an import, which runs in this directory, or a module, which runs in its own.
func (j *justfile) load(parts []string) {
	verb, name, file := parts[1], fragment(parts[2]), fragment(parts[3])
	if verb == "import" {
		j.include(underJust, file.from(here))
		return
	}
	files := []text{name.plus(".just"), name.plus("/mod.just"), name}
	if !file.isEmpty() {
		files = []text{file, file.plus("/mod.just")}
	}
	j.inTask(name.String(), func() {
		for _, file := range files {
			dir := file.from(here)
			if file.contains("just") {
				dir = dir.parent()
			}
			j.within([]text{dir}, func() { j.include(underJust, file.from(here)) })
		}
	})
}

func (j *justfile) recipe(recipe *justRecipe) {
	j.StartAt(recipe.header.first)
	dirs, lang := j.workdir, Unknown
	for _, attribute := range justAttribute.FindAllStringSubmatch(recipe.attributes.text.source(), -1) {
		if attribute[1] == "script" {
			lang = j.tools.Detect("", "#!"+attribute[2], Shell)
		} else {
			j.within(j.workdir, func() { j.within([]text{fragment(attribute[2])}, func() { dirs = j.dirs }) })
		}
	}
	j.header(justTokens(recipe.header.text.source()))
	body := slices.DeleteFunc(slices.Clone(recipe.body), func(line passage) bool { return len(line.text.fields()) == 0 })
	if len(body) > 0 && strings.HasPrefix(strings.TrimSpace(body[0].text.source()), "#!") {
		lang = j.tools.Detect("", strings.TrimSpace(body[0].text.String()), Shell)
	}
	if lang != Unknown && len(body) > 0 {
		body = []passage{dedented(mergePassages(body))}
	}
	j.within(dirs, func() {
		for _, line := range body {
			j.bodyLine(lang, line)
		}
	})
	j.parameters = nil
}

// header reads a recipe's parameters and the recipes that it needs, with their arguments.
func (j *justfile) header(tokens []string) {
	j.parameters = Variables{}
	in := &justTerms{justfile: j, tokens: tokens}
	for name := in.next(); name != "" && name != ":"; name = in.next() {
		j.parameters[name] = []text{unknown}
		if in.take("=") {
			j.parameters[name] = []text{in.term(), unknown}
		}
	}
	for name := in.next(); name != ""; name = in.next() {
		hasArguments := name == "("
		if hasArguments {
			name = in.next()
		}
		if name != "&&" && name != ":" {
			j.runTasks([]text{fragment(name)})
		}
		for hasArguments && len(in.tokens) > 0 && !in.take(")") {
			j.name(in.expression())
		}
	}
}

func (j *justfile) bodyLine(lang Lang, line passage) {
	src := line.text.source()
	if lang == Unknown {
		lang, src = Shell, strings.TrimLeft(src, " \t@-")
	}
	j.StartAt(line.first)
	interpolate := func(braced string) string {
		terms := &justTerms{justfile: j, tokens: justTokens(braced[2 : len(braced)-2])}
		value := j.keepOrSearch(terms.expression())
		if j.spend(value.size() / 64) {
			return ""
		}
		return value.source()
	}
	for _, command := range j.each(func() text { return fragment(justExpression.ReplaceAllStringFunc(src, interpolate)) }) {
		j.readPassage(lang, passage{command, line.first, line.last})
	}
}

func justTokens(src string) []string {
	return slices.DeleteFunc(justToken.FindAllString(src, -1), func(token string) bool { return token[0] == '#' })
}

func justString(token string) text {
	token = strings.TrimPrefix(token, "x")
	quote := openingQuote(token)
	return fragment(strings.TrimSuffix(token[len(quote):], quote))
}

func (j *justfile) evaluated(tokens []string) []text {
	return j.each(func() text { return j.keepOrSearch((&justTerms{justfile: j, tokens: tokens}).expression()) })
}

func (j *justfile) variable(name string) text {
	if values := j.parameters[name]; values != nil {
		return j.pickOf(name, values)
	}
	assignment, isOwn := j.assignments[name]
	if !isOwn {
		return j.value(justKey(name))
	}
	if j.values[name] == nil {
		j.values[name] = []text{unknown} // in case it names itself
		line := j.line
		j.StartAt(assignment.first)
		if values := j.evaluated(justTokens(assignment.text.source())); values != nil {
			j.values[name] = values
		}
		j.StartAt(line)
	}
	return j.pickOf(name, j.values[name])
}
