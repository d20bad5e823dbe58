package shell

import (
	"slices"
	"strings"
)

// options are a program's arguments, taken apart as getopt does.
type options struct {
	// values has each option that is given, with its dashes. One that takes no value has "".
	values   map[string][]string
	operands []string
}

// optionsOf reads arguments. valued lists the options that take a value, separated by spaces.
// A "?" after a letter, as in "-u?", means that the value is optional, and so must be attached: "-uno".
func optionsOf(args []string, valued string) options { return readOptions(args, valued, false) }

// leadingOptions stops at the first operand, since the options after it are another program's.
func leadingOptions(args []string, valued string) options { return readOptions(args, valued, true) }

func readOptions(args []string, valued string, stopsAtOperand bool) options {
	o := options{values: map[string][]string{}}
	takesValue := strings.Fields(valued)
	for i := 0; i < len(args); i++ {
		arg := args[i]
		isOperand := len(arg) < 2 || arg[0] != '-'
		switch {
		case arg == "--":
			o.operands = append(o.operands, args[i+1:]...)
			return o
		case isOperand && stopsAtOperand:
			o.operands = args[i:]
			return o
		case isOperand:
			o.operands = append(o.operands, arg)
		default:
			name, value, hasValue := o.lastOptionIn(arg, takesValue)
			if !hasValue && slices.Contains(takesValue, name) && i+1 < len(args) {
				i++
				value = args[i]
			}
			o.values[name] = append(o.values[name], value)
		}
	}
	return o
}

// lastOptionIn reads "--name=value" or "-abcvalue", and notes the letters before the last.
func (o options) lastOptionIn(arg string, takesValue []string) (name, value string, hasValue bool) {
	if strings.HasPrefix(arg, "--") {
		return strings.Cut(arg, "=")
	}
	for at := 1; ; at++ {
		name, value = "-"+arg[at:at+1], arg[at+1:]
		if value == "" || slices.Contains(takesValue, name) || slices.Contains(takesValue, name+"?") {
			return name, value, value != ""
		}
		o.values[name] = append(o.values[name], "")
	}
}

func (o options) has(names ...string) bool { return len(o.all(names...)) > 0 }

func (o options) all(names ...string) (values []string) {
	for _, name := range names {
		values = append(values, o.values[name]...)
	}
	return values
}

// last returns the value that counts, or "".
func (o options) last(names ...string) string {
	values := append([]string{""}, o.all(names...)...)
	return values[len(values)-1]
}

// operand returns the i-th operand, or fallback if there are too few.
func (o options) operand(i int, fallback string) string {
	if i >= len(o.operands) {
		return fallback
	}
	return o.operands[i]
}

// startsWith reports whether the first operands are these words, such as a subcommand.
func (o options) startsWith(words ...string) bool {
	return len(o.operands) >= len(words) && slices.Equal(o.operands[:len(words)], words)
}

func isOneOf(word, list string) bool { return slices.Contains(strings.Fields(list), word) }
