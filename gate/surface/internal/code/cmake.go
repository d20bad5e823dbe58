package code

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// cmakeFile reads CMake's commands and variables. Conditions aren't decided: every branch counts.
type cmakeFile struct {
	*Reader
	macros map[string]cmakeMacro
	// executables hold the sources of each program that the file builds.
	executables map[text][]text
	// calls counts the calls around the current command, and blocks the conditions and loops.
	calls, blocks int
	// lines are those of the current command's arguments.
	lines []int
}

type cmakeMacro struct {
	parameters []text
	body       []syntax.CMakeCommand
}

func (r *Reader) cmake(src text) {
	c := &cmakeFile{Reader: r, macros: map[string]cmakeMacro{}, executables: map[text][]text{}}
	c.script(src)
	for name, values := range r.vars {
		r.vars[name] = convert(values, fromThisFile)
	}
}

func (c *cmakeFile) script(src text) {
	commands, err := syntax.CMakeCommands(src.source())
	if err != nil && !c.exceeds(errors.Is(err, limit.ErrExceeded)) { // CMake may read what this parser can't
		c.Mentions(src.String())
	}
	c.commands(commands)
}

func (c *cmakeFile) commands(commands []syntax.CMakeCommand) {
	for i, command := range commands {
		if c.spend(1) {
			return
		}
		c.at(command.Line)
		switch command.Name {
		case "if", "while", "foreach":
			c.blocks++
		case "function", "macro":
			c.blocks++
			c.defineMacro(command, commands[i+1:])
		case "endif", "endwhile", "endforeach", "endfunction", "endmacro":
			c.blocks = max(0, c.blocks-1)
		}
		if cmakeReaders.Match(command.Name) && c.macros[command.Name].body == nil {
			c.markRead(command)
		} else {
			c.commandWithValues(command)
		}
	}
}

// cmakeReaders are the commands that run none of the files that they name.
var cmakeReaders = pattern.Values{
	"if", "else*", "end*", "while", "function", "macro", "message", "option", "mark_as_advanced", "source_group", "add_library",
	"target_*", "include_directories", "link_*", "add_compile_*", "add_definitions", "add_dependencies", "add_subdirectory", "export",
	"check_*_source_*", "check_include_*", "cmake_minimum_required", "cmake_policy", "set_source_files_properties",
	"find_package*", "find_library", "find_path", "install_*", "unset", "math", "cmake_parse_arguments", "get_*property",
}

// cutCMakeVariable splits a text at the first ${NAME} or $ENV{NAME} that has no other in its name.
func cutCMakeVariable(src string) (before, name, after string, found bool) {
	for _, rest, hasMore := strings.Cut(src, "$"); hasMore; _, rest, hasMore = strings.Cut(rest, "$") {
		inner, isOpened := strings.CutPrefix(strings.TrimPrefix(rest, "ENV"), "{")
		end := strings.IndexAny(inner, "${}")
		if isOpened && end >= 0 && inner[end] == '}' {
			return src[:len(src)-len(rest)-1], inner[:end], inner[end+1:], true
		}
	}
	return src, "", "", false
}

// markRead keeps the variables of a command that only reads from being taken for unused.
func (c *cmakeFile) markRead(command syntax.CMakeCommand) {
	for _, arg := range command.Args {
		for _, name, rest, found := cutCMakeVariable(arg.Text); found; _, name, rest, found = cutCMakeVariable(rest) {
			delete(c.unread, name)
		}
	}
}

func (c *cmakeFile) defineMacro(header syntax.CMakeCommand, rest []syntax.CMakeCommand) {
	end := slices.IndexFunc(rest, func(command syntax.CMakeCommand) bool { return c.spend(1) || command.Name == "end"+header.Name })
	if end < 0 || len(header.Args) == 0 {
		return
	}
	parameters := convert(header.Args[1:], func(arg syntax.CMakeArgument) text { return fragment(arg.Text) })
	c.macros[strings.ToLower(header.Args[0].Text)] = cmakeMacro{parameters, rest[:end]}
}

// commandWithValues reads a command once for each value of its variables, and then sets those that it has given values.
func (c *cmakeFile) commandWithValues(command syntax.CMakeCommand) {
	given := Variables{}
	var seen []text
	c.alternatives(func() {
		args := c.expandArguments(command.Args)
		if all := join(args, "\n"); len(args) > 0 && !slices.Contains(seen, all) {
			seen = append(seen, all)
			c.at(command.Line)
			if !c.assigns(command.Name, args, given) {
				c.run(command.Name, args)
			}
		}
	})
	for _, name := range slices.Sorted(maps.Keys(given)) {
		c.set(name, given[name], command.Name)
	}
}

func (c *cmakeFile) set(name string, values []text, by string) {
	if variable, isEnvironment := strings.CutPrefix(name, "ENV{"); isEnvironment {
		c.passAll(strings.TrimSuffix(variable, "}"), values)
		return
	}
	// A list stays one list under a condition, since more items hide none.
	switch {
	case by == "foreach":
	case c.blocks > 0 && by != "list":
		values = c.reassigned(c.vars[name], values)
	default:
		values = c.reassigned(nil, values)
	}
	values = convert(values, func(value text) text { return c.keepOrSearchList(value, ";") })
	c.vars[name] = values
	if by != "foreach" && !shippedLists.Match(name) && !strings.HasPrefix(name, "CPACK_") {
		c.unread[name] = assignment{values, c.dirs, c.line}
	}
}

func (c *cmakeFile) expandArguments(args []syntax.CMakeArgument) []text {
	values := make([]text, 0, len(args))
	c.lines = c.lines[:0]
	for _, arg := range args {
		value, first := c.expandArgument(arg.Text), len(values)
		if arg.IsQuoted {
			values = append(values, value)
		} else {
			values = appendListItems(values, value)
		}
		if c.spend(len(values) - first) {
			return nil
		}
		for range values[first:] {
			c.lines = append(c.lines, arg.Line)
		}
	}
	return values
}

func appendListItems(values []text, list text) []text {
	for item := range strings.SplitSeq(list.source(), ";") {
		if item != "" {
			values = append(values, fragment(item))
		}
	}
	return values
}

// generatorExpression is one that stands for a target's file, or that keeps its text under a condition.
var generatorExpression = lazyregexp.New(`\$<(?:TARGET_FILE|SHELL_PATH|BUILD_INTERFACE|\$<[^>]*>+):([^<>]*)>`)

func (c *cmakeFile) expandArgument(src string) text {
	const deepestName = 3 // as in ${a_${b}}
	for i := 0; i < deepestName && strings.Contains(src, "{"); i++ {
		src = c.expandInnermost(src)
	}
	if strings.Contains(src, "$<") {
		src = generatorExpression.ReplaceAllString(src, "$1")
	}
	return fragment(src)
}

// expandInnermost replaces the variables that have no other in their name.
func (c *cmakeFile) expandInnermost(src string) string {
	var out strings.Builder
	for {
		before, name, rest, found := cutCMakeVariable(src)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if value := c.variable(name); !c.spend(1 + value.size()/64) {
			out.WriteString(value.source())
		}
		src = rest
	}
}

func (c *cmakeFile) variable(name string) text {
	switch {
	case name == "CMAKE_CURRENT_SOURCE_DIR":
		return started
	case name == "CMAKE_CURRENT_LIST_DIR" || name == "CMAKE_CURRENT_FUNCTION_LIST_DIR":
		return here
	case name == "CMAKE_CURRENT_LIST_FILE":
		return ownPath
	case name == "CMAKE_SOURCE_DIR":
		return c.pick(root, c.projectRoot("PROJECT_SOURCE_DIR"))
	case name == "PROJECT_SOURCE_DIR":
		return c.projectRoot(name)
	case strings.HasSuffix(name, "_BINARY_DIR"):
		return buildDir
	case name == "CMAKE_COMMAND":
		return literal("cmake")
	}
	// What find_package has found is named for the program.
	if strings.HasSuffix(name, "_EXECUTABLE") && c.vars[name] == nil {
		if program := c.programIn(name); program != unknown {
			return program
		}
	}
	return c.value(name)
}

// assigns collects the values that a command gives to variables, and reports whether that is all that it does.
func (c *cmakeFile) assigns(name string, args []text, given Variables) bool {
	give := func(variable text, values ...text) {
		given[variable.String()] = c.gather(given[variable.String()], values...)
	}
	verb, at := args[0].String(), func(i int) text { return argumentAt(args, i) }
	switch {
	case name == "set":
		give(args[0], join(argumentsBefore(args[1:], "CACHE", "PARENT_SCOPE"), ";"))
	case name == "project":
		give(literal("PROJECT_SOURCE_DIR"), started)
		give(args[0].plus("_SOURCE_DIR"), started)
	case name == "foreach":
		give(args[0], c.loopItems(args[1:])...)
	case name == "list" && (verb == "APPEND" || verb == "PREPEND" || verb == "INSERT") && len(args) > 2:
		items := args[2:]
		if old := c.value(args[1].String()); old != unknown {
			items = prepend(old, items)
		}
		give(args[1], join(items, ";"))
	case name == "file" && (verb == "GLOB" || verb == "GLOB_RECURSE") && len(args) > 2:
		c.vars[at(1).String()] = []text{join(globsOf(args[2:], verb == "GLOB_RECURSE"), ";")}
	case name == "file" && (verb == "TO_CMAKE_PATH" || verb == "TO_NATIVE_PATH" || verb == "REAL_PATH"):
		give(at(2), at(1))
	case name == "string" && verb == "CONCAT" && len(args) > 2:
		give(args[1], join(args[2:], ""))
	case name == "get_filename_component":
		give(args[0], pathComponent(at(1), at(2).String()))
	case (name == "find_program" || name == "find_file") && len(args) > 1:
		give(args[0], foundFiles(args[1:])...)
	default:
		return name == "list" || name == "string"
	}
	return true
}

func argumentAt(args []text, i int) text {
	if i < 0 || i >= len(args) {
		return unknown
	}
	return args[i]
}

// argumentsBefore returns the arguments up to the first of the keywords.
func argumentsBefore(args []text, keywords ...string) []text {
	end := slices.IndexFunc(args, func(arg text) bool { return slices.Contains(keywords, arg.source()) })
	if end < 0 {
		return args
	}
	return args[:end]
}

func (c *cmakeFile) loopItems(args []text) (items []text) {
	areLists := false
	for _, arg := range args {
		switch {
		case arg.is("IN") || arg.is("ITEMS") || arg.is("LISTS"):
			areLists = arg.is("LISTS")
		case areLists:
			items = append(items, c.value(arg.String()).split(";")...)
		default:
			items = append(items, arg)
		}
	}
	return items
}

func globsOf(args []text, isRecursive bool) (globs []text) {
	for _, arg := range args {
		if arg.contains("*") {
			glob := arg.from(started)
			globs = append(globs, glob)
			if isRecursive {
				globs = append(globs, glob.parent().plus("/**/").then(glob.base()))
			}
		}
	}
	return globs
}

func pathComponent(name text, component string) text {
	switch component {
	case "ABSOLUTE", "REALPATH":
		return name.from(started)
	case "DIRECTORY", "PATH":
		return name.parent()
	case "NAME":
		return name.base()
	case "NAME_WE", "NAME_WLE":
		return withoutExtension(name.base())
	}
	return unknown
}

// foundFiles returns what find_program may find: a name on the path, or in one of the directories that it is given.
func foundFiles(args []text) (files []text) {
	args = argumentsBefore(args, "DOC")
	names := argumentsBefore(args, "PATHS", "HINTS")
	if !argumentAt(args, 0).is("NAMES") && len(names) > 0 {
		names = names[:1]
	}
	for _, name := range slices.DeleteFunc(slices.Clone(names), isCMakeKeyword) {
		for _, dir := range slices.DeleteFunc(slices.Clone(args[len(names):]), isCMakeKeyword) {
			files = union(files, name.from(dir.from(started)))
		}
		files = union(files, name)
		if len(files) >= limit.Alternatives {
			break
		}
	}
	return files
}

func isCMakeKeyword(arg text) bool {
	word := arg.source()
	return len(word) > 2 && isIdentifier(word) && word == strings.ToUpper(word) && word[0] > '9'
}
