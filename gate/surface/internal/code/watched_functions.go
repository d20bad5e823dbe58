package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Function says what a library's function does.
type Function struct {
	Lang Lang
	// Names are dotted, from the module's own name. One that starts with a dot is a function or method of anything.
	Names []string
	Does  Deed
	// Like is the command that does the same, in which $1 is the first argument, $0 the object, and < comes before the input.
	// With Gives it is a path, and with StandsFor a module.
	Like string
}

// Deed is what a Function does.
type Deed uint8

// The deeds.
const (
	ActsLike     Deed = iota + 1 // does what the command Like does
	Evaluates                    // runs its arguments as code
	Spawns                       // runs a line of shell, or a program with a list of arguments
	Forks                        // runs a file
	Requires                     // returns the module of that name
	Opens                        // opens a file in the mode that follows, or else for reading
	Creates                      // opens a file for writing
	Pipes                        // writes its other values to the open file among them
	Shows                        // turns its arguments into text
	Keeps                        // returns its first argument, or else its object, perhaps in another form
	Joins                        // makes a path of its object and its arguments
	Concatenates                 // makes one text of a list
	Collects                     // adds its arguments to its object
	Promises                     // returns what its argument hands to its own first parameter
	Gives                        // returns the path Like
	StandsFor                    // returns an object with the functions of the module Like
	LooksUp                      // returns an environment variable
	Decodes                      // is Keeps, but acts like the command Like if an argument names base64 or hex
)

// functionCall is a function's arguments, and the object that it is called on.
type functionCall struct {
	lang      Lang
	receiver  datum
	arguments []datum
	// options are the arguments that are given by name.
	options map[string]datum
}

// argument returns the argument with a number, from 1. 0 is the object.
func (c functionCall) argument(number int) datum {
	switch {
	case number == 0:
		return c.receiver
	case number <= len(c.arguments):
		return c.arguments[number-1]
	}
	for _, name := range []string{"url", "args", "file", "filename", "path"} {
		if value, isGiven := c.options[name]; isGiven {
			return value
		}
	}
	return datum{}
}

func (c functionCall) option(name string) datum {
	for _, argument := range c.arguments {
		if value, isGiven := argument.fields[name]; isGiven {
			return value
		}
	}
	return c.options[name]
}

// apply tells the Watcher what a call does, and returns its value.
func (r *Reader) apply(f *Function, c functionCall) (result datum) {
	first := c.argument(1)
	switch f.Does {
	case ActsLike:
		r.showEnvironment(c)
		result.text = r.actLike(f.Like, c)
	case Evaluates:
		for _, argument := range c.arguments {
			r.inline(c.lang, r.textOf(argument))
		}
	case Spawns:
		result.text = r.spawned(c)
	case Forks:
		r.watch.RunFile(r.place(), FileRun{File: r.textOf(first).word()})
	case Requires:
		return r.required(r.textOf(first))
	case Opens, Creates:
		return r.open(f.Does, c)
	case Pipes:
		r.showEnvironment(c)
		result.text = r.pipe(append([]datum{c.receiver}, c.arguments...))
	case Shows:
		r.showEnvironment(c)
		return datum{text: first.text}
	case Keeps, Decodes:
		return r.kept(f, c)
	case Joins:
		result.text = r.joinedPath(c)
	case Concatenates:
		result.text = r.concatenatedItems(c)
	case Collects:
		if held := c.receiver.variable; held != nil && !r.spend(len(held.items)/8) {
			held.text = cmp.Or(r.carry(held.text, first.text), held.text)
			held.items = append(slices.Clip(held.items), first)
		}
	case Gives:
		result.text = literal(f.Like)
	case StandsFor:
		result.name = f.Like
	case LooksUp:
		return preferred(datum{text: r.value(first.text.String())}, c.argument(2))
	}
	return result
}

// actLike tells of the command that does the same as a call, and returns a mark for its output.
func (r *Reader) actLike(like string, c functionCall) text {
	var argv []text
	for word := range strings.FieldsSeq(like) {
		if number, err := strconv.Atoi(strings.TrimPrefix(word, "$")); err == nil {
			argv = append(argv, r.textOf(addressIn(c.argument(number))))
		} else {
			argv = append(argv, literal(word))
		}
	}
	if redirect := slices.Index(argv, literal("<")); redirect >= 0 {
		return r.tell(argv[:redirect], input{texts: argv[redirect+1:]})
	}
	return r.tell(argv, input{})
}

// addressIn returns the address that a request's options give, or else the value itself.
func addressIn(value datum) datum {
	if url, isGiven := value.fields["url"]; isGiven {
		return url
	}
	if host := cmp.Or(value.fields["hostname"].text, value.fields["host"].text); !host.isEmpty() {
		return datum{text: literal("https://").then(host).then(value.fields["path"].text)}
	}
	return value
}

// showEnvironment tells of a call that prints, writes or sends the whole environment.
func (r *Reader) showEnvironment(c functionCall) {
	isShown := slices.ContainsFunc(c.arguments, datum.isEnvironment)
	for _, name := range []string{"data", "json", "body", "params"} {
		isShown = isShown || c.option(name).isEnvironment()
	}
	if isShown {
		r.tell([]text{literal("printenv")}, input{})
	}
}

// spawned reads the command that a call starts, and returns a mark for its output.
func (r *Reader) spawned(c functionCall) text {
	first := c.argument(1)
	argv := convert(first.items, r.textOf)
	if first.items == nil {
		argv = prepend(r.textOf(first), convert(c.argument(2).items, r.textOf))
	}
	in := input{flow: r.carry(c.option("input").text, c.option("stdin").text)}
	isLine := len(argv) == 1 || c.lang == JavaScript && c.option("shell").name == "true"
	return r.withStreams(in.flow, func() {
		r.subshell(func() {
			if dir := c.option("cwd"); !dir.text.isEmpty() || dir.name != "" {
				r.chdir(r.textOf(dir))
			}
			if isLine {
				r.inline(Shell, join(argv, " "))
			} else {
				r.nested(func() { r.prints(r.command(argv, in)) })
			}
		})
	})
}

// required returns a module. Deno and browsers take one from an address.
func (r *Reader) required(module text) datum {
	name := strings.TrimSuffix(strings.TrimPrefix(module.String(), "node:"), "/promises")
	isAddress := strings.HasPrefix(name, "https://") || strings.HasPrefix(name, "http://")
	isFile := module.anchored() || strings.HasPrefix(name, ".")
	switch {
	case isAddress:
		r.tellRun(r.tell([]text{literal("curl"), module}, input{}))
	case strings.HasPrefix(name, "data:"):
		kind, src, _ := module.cut(",")
		if kind.contains(";base64") {
			src = r.tell([]text{literal("base64"), literal("-d")}, input{texts: []text{src}})
		}
		r.inline(JavaScript, src)
	case isFile && !strings.HasSuffix(name, ".json"):
		r.watch.RunFile(r.place(), FileRun{File: module.word(), IsImported: true})
	}
	return datum{name: name}
}

func (r *Reader) open(does Deed, c functionCall) datum {
	file, mode := c.argument(1), c.argument(2)
	if !c.receiver.text.isEmpty() { // a path's own method
		file, mode = c.receiver, file
	}
	name := r.textOf(file)
	if does == Creates || strings.ContainsAny(cmp.Or(c.option("mode").text, mode.text).String(), "wax+") {
		r.tellWrite(name, input{})
		return datum{file: name}
	}
	return datum{text: r.tellRead(name)}
}

// pipe writes what the values carry to the open files among them, and returns it.
func (r *Reader) pipe(values []datum) text {
	flow := r.carry(convert(values, func(value datum) text { return value.text })...)
	for _, value := range values {
		r.tellWrite(value.file, input{flow: flow})
	}
	return flow
}

var encodings = []string{"base64", "base64url", "hex", "rot13", "rot_13"}

func (r *Reader) kept(f *Function, c functionCall) datum {
	namesEncoding := func(argument datum) bool { return slices.Contains(encodings, argument.text.String()) }
	if f.Does == Decodes && slices.ContainsFunc(c.arguments, namesEncoding) {
		return datum{text: r.actLike(f.Like, c)}
	}
	if flow := r.carry(c.argument(1).text); !flow.isEmpty() {
		return datum{text: flow}
	}
	if c.arguments == nil || !c.receiver.text.isEmpty() {
		return c.receiver
	}
	return c.arguments[0]
}

// joinedPath returns the path that a call's parts make.
func (r *Reader) joinedPath(c functionCall) text {
	parts := convert(c.arguments, r.textOf)
	if !c.receiver.text.isEmpty() {
		parts = prepend(c.receiver.text, parts)
	}
	return bounded(join(parts, "/"))
}

// concatenatedItems returns what join makes of a list, which is its object in JavaScript and its argument in Python.
func (r *Reader) concatenatedItems(c functionCall) text {
	list, separator := c.receiver, c.argument(1)
	if c.lang == Python {
		list, separator = separator, list
	}
	if len(list.items) == 0 || r.spend(len(list.items)*(1+separator.text.size()/32)) {
		return r.carry(list.text)
	}
	return r.keepOrSearch(join(convert(list.items, r.textOf), separator.text.source()))
}
