package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// This file reads a PowerShell command: its arguments, and the function, cmdlet or program that gets them.

// psArgument is a value, or the name of a parameter as written, such as -Path.
type psArgument struct {
	value     input
	parameter string
}

func asWords(arguments []psArgument) []input {
	return convert(arguments, func(a psArgument) input { return a.value })
}

func (s *psScript) invocation(n *psNode, words []*psNode, in input) (out input) {
	if len(words) == 0 {
		return out
	}
	if words[0].kind == psBlock {
		s.nameAll(s.list(asWords(s.argumentsOf(words[1:]))).texts)
		return s.run(words[0])
	}
	names := s.evaluate(words[0]).texts
	if aliased := s.aliases[fold.Lower(nth(names, 0).String())]; aliased != nil {
		names = aliased
	}
	if in.texts != nil {
		s.setLocal("$_", itemsOf(in.texts))
	}
	arguments := s.argumentsOf(words[1:])
	for _, name := range itemsOf(names) {
		s.at(n.line)
		if s.spend(1 + len(arguments)) {
			break
		}
		if name.isUnknown() && words[0].kind == psVariable {
			name = knownOr(s.programIn(strings.TrimPrefix(variableKey(words[0].text), "$")), name)
		}
		if n.text == "." && LangOf(fold.Lower(name.String())) == PowerShell {
			s.Add(Ref{Kind: File, Lang: PowerShell, Path: Path{name}, SharesVariables: true})
		}
		out = s.together(out, s.dispatch(name, arguments, in))
	}
	return out
}

func (s *psScript) argumentsOf(words []*psNode) (arguments []psArgument) {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if word.kind == psOperator {
			continue
		}
		var value input
		value, i = s.commaList(words, i)
		first := nth(value.texts, 0)
		switch {
		case word.kind == psBare && strings.HasPrefix(first.String(), "-"):
			arguments = append(arguments, psArgument{value, first.String()})
		case word.kind == psVariable && first.contains(fieldSeparator):
			arguments = append(arguments, splat(value.texts)...)
		default:
			arguments = append(arguments, psArgument{value: value})
		}
	}
	return arguments
}

// splat returns the arguments that a table's entries stand for.
func splat(tables []text) (arguments []psArgument) {
	for _, table := range tables {
		for i, field := range table.split(fieldSeparator) {
			argument := psArgument{value: valueOf(field.replace(literal(innerItemSeparator), literal(itemSeparator)))}
			if i%2 == 0 && strings.HasPrefix(field.String(), "-") {
				argument.parameter = field.String()
			}
			arguments = append(arguments, argument)
		}
	}
	return arguments
}

// psBound are arguments, matched to parameters.
type psBound struct {
	named map[string]input
	// switches are the other parameters that were given, and rest the other values.
	switches []string
	rest     []input
}

// commonParameters take a value in any cmdlet.
var commonParameters = []string{"erroraction", "ea", "errorvariable", "warningaction", "informationaction", "outvariable", "encoding"}

// bind matches arguments to the parameters that take a value, of which the first few may be given by position.
func (s *psScript) bind(arguments []psArgument, parameters []string, positional int) psBound {
	bound := psBound{named: map[string]input{}}
	parameters = slices.Concat(parameters, commonParameters)
	for i := 0; i < len(arguments); i++ {
		if arguments[i].parameter == "" {
			bound.rest = append(bound.rest, arguments[i].value)
			continue
		}
		written, attached, hasColon := strings.Cut(arguments[i].parameter[1:], ":")
		written = strings.TrimPrefix(fold.Lower(written), "literal")
		at := slices.Index(parameters, written)
		if at < 0 {
			at = slices.IndexFunc(parameters, func(name string) bool { return strings.HasPrefix(name, written) })
		}
		value := valueOf(literal(attached))
		hasValue := i+1 < len(arguments) && arguments[i+1].parameter == ""
		if attached == "" && hasValue && (at >= 0 || hasColon) {
			i++
			value = arguments[i].value
		}
		if at >= 0 {
			bound.named[parameters[at]] = s.together(bound.named[parameters[at]], value)
		} else {
			bound.switches = append(bound.switches, written)
		}
	}
	for _, name := range parameters[:positional] {
		if _, isGiven := bound.named[name]; !isGiven && len(bound.rest) > 0 {
			bound.named[name], bound.rest = bound.rest[0], bound.rest[1:]
		}
	}
	return bound
}

func (b psBound) has(name string) bool {
	return slices.ContainsFunc(b.switches, func(written string) bool { return strings.HasPrefix(name, written) })
}

// or returns a parameter's value, or else what the pipeline brings.
func (b psBound) or(name string, in input) input {
	if value, isGiven := b.named[name]; isGiven {
		return value
	}
	return in
}

func (b psBound) items(name string) []text { return itemsOf(b.named[name].texts) }

func (s *psScript) dispatch(name text, arguments []psArgument, in input) input {
	lower := fold.Lower(name.String())
	if strings.HasPrefix(lower, "microsoft.powershell.") {
		lower = path.Base(lower)
	}
	if f := s.byName["$"+lower]; f != nil {
		if out, isRead := s.callFunction(f, arguments); isRead {
			s.nameAll(in.texts)
			return out
		}
	}
	if lower == "write-host" {
		s.logged(s.list(asWords(arguments)).texts)
	}
	if out, isKnown := s.cmdlet(lower, arguments, in); isKnown {
		return s.watchedCmdlet(lower, arguments, in, out)
	}
	verb, _, isCmdlet := strings.Cut(lower, "-")
	isCmdlet = isCmdlet && !strings.ContainsAny(lower, "./") && s.tools.programs[programName(lower)] == nil
	switch {
	case !isCmdlet || verb == "invoke" || verb == "start":
		return s.program(name, asWords(arguments), in)
	case !s.tools.words.Reading.Match(lower):
		s.nameAll(in.texts)
		s.program(name, convert(asWords(arguments), func(word input) input { return valueOf(withoutGlobs(word.texts)...) }), input{})
	}
	return s.watchedCmdlet(lower, arguments, in, valueOf(unknown))
}

// program reads a command that PowerShell doesn't carry out itself.
func (s *psScript) program(name text, words []input, in input) input {
	out := valueOf(unknown)
	for _, row := range s.rows(words) {
		args := slices.DeleteFunc(wordsOf(row), text.isEmpty)
		if programName(name.String()) == "git" && slices.Contains(args, literal("--show-toplevel")) {
			return valueOf(root)
		}
		s.tryExtensions(name, PowerShell)
		printed := s.command(prepend(name, args), in)
		out.files, out.texts = s.gather(out.files, printed.files...), s.gather(out.texts, printed.names...)
		out = withFlow(out, printed.flow)
	}
	return out
}
