package code

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// invocation is what a program's options have said so far.
type invocation struct {
	*program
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
		r.Add(Ref{Path: argv[1]})
	case strings.Contains(name, "/") || LangOf(name) != Unknown:
		r.Add(Ref{Path: name})
	}
	name := programName(argv[0])
	if p := programs()[name]; p != nil {
		dirs := r.dirs
		r.nested(func() { r.arguments(&invocation{program: p, name: name, in: in}, argv[1:]) })
		if !p.inline {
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
	if bare := strings.TrimRight(name, "0123456789."); bare != "" {
		return bare
	}
	return name
}

func (r *Reader) arguments(c *invocation, args []string) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		var done bool
		switch sub := programs()[c.name+" "+arg]; {
		case sub != nil && c.operands == 0:
			c.program, c.name = sub, c.name+" "+arg
		case arg == "--" && c.role == runner && c.operands > 0:
			done = true
		case arg == "" || arg == "--":
		case arg == "-":
			args = nil
		case arg[0] == '-' || arg[0] == '+' || c.code.has(arg):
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
	if !c.takesValue(name) && len(arg) > 2 && arg[1] != '-' {
		// Short options run together, as in -ec CODE or -Cdir.
		if first, last := arg[:2], "-"+arg[len(arg)-1:]; c.takesValue(first) {
			name, value, attached = first, arg[2:], true
		} else if c.takesValue(last) && len(arg) <= 5 {
			name = last
		}
	}
	if !attached && c.takesValue(name) && len(args) > 0 {
		value, args = args[0], args[1:]
	}
	c.everywhere = c.everywhere || c.all.has(name)
	switch {
	case c.stops.has(name):
		return nil, true
	case c.code.has(name):
		if c.lang == Batch {
			value = strings.Join(append([]string{value}, args...), " ")
		}
		r.Inline(c.lang, value)
		return nil, true
	case c.module.has(name):
		r.Module(value, Somewhere)
		r.command(append([]string{value}, args...), c.in)
		return nil, true
	case c.chdir.has(name):
		r.dirs = r.below([]string{value})
	case c.config.has(name):
		if c.file = value; c.role != runner {
			r.load(Ref{Kind: Config, As: c.as}, value)
		}
	case c.loads.has(name):
		r.load(Ref{Lang: c.lang}, value)
		return args, name == "-jar" // the rest are the archive's own
	case c.crate.has(name):
		r.crate(strings.TrimSuffix(value, "Cargo.toml"))
	case c.runs.has(name) && c.role == tool && c.lang == Shell:
		r.command(append([]string{value}, args...), input{})
	case c.runs.has(name):
		r.Inline(Shell, value)
	}
	return args, false
}

func (r *Reader) load(ref Ref, name string) {
	ref.Path = name
	if r.Add(ref); ref.Lang == Python && !strings.HasSuffix(name, ".py") {
		r.Module(name, Somewhere)
	}
}

// crate adds the source of a helper crate. The one at the root is the application, whose source is ordinary.
func (r *Reader) crate(dir string) {
	if dir = path.Clean(dir); dir != "." && !strings.Contains(dir, Somewhere) {
		r.Add(Ref{Kind: Tree, Lang: Opaque, Path: dir + "/src"})
	}
}

// operand reports whether the remaining arguments belong to something else.
func (r *Reader) operand(c *invocation, arg string, rest []string) (done bool) {
	if c.role == runner && isAssignment(arg) {
		return false
	}
	if c.operands++; c.operands <= c.skip {
		return false
	}
	switch c.role {
	case interpreter:
		r.Add(Ref{Lang: c.lang, Path: arg})
		if c.as != "" {
			r.task(c, arg)
		}
		return true
	case wrapper:
		r.command(append([]string{arg}, rest...), c.in)
		return true
	case runner:
		r.task(c, arg)
		if c.lang != Unknown {
			// Yarn and its kin fall back to a program of that name.
			r.command(append([]string{arg}, rest...), c.in)
		}
		return !c.many
	case commands:
		if task, ok := strings.CutPrefix(arg, "npm:"); ok {
			arg = "npm run " + task
		}
		if r.Inline(Shell, arg); c.inline {
			r.command(append([]string{arg}, rest...), c.in)
		}
		return !c.many
	case goPackage:
		if strings.HasSuffix(arg, ".go") {
			r.Add(Ref{Lang: Opaque, Path: arg})
			return len(rest) == 0 || !strings.HasSuffix(rest[0], ".go")
		}
		// An import path may be the module's own, such as host/owner/repository/cmd/gen.
		if parts := strings.SplitN(arg, "/", 4); len(parts) == 4 && strings.Contains(strings.TrimLeft(parts[0], "."), ".") {
			arg = Somewhere + "/" + parts[3]
		}
		r.Add(Ref{Kind: Package, Path: arg})
		return true
	case directory:
		r.Add(Ref{Path: arg + "/*"})
	case configured:
		if c.file == "" {
			r.Add(Ref{Kind: Config, As: c.as, Path: arg})
		}
	}
	return false
}

func (r *Reader) task(c *invocation, name string) {
	ref := Ref{Kind: Task, As: c.as, Path: c.file, Name: name}
	if c.everywhere || c.all == always {
		ref.Kind = AllTask
	}
	r.Add(ref)
}

// finish adds what a program does without being told.
func (r *Reader) finish(c *invocation) {
	r.crate(c.builds)
	if c.operands == 0 || c.role == tool {
		for task := range strings.FieldsSeq(string(c.tasks)) {
			r.task(c, task)
		}
	}
	switch {
	case c.operands > 0 && c.role != tool:
	case c.role == interpreter:
		for _, file := range c.in.files {
			r.Add(Ref{Lang: c.lang, Path: file})
		}
		r.Inline(c.lang, c.in.text)
	case c.implicit && c.file == "":
		r.Add(Ref{Kind: Config, As: c.as, Path: "."})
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
		if name, ok := strings.CutPrefix(r.Refs[i].Path, Here+"/"); ok {
			r.Refs[i].Kind, r.Refs[i].Path = File, name
		}
	}
}
