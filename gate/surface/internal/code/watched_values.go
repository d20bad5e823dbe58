package code

import (
	"cmp"
	"slices"
	"strings"
)

// This file holds the values of JavaScript and Python, as far as a Watcher needs them.

// datum is what an expression gives. The zero datum is unknown.
type datum struct {
	text text
	// name is the dotted name by which it was reached from a module or a global.
	name   string
	items  []datum
	fields map[string]datum
	// function is set for one that the program defines, and file for a file that is open for writing.
	function *closure
	file     text
	// variable is the one that it was taken from. resolves is the promise that calling it fulfils.
	variable, resolves *datum
}

var environments = []string{"process.env", "os.environ", "Bun.env"}

func (d datum) isEnvironment() bool { return slices.Contains(environments, d.name) }

// wellKnown are the names that stand for a path or a program.
var wellKnown = map[string]text{
	"__dirname": here, "import.meta.dirname": here, "process.execPath": literal("node"), "sys.executable": literal("python"),
}

// textOf returns a value as a word. One that isn't known has the same mark wherever it has the same name.
func (r *Reader) textOf(d datum) text {
	if d.text.isEmpty() && d.name != "" {
		return cmp.Or(wellKnown[d.name], r.watch.Variable("."+d.name).text())
	}
	return cmp.Or(d.text, unknown)
}

// memberOf returns a property or an item of a value.
func (r *Reader) memberOf(owner datum, name string) datum {
	if value, isKnown := owner.fields[name]; isKnown {
		return value
	}
	flow := r.carry(owner.text)
	switch {
	case owner.isEnvironment() && name == strings.ToUpper(name):
		return datum{text: r.value(name)}
	case !flow.isEmpty():
		return datum{text: flow, name: "." + name}
	case name == "promises" || name == "default":
		return owner
	case name == "stdin" && (owner.name == "sys" || owner.name == "process"):
		return datum{text: r.watch.stdin}
	}
	const longestName = 200
	path := cmp.Or(owner.name, owner.text.source())
	return datum{name: path[max(0, len(path)-longestName):] + "." + name}
}

// preferred returns the one of two possible values that says more.
func preferred(a, b datum) datum {
	isBlank := func(d datum) bool { return d.text.isEmpty() && d.items == nil && d.function == nil }
	if isBlank(a) || a.text.isUnknown() && !isBlank(b) && !b.text.isUnknown() {
		return b
	}
	return a
}

// either returns the one of two possible values that is worth following, or else the one that says more.
func (r *Reader) either(a, b datum) datum {
	switch {
	case r.carry(a.text, b.text).isEmpty():
		return preferred(a, b)
	case r.carry(a.text).isEmpty():
		return b
	}
	return a
}

// unescaped returns what the inside of a string says. Escapes that give a character by its number stay as they are.
func unescaped(body string) text {
	var out strings.Builder
	for i := 0; i < len(body); i++ {
		isEscape := body[i] == '\\' && i+1 < len(body) && !strings.Contains("xu01234567", body[i+1:i+2])
		if isEscape {
			i++
			out.WriteString(escapes.Replace(body[i : i+1]))
		} else {
			out.WriteByte(body[i])
		}
	}
	return fragment(out.String())
}

// escapedBraces drops the doubled braces of an f-string, which hold no expression.
var escapedBraces = strings.NewReplacer("{{", "", "}}", "")

// quotedValue returns what a string says, with the expressions in a template or an f-string worked out.
func (p *watchedProgram) quotedValue(t token) text {
	prefix, body := t.parts()
	plain, opener := unescaped, ""
	switch {
	case p.lang == JavaScript && t.source[0] == '`':
		opener = "${"
	case p.lang == Python && strings.Contains(prefix, "f"):
		opener, body = "{", escapedBraces.Replace(body)
	}
	if strings.Contains(prefix, "r") {
		plain = fragment
	}
	var parts []text
	for opener != "" && !p.spend(1) {
		before, rest, isOpen := strings.Cut(body, opener)
		end := endOfField(rest)
		if !isOpen || end < 0 {
			break
		}
		parts = append(parts, plain(before), p.textOf(p.embedded(rest[:end], t.line)))
		body = rest[end+1:]
	}
	return join(append(parts, plain(body)), "")
}

// endOfField returns the index of the brace that closes one before the text, or -1.
func endOfField(s string) int {
	open := 1
	for i := range len(s) {
		switch s[i] {
		case '{':
			open++
		case '}':
			open--
		}
		if open == 0 {
			return i
		}
	}
	return -1
}

// formatted puts values in the places that Python's % or format leaves for them.
func (p *watchedProgram) formatted(template text, place string, values []datum) datum {
	for _, value := range values {
		if before, after, isFound := template.cut(place); isFound && !p.spend(template.size()/32) {
			template = p.keepOrSearch(before.then(p.textOf(value)).then(after))
		}
	}
	return datum{text: template}
}
