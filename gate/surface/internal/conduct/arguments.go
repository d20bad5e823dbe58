package conduct

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// arguments are a command's words, sorted into options and operands.
type arguments struct {
	// command holds the rows of the program and of its subcommand, and the options of both.
	command
	options  []option
	operands []string
	// tail are all words from the first operand on.
	tail []code.Word
}

type option struct{ name, value string }

// parse sorts the words after a program's name. Past the first operand of a program that starts another, the words are that one's.
func (k *Knowledge) parse(name string, words []code.Word) *arguments {
	a := &arguments{}
	a.enter(k.programs[name])
	isPlain := false // after --
	for i := 0; i < len(words); i++ {
		word := string(words[i])
		var subcommand *command
		if a.operands == nil {
			subcommand = k.programs[name+" "+word]
		}
		switch {
		case word == "":
		case word == "--" && !isPlain:
			isPlain = true
		case (word[0] == '-' && word != "-" || a.isBareOption(word)) && !isPlain:
			i += a.option(word, words[i+1:])
		case subcommand != nil:
			name += " " + word
			a.enter(subcommand)
		default:
			if a.operands == nil {
				a.tail = words[i:]
			}
			a.operands = append(a.operands, word)
			if a.has(LogsIn, Runs, Interprets, Evaluates, Isolates, Starts, Borrows) {
				return a
			}
		}
	}
	return a
}

func (a *arguments) enter(c *command) {
	if c != nil {
		a.rows, a.flags = c.rows, c.flags
		a.values = slices.Concat(a.values, c.values)
	}
}

func (a *arguments) isBareOption(word string) bool {
	name, _, _ := strings.Cut(word, "=")
	return slices.Contains(a.values, name)
}

// option reads an option or a cluster of them, and returns how many of the next words it has used.
func (a *arguments) option(word string, next []code.Word) (used int) {
	name, value, isAttached := strings.Cut(word, "=")
	spelled := a.spelling(name)
	isLong := strings.HasPrefix(word, "--") || len(name) == 2 || spelled != ""
	if !isLong {
		return a.cluster(word, next)
	}
	if spelled != "" {
		name = spelled
	}
	if !isAttached && a.takesValue(name) && len(next) > 0 {
		value, used = string(next[0]), 1
	}
	a.options = append(a.options, option{name, value})
	return used
}

// spelling returns the listed option that a word of several letters after one dash is. PowerShell takes any case, and a prefix.
func (a *arguments) spelling(name string) string {
	const shortestPrefix = len("-out")
	if strings.HasPrefix(name, "--") || len(name) <= 2 {
		return ""
	}
	lower := strings.TrimSuffix(fold.Lower(name), ":")
	if slices.Contains(a.values, lower) {
		return lower
	}
	for _, listed := range a.values {
		if len(lower) >= shortestPrefix && strings.HasPrefix(listed, lower) {
			return listed
		}
	}
	return ""
}

// cluster reads short options that run together, as in -fsSLo FILE or -O-. A cmdlet's switch is also kept whole.
func (a *arguments) cluster(word string, next []code.Word) (used int) {
	const longest = 16
	a.options = append(a.options, option{name: word})
	for i := 1; i < min(len(word), longest); i++ {
		name, rest := "-"+word[i:i+1], word[i+1:]
		if !a.takesValue(name) {
			a.options = append(a.options, option{name: name})
			continue
		}
		if rest == "" && len(next) > 0 {
			rest, used = string(next[0]), 1
		}
		a.options = append(a.options, option{name, rest})
		break
	}
	return used
}

func (a *arguments) takesValue(name string) bool {
	return slices.Contains(a.values, name) || a.flags != nil && !slices.Contains(a.flags, name)
}

// valuesOf returns the values that some options are given.
func (a *arguments) valuesOf(names []string) (values []string) {
	for _, o := range a.options {
		if slices.Contains(names, o.name) {
			values = append(values, o.value)
		}
	}
	return values
}

// valueOf returns the last such value, or "".
func (a *arguments) valueOf(names []string) string {
	values := a.valuesOf(names)
	if values == nil {
		return ""
	}
	return values[len(values)-1]
}

// matches reports whether an argument matches a pattern. Only in an option of one letter does the case matter.
func (a *arguments) matches(patterns pattern.Values) bool {
	isMatch := func(o option) bool {
		if len(o.name) == 2 && slices.Contains(patterns, o.name) {
			return true
		}
		return len(o.name) > 2 && patterns.Match(o.name) || o.value != "" && patterns.Match(o.name+"="+o.value)
	}
	return slices.ContainsFunc(a.options, isMatch) || slices.ContainsFunc(a.operands, patterns.Match)
}

// operandsFor returns the operands that matter to a row, and whether the row fits the command.
func (a *arguments) operandsFor(row *Program) (operands []string, fits bool) {
	operands = a.operands
	if a.valuesOf(row.Source) == nil {
		operands = operands[min(row.Skip, len(operands)):]
	}
	if row.IgnoresOperands {
		operands = nil
	}
	isTooMany := row.TakesNoArgument && len(a.operands)+len(a.options) > 0
	hasAll := (row.With == nil || a.matches(row.With)) && (row.AlsoWith == nil || a.matches(row.AlsoWith))
	return operands, hasAll && !a.matches(row.Without) && len(operands) >= row.Least && !isTooMany
}
