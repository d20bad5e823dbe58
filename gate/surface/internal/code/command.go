package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// invocation is what a program's options have said so far.
type invocation struct {
	*Program
	name string
	in   input
	// file is the file of tasks or settings that an option named.
	file string
	// everywhere is set by an option that runs a task in many packages.
	everywhere bool
	operands   int
}

// command reads one command, whose words are already expanded.
func (r *Reader) command(argv []string, in input) {
	for len(argv) > 0 && isAssignment(argv[0]) {
		name, value, _ := strings.Cut(argv[0], "=")
		argv = argv[1:]
		r.nested(func() { r.export(name, value) })
	}
	if len(argv) == 0 || r.spend(len(argv)) {
		return
	}
	switch name := argv[0]; {
	case name == "cd" || name == "pushd" || name == "popd":
		r.dirs = r.below([]string{destination(argv)})
		return
	case name == Somewhere && len(argv) > 1 && LangOf(argv[1]) != Unknown && LangOf(argv[1]) != Markdown:
		// An unknown program that is handed a script is most likely its interpreter.
		r.add(draft{Path: argv[1]})
	case strings.Contains(name, "/") || LangOf(name) != Unknown:
		r.add(draft{Path: name})
	}
	name := programName(argv[0])
	if p := r.tools.programs[name]; p != nil {
		dirs := r.dirs
		r.nested(func() { r.arguments(&invocation{Program: p, name: name, in: in}, argv[1:]) })
		if !p.SameShell {
			r.dirs = dirs
		}
	}
}

func (r *Reader) nested(read func()) {
	if r.Exceeded = r.Exceeded || r.depth >= limit.ShellNesting; !r.Exceeded {
		r.depth++
		read()
		r.depth--
	}
}

func isAssignment(word string) bool {
	end := identifierEnd(word, 0)
	return end > 0 && end < len(word) && word[end] == '='
}

// programName drops the directory, the Windows suffix and the version, as in /usr/bin/python3.12 or tsx@4.
func programName(word string) string {
	name := fold.Lower(path.Base(word))
	name, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd"), "@")
	if bare := strings.TrimRight(name, "0123456789."); len(bare) > 1 {
		return bare
	}
	return name
}

func (r *Reader) arguments(c *invocation, args []string) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		var done bool
		switch sub := r.tools.programs[c.name+" "+arg]; {
		case sub != nil && c.operands == 0:
			c.Program, c.name = sub, c.name+" "+arg
		case arg == "--" && c.has(RunsTask) && c.operands > 0:
			done = true
		case arg == "" || arg == "--":
		case arg == "-":
			args = nil
		case arg[0] == '-' || arg[0] == '+' || slices.Contains(c.Options.Code, arg):
			if args, done = r.option(c, arg, args); done {
				return
			}
		default:
			done = r.operand(c, arg, args)
		}
		if done {
			break
		}
	}
	r.finish(c)
}

// option returns the arguments that remain, and whether the command needs no more reading.
func (r *Reader) option(c *invocation, arg string, args []string) (rest []string, done bool) {
	name, value, attached := strings.Cut(arg, "=")
	if !c.Options.takesValue(name) && len(arg) > 2 && arg[1] != '-' {
		// Short options run together, as in -ec CODE or -Cdir.
		if first, last := arg[:2], "-"+arg[len(arg)-1:]; c.Options.takesValue(first) {
			name, value, attached = first, arg[2:], true
		} else if c.Options.takesValue(last) && len(arg) <= 5 {
			name = last
		}
	}
	if !attached && c.Options.takesValue(name) && len(args) > 0 {
		value, args = args[0], args[1:]
	}
	c.everywhere = c.everywhere || slices.Contains(c.Options.AllPackages, name)
	switch {
	case slices.Contains(c.Options.NoRun, name):
		return nil, true
	case slices.Contains(c.Options.Code, name):
		if c.Lang == Batch {
			value = strings.Join(append([]string{value}, args...), " ")
		}
		r.Inline(c.Lang, value)
		return nil, true
	case slices.Contains(c.Options.Module, name):
		r.module(value, Somewhere)
		r.command(append([]string{value}, args...), c.in)
		return nil, true
	case slices.Contains(c.Options.Chdir, name):
		r.dirs = r.below([]string{value})
	case slices.Contains(c.Options.Config, name):
		if c.file = value; !c.has(RunsTask) {
			r.config(c, value)
		}
	case slices.Contains(c.Options.Load, name):
		r.load(draft{Lang: c.Lang}, value)
	case slices.Contains(c.Options.Main, name):
		r.load(draft{Lang: c.Lang}, value)
		return nil, true
	case slices.Contains(c.Options.Crate, name):
		r.crate(strings.TrimSuffix(value, "Cargo.toml"))
	case slices.Contains(c.Options.Command, name):
		r.command(append([]string{value}, args...), input{})
	case slices.Contains(c.Options.Shell, name):
		r.Inline(Shell, value)
	}
	return args, false
}

func (r *Reader) load(ref draft, name string) {
	ref.Path = name
	if r.add(ref); ref.Lang == Python && !strings.HasSuffix(name, ".py") {
		r.module(name, Somewhere)
	}
}

// crate adds the source of a helper crate. The one at the root is the application, whose source is ordinary.
func (r *Reader) crate(dir string) {
	if dir = path.Clean(dir); dir != "." && !strings.Contains(dir, Somewhere) {
		r.add(draft{Kind: Tree, Lang: Opaque, Path: dir + "/src"})
	}
}

// operand reports whether the remaining arguments belong to something else.
func (r *Reader) operand(c *invocation, arg string, rest []string) (done bool) {
	if c.has(RunsTask) && isAssignment(arg) {
		return false
	}
	if c.operands++; c.operands <= c.Skip {
		return false
	}
	for _, role := range c.Roles {
		switch role {
		case OnlyReads:
			return false
		case RunsFile:
			r.add(draft{Lang: c.Lang, Path: arg})
		case RunsCommand:
			r.command(append([]string{arg}, rest...), c.in)
		case RunsTask:
			r.task(c, arg)
		case RunsShell:
			line := arg
			if task, ok := strings.CutPrefix(arg, "npm:"); ok {
				line = "npm run " + task
			}
			r.Inline(Shell, line)
		case RunsGoPackage:
			if strings.HasSuffix(arg, ".go") {
				r.add(draft{Lang: Opaque, Path: arg})
				return len(rest) == 0 || !strings.HasSuffix(rest[0], ".go")
			}
			// An import path may be the module's own, such as host/owner/repository/cmd/gen.
			if parts := strings.SplitN(arg, "/", 4); len(parts) == 4 && strings.Contains(strings.TrimLeft(parts[0], "."), ".") {
				arg = Somewhere + "/" + parts[3]
			}
			r.add(draft{Kind: Package, Path: arg})
		case RunsDirectory:
			r.add(draft{Path: arg + "/*"})
		case ReadsConfig:
			if c.file == "" {
				r.config(c, arg)
			}
		}
	}
	return !c.EveryOperand
}

func (r *Reader) config(c *invocation, file string) {
	for _, rule := range c.Rules {
		r.add(draft{Kind: Config, As: rule, Path: file})
	}
}

func (r *Reader) task(c *invocation, name string) {
	kind := Task
	if c.everywhere || c.AllPackages {
		kind = AllTask
	}
	for _, rule := range c.Rules {
		r.add(draft{Kind: kind, As: rule, Path: c.file, Name: name})
	}
}

// finish adds what a program does without being told.
func (r *Reader) finish(c *invocation) {
	r.crate(c.Crate)
	for _, task := range c.Tasks {
		r.task(c, task)
	}
	if c.DefaultConfig && c.file == "" {
		r.config(c, ".")
	}
	if c.operands > 0 {
		return
	}
	for _, task := range c.DefaultTasks {
		r.task(c, task)
	}
	if c.has(RunsFile) {
		for _, file := range c.in.files {
			r.add(draft{Lang: c.Lang, Path: file})
		}
		r.Inline(c.Lang, c.in.text)
	}
}

// Inline reads code that is given on a command line, where "here" is the working directory.
func (r *Reader) Inline(lang Lang, code string) {
	if code == "" {
		return
	}
	first := len(r.Refs)
	r.nested(func() { r.subshell(func() { r.Source(lang, code) }) })
	for i := first; i < len(r.Refs) && lang != Shell && lang != Batch; i++ {
		if name, ok := strings.CutPrefix(r.Refs[i].Path.text, Here+"/"); ok {
			r.Refs[i].Kind, r.Refs[i].Path = File, Path{name}
		}
	}
}
