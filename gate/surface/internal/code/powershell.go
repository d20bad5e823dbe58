package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// psScript reads the statements of one PowerShell script. The output of each has the values that it may have as texts.
type psScript struct {
	*Reader
	pushed dirStack
	// contents are the files whose content a variable holds, and aliases the commands that a name stands for.
	contents, aliases map[string][]text
	// folders are the paths that are known not to be files.
	folders map[text]bool
	// defined are the script's functions in order.
	defined []*psFunction
	byName  map[string]*psFunction
	// call is the function being read, if any.
	call *psCall
	// replayed counts the steps spent on reading functions for their calls.
	replayed int
}

func (r *Reader) powershell(src text) {
	parser := &psParser{reader: r, rest: psSpellings.Replace(src.source()), line: 1}
	script := parser.enclosed(psBlock, "", false)
	s := &psScript{
		Reader: r, contents: map[string][]text{}, aliases: map[string][]text{}, folders: map[text]bool{}, byName: map[string]*psFunction{},
	}
	if table := soleWord(script); table.kind == psTable {
		s.manifest(table)
	}
	s.requirements(src)
	s.prints(input{flow: s.carry(s.run(script).texts...)})
	s.readFunctions()
	switch {
	case !parser.isBroken:
	case r.watch != nil:
		r.tellUnparsed(src)
	default: // PowerShell may pair the quotes in another way.
		r.batch(src)
	}
}

// soleWord returns the one word that a node consists of, or else the node.
func soleWord(n *psNode) *psNode {
	for len(n.kids) == 1 && slices.Contains([]psKind{psBlock, psPipeline, psExpression, psBare, psString}, n.kind) {
		n = n.kids[0]
	}
	return n
}

// run reads the statements of a block.
func (s *psScript) run(block *psNode) (out input) {
	for _, statement := range block.kids {
		out = s.together(out, s.evaluate(statement))
	}
	return out
}

func (s *psScript) evaluate(n *psNode) (out input) {
	if s.spend(1) {
		return out
	}
	switch n.kind {
	case psLiteral:
		return valueOf(withSlashes(fragment(n.text)))
	case psVariable:
		return s.variable(n.text)
	case psMacro:
		return valueOf(s.environment(n.text)...)
	case psString, psBare:
		return s.concatenate(convert(n.kids, s.evaluate), "")
	case psGroup:
		return s.list(convert(n.kids, s.evaluate))
	case psArray: // the empty item makes an array of a single value too
		return s.list(append(convert(n.kids, s.evaluate), valueOf(literal(itemSeparator))))
	case psBlock:
		s.branch(func() { out = s.run(n) })
	case psTable:
		return s.table(n)
	case psMember:
		return s.member(n)
	case psKeyword:
		return s.keyword(n)
	case psPipeline:
		return s.pipeline(n)
	case psAssignment:
		s.assignment(n)
	default:
		return valueOf(unknown)
	}
	return out
}

func (s *psScript) pipeline(n *psNode) (out input) {
	for _, stage := range n.kids {
		s.at(stage.line)
		words, target := withoutRedirections(stage.kids)
		if stage.kind == psCommand {
			out = s.invocation(stage, words, out)
		} else {
			out = s.expression(words)
		}
		if target != nil {
			s.writeTo(out, s.evaluate(target).texts)
			out = input{}
		}
	}
	return out
}

// withoutRedirections returns the other words, and the file that gets the output.
func withoutRedirections(words []*psNode) (kept []*psNode, target *psNode) {
	for i := 0; i < len(words); i++ {
		operator := words[i].text
		switch {
		case words[i].kind != psOperator || !strings.Contains(operator, ">"):
			kept = append(kept, words[i])
		case !strings.Contains(operator, "&") && i+1 < len(words):
			i++
			if operator[0] == '>' {
				target = words[i]
			}
		}
	}
	return kept, target
}

func (s *psScript) writeTo(out input, files []text) {
	for _, file := range files {
		s.write(input{files: out.files, texts: itemsOf(out.texts)}, file)
	}
}

func (s *psScript) keyword(n *psNode) (out input) {
	switch n.text {
	case "function", "filter":
		s.defineFunction(n)
		return out
	case "param":
		s.parameters(n.kids[0])
		return out
	case "enum":
		return out
	}
	isCaught := false
	for _, word := range n.kids {
		switch {
		case word.kind != psBlock:
			s.evaluate(word)
			isCaught = soleWord(word).kind != psLiteral || fold.Lower(soleWord(word).text) != "finally"
		case !isCaught && slices.Contains([]string{"try", "do", "begin", "process", "end"}, n.text):
			out = s.together(out, s.run(word))
		default:
			out = s.together(out, s.evaluate(word))
		}
	}
	return out
}

func (s *psScript) assignment(n *psNode) {
	target, value := n.kids[0], s.evaluate(n.kids[1])
	s.at(n.line)
	switch {
	case target.kind != psVariable:
		// The members of an object aren't tracked, so it may be one that starts a process.
		if !s.tools.words.Reading.Match(strings.TrimPrefix(target.text, "[")) {
			s.nameAll(value.texts)
		}
		return
	case n.text == "in":
		s.setLocal(variableKey(target.text), itemsOf(value.texts))
		return
	case n.text == "+=":
		value = s.sum(s.variable(target.text), value)
	}
	s.store(target.text, value)
}

// variableKey returns the name under which a variable is kept. The dollar sign keeps it apart from the environment.
func variableKey(name string) string {
	return "$" + fold.Lower(name[strings.LastIndex(name, ":")+1:])
}

func environmentName(variable string) (name string, ok bool) {
	scope, name, _ := strings.Cut(variable, ":")
	return name, strings.EqualFold(scope, "env")
}

func (s *psScript) store(variable string, value input) {
	if name, ok := environmentName(variable); ok {
		s.setEnvironment(name, value.texts)
		s.nameEnvironment(name, value.texts)
		return
	}
	key := variableKey(variable)
	if key == "$null" {
		return
	}
	s.contents[key] = value.files
	if folderVariables.Match(key) {
		s.noteFolders(value.texts)
	}
	if strings.Contains(variable, ":") {
		s.assign(key, value.texts...)
	} else {
		s.setLocal(key, value.texts)
	}
	if !s.tools.words.Reading.Match(key[1:]) {
		s.unread[key] = assignment{withoutGlobs(wordsOf(value.texts)), s.dirs, s.line}
	}
}

var folderVariables = pattern.Values{"*dir", "*directory", "*folder", "*root"}

func (s *psScript) noteFolders(dirs []text) {
	for _, dir := range dirs {
		s.folders[dir] = true
	}
}

func (s *psScript) nameEnvironment(name string, values []text) {
	for _, value := range values {
		s.nameVariable(s.tools.spelling(name), value)
	}
}

func (s *psScript) variable(name string) input {
	if name, ok := environmentName(name); ok {
		return valueOf(s.environment(name)...)
	}
	key := variableKey(name)
	switch key {
	case "$psscriptroot":
		return valueOf(here)
	case "$pscommandpath", "$myinvocation":
		return valueOf(ownPath)
	case "$pwd":
		return valueOf(s.environment("PWD")...)
	case "$home", "$pshome":
		return valueOf(literal("~"))
	case "$null":
		return valueOf(text{})
	case "$true", "$false", "$?", "$lastexitcode":
		return valueOf(unknown)
	case "$psitem":
		key = "$_"
	}
	return input{texts: s.allValues(key), files: s.contents[key]}
}

// nameAll names the scripts in values that go to code which isn't known.
func (s *psScript) nameAll(values []text) {
	for _, word := range withoutGlobs(wordsOf(values)) {
		s.name(word)
	}
}

// withoutGlobs leaves out the patterns. Scripts that are passed on by a pattern are usually packed or signed, not run.
func withoutGlobs(words []text) []text {
	return convert(words, func(word text) text { return join(slices.DeleteFunc(word.split(" "), isGlob), " ") })
}

func isGlob(word text) bool {
	return strings.Contains(word.base().String(), "*") && word != unknown && !word.contains("\n")
}
