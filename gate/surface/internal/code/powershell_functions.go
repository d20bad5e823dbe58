package code

import (
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

type psFunction struct {
	// parts are the list of parameters, if it stands before the body, and the body.
	parts []*psNode
	// definedIn are the working directories at the definition, and calledIn those at the calls.
	definedIn, calledIn []text
	isActive            bool
}

// psCall is a function that is being read.
type psCall struct {
	arguments []psArgument
	// hidden are the outer values of the variables that it has set.
	hidden Variables
	depth  int
}

func (s *psScript) defineFunction(n *psNode) {
	if len(n.kids) < 2 || slices.ContainsFunc(s.defined, func(f *psFunction) bool { return f.parts[0] == n.kids[1] }) {
		return
	}
	s.spend(len(s.defined) / 16)
	f := &psFunction{parts: n.kids[1:], definedIn: s.dirs}
	s.defined = append(s.defined, f)
	s.byName[variableKey(soleWord(n.kids[0]).text)] = f
}

// readFunctions reads every function, as other files may call it. By now the script's own variables are known.
func (s *psScript) readFunctions() {
	dirs := s.dirs
	for i := 0; i < len(s.defined); i++ { // a function may define more
		f := s.defined[i]
		s.dirs = f.definedIn
		if f.calledIn != nil {
			s.dirs = f.calledIn
		}
		s.readFunction(f, nil)
	}
	s.dirs = dirs
}

// callFunction reads a function with the arguments of a call, and reports whether that was affordable.
func (s *psScript) callFunction(f *psFunction, arguments []psArgument) (out input, isRead bool) {
	const deepestCall = 3
	f.calledIn = union(f.calledIn, s.dirs...)
	isTooDeep := s.call != nil && s.call.depth >= deepestCall
	if f.isActive || isTooDeep || s.IsFrugal || s.replayed > limit.Steps/64 {
		return out, false
	}
	steps, first, line := s.steps, len(s.Refs), s.line
	out = s.readFunction(f, arguments)
	s.replayed += s.steps - steps
	// A file that an argument names stands on the line of the call.
	for _, argument := range arguments {
		for _, word := range wordsOf(argument.value.texts) {
			for i := first; i < len(s.Refs) && hasScriptExtension(word) && !s.spend(1); i++ {
				if s.Refs[i].Path.text.has(word) {
					s.Refs[i].Line = line
				}
			}
		}
	}
	return out, true
}

func (s *psScript) readFunction(f *psFunction, arguments []psArgument) (out input) {
	outer, dirs, pushed := s.call, s.dirs, slices.Clone(s.pushed)
	s.call = &psCall{arguments: arguments, hidden: Variables{}, depth: 1}
	if outer != nil {
		s.call.depth += outer.depth
	}
	f.isActive = true
	s.setLocal("$args", s.list(asWords(arguments)).texts)
	for _, part := range f.parts {
		if part.kind == psBlock {
			out = s.run(part)
		} else {
			s.evaluate(part)
		}
	}
	f.isActive = false
	maps.Copy(s.vars, s.call.hidden)
	s.call, s.dirs, s.pushed = outer, dirs, pushed
	return out
}

// setLocal gives a variable values that last until the current function ends.
func (s *psScript) setLocal(key string, values []text) {
	if s.call != nil {
		if _, isHidden := s.call.hidden[key]; !isHidden {
			s.call.hidden[key] = s.vars[key]
			delete(s.vars, key)
		}
	}
	if key == "$_" {
		delete(s.vars, key)
	}
	s.spend(len(values))
	s.assign(key, values...)
}

// parameters gives each parameter its argument. Without one, it has its default or what another caller passes.
func (s *psScript) parameters(list *psNode) {
	var names []string
	defaults := map[string]*psNode{}
	for _, declaration := range list.kids {
		variable := soleWord(declaration)
		if declaration.kind == psAssignment {
			variable = declaration.kids[0]
			defaults[variableKey(variable.text)] = declaration.kids[1]
		}
		if variable.kind == psVariable {
			names = append(names, strings.TrimPrefix(variableKey(variable.text), "$"))
		}
	}
	var given psBound
	if s.call != nil && !s.spend(len(names)*len(s.call.arguments)) {
		given = s.bind(s.call.arguments, names, len(names))
		s.call.arguments = nil // a block inside has parameters of its own
	}
	for i, name := range names {
		value, isGiven := given.named[name]
		switch {
		case isGiven && i == len(names)-1: // the last may take the remaining arguments
			value = s.list(append([]input{value}, given.rest...))
		case !isGiven && defaults["$"+name] != nil:
			value = s.together(s.evaluate(defaults["$"+name]), valueOf(unknown))
		case !isGiven:
			value = valueOf(unknown)
		}
		s.setLocal("$"+name, value.texts)
	}
	if given.rest != nil {
		s.setLocal("$args", s.list(given.rest).texts)
	}
}
