package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// invocation is a program, with what its arguments have said so far.
type invocation struct {
	*Program
	name string
	in   input
	// file is the file of tasks or settings that an option named.
	file text
	// everywhere is set by an option that runs a task in many packages.
	everywhere bool
	operands   int
}

// Argv reads a command that is already split into words.
func (r *Reader) Argv(argv []string) { r.argv(convert(argv, literal)) }

func (r *Reader) argv(argv []text) {
	words := make([]text, len(argv))
	for i, arg := range argv {
		words[i] = arg.apply(placeholders)
		// A word with spaces is most likely a command for an inner shell, which does its own expansion.
		if !words[i].contains(" ") {
			words[i] = r.expand(arg)
		}
	}
	r.command(words, input{})
}

// command reads one command, whose words are already expanded.
func (r *Reader) command(argv []text, in input) {
	for len(argv) > 0 && isAssignment(argv[0]) {
		name, value, _ := argv[0].cut("=")
		argv = argv[1:]
		r.nested(func() { r.export(name.String(), value) })
	}
	if len(argv) == 0 || r.spend(len(argv)) {
		return
	}
	name := argv[0].String()
	switch {
	case name == "cd" || name == "pushd" || name == "popd":
		r.chdir(destination(argv))
		return
	case argv[0] == unknown && len(argv) > 1 && isScript(argv[1].String()):
		// An unknown program that is handed a script is most likely its interpreter.
		r.add(File, Unknown, argv[1])
	case strings.Contains(name, "/") || LangOf(name) != Unknown:
		r.add(File, Unknown, argv[0])
	}
	name = programName(name)
	program := r.tools.programs[name]
	if program == nil {
		return
	}
	dirs := r.dirs
	r.nested(func() { r.arguments(&invocation{Program: program, name: name, in: in}, argv[1:]) })
	if !program.SameShell {
		r.dirs = dirs
	}
}

func isScript(name string) bool { return LangOf(name) != Unknown && LangOf(name) != Markdown }

func isAssignment(word text) bool {
	name, _, found := word.cut("=")
	return found && isIdentifier(name.String())
}

// destination returns where cd goes. Going back is not tracked, which leaves the directory unknown.
func destination(argv []text) text {
	last := argv[len(argv)-1]
	if len(argv) == 1 || last.isEmpty() || strings.HasPrefix(last.String(), "-") {
		return unknown
	}
	return last
}

// programName drops the directory, the Windows suffix and the version, as in /usr/bin/python3.12 or tsx@4.
func programName(word string) string {
	name := fold.Lower(path.Base(word))
	name, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd"), "@")
	bare := strings.TrimRight(name, "0123456789.")
	if len(bare) <= 1 {
		return name // The digit in a name like c8 is no version.
	}
	return bare
}

func (r *Reader) arguments(c *invocation, args []text) {
	for done := false; len(args) > 0 && !done; {
		arg, word := args[0], args[0].String()
		args = args[1:]
		subcommand := r.tools.programs[c.name+" "+word]
		switch {
		case subcommand != nil && c.operands == 0:
			c.Program, c.name = subcommand, c.name+" "+word
		case word == "-", word == "--" && c.has(RunsTask) && c.operands > 0:
			done = true
		case word == "" || word == "--":
		case word[0] == '-' || word[0] == '+' || slices.Contains(c.Options.Code, word):
			name, value, rest := c.Options.split(arg, args)
			if r.option(c, name, value, rest) {
				return
			}
			args = rest
		default:
			done = r.operand(c, arg, args)
		}
	}
	r.finish(c)
}

// split returns an option's name and value, and the arguments that remain.
func (o *Options) split(arg text, args []text) (name string, value text, rest []text) {
	const longestCluster = len("-euxc")
	before, value, attached := arg.cut("=")
	name, word := before.String(), arg.String()
	// Short options run together, as in -Cdir or -ec CODE.
	if !o.takesValue(name) && len(word) > 2 && word[1] != '-' {
		first, last := word[:2], "-"+word[len(word)-1:]
		if o.takesValue(first) {
			name = first
			value, attached = arg.cutPrefix(literal(first))
		} else if o.takesValue(last) && len(word) <= longestCluster {
			name = last
		}
	}
	if !attached && o.takesValue(name) && len(args) > 0 {
		return name, args[0], args[1:]
	}
	return name, value, args
}

// option reports whether the command needs no more reading.
func (r *Reader) option(c *invocation, name string, value text, rest []text) (done bool) {
	among := func(names []string) bool { return slices.Contains(names, name) }
	c.everywhere = c.everywhere || among(c.Options.AllPackages)
	switch {
	case among(c.Options.NoRun):
		return true
	case among(c.Options.Code):
		if c.Lang == Batch {
			value = join(prepend(value, rest), " ")
		}
		r.inline(c.Lang, value)
		return true
	case among(c.Options.Module):
		r.module(value, unknown)
		r.command(prepend(value, rest), c.in)
		return true
	case among(c.Options.Main):
		r.add(File, c.Lang, value)
		return true
	case among(c.Options.Load):
		r.add(File, c.Lang, value)
		if c.Lang == Python && path.Ext(value.String()) != ".py" {
			r.module(value, unknown)
		}
	case among(c.Options.Chdir):
		r.chdir(value)
	case among(c.Options.Config):
		c.file = value
		if !c.has(RunsTask) {
			r.config(c, value)
		}
	case among(c.Options.Crate):
		r.crate(value)
	case among(c.Options.Command):
		r.command(prepend(value, rest), input{})
	case among(c.Options.Shell):
		r.inline(Shell, value)
	}
	return false
}

func prepend(first text, rest []text) []text { return append([]text{first}, rest...) }

// operand reports whether the remaining arguments belong to something else.
func (r *Reader) operand(c *invocation, arg text, rest []text) (done bool) {
	if c.has(RunsTask) && isAssignment(arg) {
		return false
	}
	c.operands++
	if c.operands <= c.Skip || c.has(OnlyReads) {
		return false
	}
	done = !c.EveryOperand
	for _, role := range c.Roles {
		switch role {
		case RunsFile:
			r.add(File, c.Lang, arg)
		case RunsCommand:
			r.command(prepend(arg, rest), c.in)
		case RunsShell:
			r.inline(Shell, withoutShorthand(arg))
		case RunsTask:
			r.task(c, arg)
		case RunsGoPackage:
			r.goPackage(arg)
			done = !isGoFile(arg) || len(rest) == 0 || !isGoFile(rest[0])
		case RunsDirectory:
			r.add(File, Unknown, arg.plus("/*"))
		case ReadsConfig:
			if c.file.isEmpty() {
				r.config(c, arg)
			}
		}
	}
	return done
}

// finish adds what a program does without being told.
func (r *Reader) finish(c *invocation) {
	r.crate(literal(c.Crate))
	for _, task := range c.Tasks {
		r.task(c, literal(task))
	}
	if c.DefaultConfig && c.file.isEmpty() {
		r.config(c, literal("."))
	}
	if c.operands > 0 {
		return
	}
	for _, task := range c.DefaultTasks {
		r.task(c, literal(task))
	}
	if c.has(RunsFile) {
		for _, file := range c.in.files {
			r.add(File, c.Lang, file)
		}
		r.inline(c.Lang, c.in.text)
	}
}

func (r *Reader) config(c *invocation, file text) {
	for _, rule := range c.Rules {
		r.Add(Ref{Kind: Config, As: rule, Path: Path{file}})
	}
}

func (r *Reader) task(c *invocation, name text) {
	if name.isSymbolic() {
		return // Nothing is known of the task, as of a command that is all variable.
	}
	kind := Task
	if c.everywhere || c.AllPackages {
		kind = AllTask
	}
	for _, rule := range c.Rules {
		r.Add(Ref{Kind: kind, As: rule, Path: Path{c.file}, Task: name.String()})
	}
}

// withoutShorthand writes out npm:TASK, which concurrently takes in place of a line of shell.
func withoutShorthand(line text) text {
	if task, ok := line.cutPrefix(literal("npm:")); ok {
		return literal("npm run ").then(task)
	}
	return line
}

func isGoFile(name text) bool { return path.Ext(name.String()) == ".go" }

func (r *Reader) goPackage(name text) {
	if isGoFile(name) {
		r.add(File, Opaque, name)
		return
	}
	// An import path may be the module's own, such as host/owner/repository/cmd/gen.
	parts := name.split("/")
	startsWithHost := strings.Contains(strings.TrimLeft(parts[0].String(), "."), ".")
	if startsWithHost && len(parts) > 3 {
		name = join(prepend(unknown, parts[3:]), "/")
	}
	r.add(Package, Unknown, name)
}

// crate adds the source of a helper crate. The one at the root is the application, whose source is ordinary.
func (r *Reader) crate(manifest text) {
	dir := manifest.apply(func(s string) string { return path.Clean(strings.TrimSuffix(s, "Cargo.toml")) })
	if !dir.is(".") && !dir.has(unknown) {
		r.add(Tree, Opaque, dir.plus("/src"))
	}
}
