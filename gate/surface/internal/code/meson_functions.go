package code

import (
	"slices"
	"strconv"
	"strings"
)

// This file reads the functions and methods of Meson that find, build or run programs.

// mesonFiles returns the files that a value names, which start from the build file's directory.
func mesonFiles(values ...text) []text {
	return convert(mesonItems(values...), func(name text) text { return name.from(here) })
}

func (m *mesonFile) function(name token, args mesonArguments) text {
	m.at(name.line)
	first := argumentAt(args.positional, 0)
	switch name.source {
	case "project":
		m.vars[mesonKey("source root")] = []text{here}
	case "files":
		return m.list(append(mesonFiles(args.positional...), text{}))
	case "join_paths":
		var joined text
		for _, part := range mesonItems(args.positional...) {
			joined = bounded(part.from(joined))
		}
		return joined
	case "find_program":
		return m.foundProgram(mesonItems(args.positional...), mesonFiles(args.keywords["dirs"]))
	case "subdir":
		m.within([]text{first.from(here)}, func() { m.include(underMeson, literal("meson.build")) })
	case "run_command":
		m.start(mesonItems(args.positional...))
	case "test", "benchmark":
		m.test(mesonItems(argumentAt(args.positional, 1), args.keywords["args"]))
	case "generator":
		m.start(mesonItems(first, args.keywords["arguments"]))
	case "executable":
		return m.executable(first, mesonFiles(append(args.positional, args.keywords["sources"])...))
	case "configure_file", "custom_target", "run_target", "vcs_tag":
		return m.target(args)
	}
	return unknown
}

// foundProgram returns what find_program may find. It looks beside the build file as well as on the path.
func (m *mesonFile) foundProgram(names, dirs []text) text {
	var found []text
	for _, name := range m.gather(nil, names...) {
		if m.spend(len(dirs)) {
			break
		}
		for _, dir := range dirs {
			found = m.gather(found, name.from(dir))
		}
		if m.tools.programs[programName(name.String())] == nil || name.contains("/") {
			name = name.from(here)
			m.name(name) // a file that isn't read with this one may run it
		}
		found = m.gather(found, name)
	}
	return m.anyItem(m.list(found))
}

// executable returns a program that is built. Its sources count once a step of the build runs it.
func (m *mesonFile) executable(name text, sources []text) text {
	program := name.from(buildDir)
	m.compile(sources, program)
	return program
}

// target reads the command that makes a file, and returns the file.
func (m *mesonFile) target(args mesonArguments) text {
	inputs, output := mesonFiles(args.keywords["input"]), argumentAt(mesonItems(args.keywords["output"]), 0).from(buildDir)
	command, hasCommand := args.keywords["command"]
	if !hasCommand {
		m.copy(inputs, output)
		return output
	}
	m.at(args.lines["command"])
	var argv []text
	for _, word := range mesonItems(command) {
		if word.is("@INPUT@") {
			argv = append(argv, inputs...)
			continue
		}
		argv = append(argv, m.filled(word, func(name string) text { return m.placeholder(name, inputs) }))
	}
	m.start(argv)
	return output
}

func (m *mesonFile) placeholder(name string, inputs []text) text {
	if index, err := strconv.Atoi(strings.TrimPrefix(name, "INPUT")); err == nil {
		return argumentAt(inputs, index)
	}
	switch name {
	case "SOURCE_ROOT":
		return m.projectRoot(mesonKey("source root"))
	case "CURRENT_SOURCE_DIR":
		return here
	}
	return buildDir
}

// test reads a test's command. A program that is built for it is ordinary source.
func (m *mesonFile) test(argv []text) {
	m.start(slices.DeleteFunc(argv, func(word text) bool { return word.has(buildDir) }))
}

// start reads a command. Meson looks for a program's bare name beside the build file too.
func (m *mesonFile) start(argv []text) {
	if len(argv) == 0 {
		return
	}
	if m.tools.programs[programName(argv[0].String())] == nil {
		argv[0] = argv[0].from(here)
	}
	m.within([]text{here}, func() { m.command(argv, input{}) })
}

func (m *mesonFile) method(receiver text, name token, args mesonArguments) text {
	m.at(name.line)
	switch name.source {
	case "source_root", "project_source_root", "global_source_root":
		return m.projectRoot(mesonKey("source root"))
	case "current_source_dir":
		return here
	case "build_root", "project_build_root", "global_build_root", "current_build_dir":
		return buildDir
	case "find_installation", "find_python":
		return literal("python")
	case "full_path", "path", "strip", "as_posix":
		return receiver
	case "get":
		return m.anyItem(receiver)
	case "format":
		return m.filled(receiver, func(position string) text {
			index, err := strconv.Atoi(position)
			if err != nil {
				return fragment("@" + position + "@")
			}
			return m.anyItem(argumentAt(args.positional, index))
		})
	case "set", "prepend", "append":
		m.setEnvironment(name, argumentAt(args.positional, 0).String(), args.positional[min(1, len(args.positional)):]...)
	case "copyfile":
		source := argumentAt(mesonFiles(args.positional...), 0)
		m.copy([]text{source}, buildDir)
		return source.base().from(buildDir)
	case "add_install_script", "add_dist_script", "add_postconf_script":
		m.start(mesonItems(args.positional...))
	case "override_find_program": // other files then find it by name
		m.name(argumentAt(args.positional, 1))
	}
	return unknown
}
