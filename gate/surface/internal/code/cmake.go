package code

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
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

var cmakeVariable = lazyregexp.New(`\$(ENV)?\{([^${}]*)\}`)

// markRead keeps the variables of a command that only reads from being taken for unused.
func (c *cmakeFile) markRead(command syntax.CMakeCommand) {
	for _, arg := range command.Args {
		if !strings.Contains(arg.Text, "{") {
			continue
		}
		for _, match := range cmakeVariable.FindAllStringSubmatch(arg.Text, -1) {
			delete(c.unread, match[2])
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
	if c.blocks > 0 && by != "foreach" && by != "list" {
		values = union(c.vars[name], values...)
	}
	values = convert(values[max(0, len(values)-limit.Reassigned):], bounded)
	c.vars[name] = values
	if by != "foreach" && !shippedLists.Match(name) && !strings.HasPrefix(name, "CPACK_") {
		c.unread[name] = assignment{values, c.dirs, c.line}
	}
}

func (c *cmakeFile) expandArguments(args []syntax.CMakeArgument) (values []text) {
	c.lines = nil
	for _, arg := range args {
		value := c.expandArgument(arg.Text)
		items := []text{value}
		if !arg.IsQuoted {
			items = slices.DeleteFunc(value.split(";"), text.isEmpty)
		}
		if c.spend(len(items)) {
			return nil
		}
		values = append(values, items...)
		c.lines = append(c.lines, slices.Repeat([]int{arg.Line}, len(items))...)
	}
	return values
}

// generatorExpression is one that stands for a target's file, or that keeps its text under a condition.
var generatorExpression = lazyregexp.New(`\$<(?:TARGET_FILE|SHELL_PATH|BUILD_INTERFACE|\$<[^>]*>+):([^<>]*)>`)

func (c *cmakeFile) expandArgument(src string) text {
	const deepestName = 3 // as in ${a_${b}}
	for i := 0; i < deepestName && strings.Contains(src, "{"); i++ {
		src = cmakeVariable.ReplaceAllStringFunc(src, func(reference string) string {
			_, name, _ := strings.Cut(strings.TrimSuffix(reference, "}"), "{")
			value := c.variable(name)
			if c.spend(1 + value.size()/64) {
				return ""
			}
			return value.source()
		})
	}
	if strings.Contains(src, "$<") {
		src = generatorExpression.ReplaceAllString(src, "$1")
	}
	return fragment(src)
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
		given[variable.String()] = union(given[variable.String()], values...)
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

// run reads a command that sets no variable.
func (c *cmakeFile) run(name string, args []text) {
	switch macro := c.macros[name]; {
	case name == "execute_process", name == "add_custom_command", name == "add_custom_target", name == "add_test", name == "exec_program",
		strings.HasPrefix(name, "externalproject_add"), name == "fetchcontent_declare":
		c.processes(name, args)
	case name == "add_executable":
		c.executables[args[0]] = convert(args[1:], func(source text) text { return source.from(started) })
	case name == "include":
		c.includeFile(args[0])
	case name == "configure_file":
		c.copy([]text{args[0].from(started)}, argumentAt(args, 1).from(buildDir))
	case name == "file":
		c.fileCommand(args)
	case name == "install":
		c.installCode(args)
	case name == "try_run":
		for _, source := range args {
			if compiledFiles.Match(source.String()) {
				c.add(File, Opaque, source.from(started))
			}
		}
	case macro.body != nil:
		c.callMacro(macro, args)
	default:
		c.nameArguments(args)
	}
}

// nameArguments reads the arguments of a command that another file defines.
func (c *cmakeFile) nameArguments(args []text) {
	isRead := false
	for i, arg := range args {
		if isCMakeKeyword(arg) {
			isRead = c.tools.words.Reading.Match(arg.String()) || cmakeListings.Match(arg.String())
		} else if !isRead {
			c.at(c.lines[i])
			c.name(arg)
		}
	}
}

var cmakeListings = pattern.Values{"depends", "destination", "programs", "headers", "comment", "*regular_expression", "working_directory"}

func (c *cmakeFile) callMacro(macro cmakeMacro, args []text) {
	const deepestCall = 3
	if !slices.ContainsFunc(args, mayNameScript) && len(macro.body) > limit.FunctionLines {
		return
	}
	// What cmake_parse_arguments makes of the arguments isn't followed.
	parses := slices.ContainsFunc(macro.body, func(command syntax.CMakeCommand) bool { return command.Name == "cmake_parse_arguments" })
	isAffordable := !c.IsFrugal && c.calls < deepestCall && c.steps < limit.Steps/16
	if parses || !isAffordable {
		c.nameArguments(args)
	}
	if !isAffordable {
		return
	}
	bound := Variables{"ARGV": {join(args, ";")}, "ARGN": {join(args[min(len(macro.parameters), len(args)):], ";")}}
	for i, parameter := range macro.parameters {
		bound[parameter.String()] = []text{argumentAt(args, i)}
	}
	for i, arg := range args {
		bound["ARGV"+strconv.Itoa(i)] = []text{arg}
	}
	outer := Variables{}
	for name, values := range bound {
		outer[name] = c.vars[name]
		c.vars[name] = values
	}
	c.calls++
	c.nested(func() { c.commands(macro.body) })
	c.calls--
	maps.Copy(c.vars, outer)
}

func (c *cmakeFile) includeFile(name text) {
	if name.contains("/") || path.Ext(name.String()) != "" {
		c.include(underCMake, name)
		return
	}
	// Every module counts by its name. Following it gives it this file's variables and directory, and the reverse.
	for _, dir := range c.value("CMAKE_MODULE_PATH").split(";") {
		if dir != unknown {
			c.include(underCMake, name.plus(".cmake").from(dir))
		}
	}
}

func (c *cmakeFile) fileCommand(args []text) {
	switch args[0].source() {
	case "DOWNLOAD":
		address, file := argumentAt(args, 1), argumentAt(args, 2)
		c.tell([]text{literal("curl"), address, literal("-o"), file}, input{})
	case "COPY":
		files := argumentsBefore(args[1:], "DESTINATION")
		destination := argumentAt(args, len(files)+2)
		c.copy(convert(files, func(file text) text { return file.from(started) }), destination.from(buildDir))
	case "GENERATE":
		if keyword := slices.Index(args, literal("INPUT")); keyword > 0 {
			template, output := argumentAt(args, keyword+1), argumentAt(args, 2)
			c.copy([]text{template.from(started)}, output.from(buildDir))
		}
	}
}

func (c *cmakeFile) installCode(args []text) {
	for i, arg := range args {
		switch value := argumentAt(args, i+1); {
		case arg.is("SCRIPT"):
			c.include(underCMake, value)
		case arg.is("CODE"):
			c.nested(func() { c.script(value) })
		}
	}
}

// processKeywords end the words of a command line.
var processKeywords = pattern.Values{
	"*command", "working_directory", "depends", "main_dependency", "implicit_depends", "depfile", "byproducts", "output", "comment",
	"verbatim", "append", "uses_terminal*", "command_*", "sources", "job_*", "configurations", "timeout", "encoding", "*_variable", "*_file",
	"*_quiet", "*_strip_trailing_whitespace", "*_dir", "*_args", "log_*", "git_*", "url*", "build_*", "prefix", "name", "target",
}

// processes reads the command lines among a command's arguments.
func (c *cmakeFile) processes(name string, args []text) {
	lines := c.lines
	isKeyword := func(arg text) bool {
		return isCMakeKeyword(arg) && processKeywords.Match(arg.source()) && !arg.is("ARGS")
	}
	var dirs []text
	if i := slices.Index(args, literal("WORKING_DIRECTORY")); i >= 0 {
		dirs = []text{argumentAt(args, i+1)}
	}
	var piped input
	for i, arg := range args {
		start := i + 1
		switch {
		case isKeyword(arg) && strings.HasSuffix(arg.source(), "COMMAND"):
		case i == 0 && name == "exec_program":
			start = 0
		case i == 0 && (name == "add_custom_target" || name == "add_test") && !isKeyword(arg): // the command follows the name
			if argumentAt(args, 1).is("ALL") {
				start++
			}
		default:
			continue
		}
		end := start
		for end < len(args) && !isKeyword(args[end]) {
			end++
		}
		if start < end {
			c.at(lines[start])
			c.within(dirs, func() { piped = c.commandLine(args[start:end], name != "add_test", piped) })
		}
		if name != "execute_process" { // only its commands make a pipeline
			piped = input{}
		}
	}
}

// commandLine reads the words of a command, which may have a shell's operators among them. It returns a Watcher's mark
// for the output.
func (c *cmakeFile) commandLine(words []text, isBuildStep bool, piped input) input {
	words = slices.DeleteFunc(slices.Clone(words), func(word text) bool { return word.is("ARGS") })
	for len(words) > 0 && !c.Exceeded {
		argv := argumentsBefore(words, "&&", "||", "|", ";")
		isPiped := len(argv) == len(words) || words[len(argv)].is("|")
		words = words[min(len(argv)+1, len(words)):]
		argv = argumentsBefore(argv, ">", ">>", "2>")
		if len(argv) == 0 {
			continue
		}
		if sources := c.executables[argv[0]]; sources != nil && isBuildStep { // a test's program is ordinary source
			c.compile(sources, argv[0])
		}
		if program, _, isImported := argv[0].cut("::"); isImported { // as in Python3::Interpreter
			argv[0] = program
		}
		if script := slices.Index(argv, literal("-P")) + 1; script > 0 && argumentAt(argv, script).has(buildDir) {
			c.add(File, CMake, argv[script]) // configure_file may have made it
		}
		if argv[0].is("cmake") && argumentAt(argv, 1).is("-E") && argumentAt(argv, 2).is("chdir") && len(argv) > 4 {
			c.within(argv[3:4], func() { c.command(argv[4:], input{}) })
		} else {
			piped = input{flow: c.command(argv, piped).flow}
		}
		if !isPiped {
			piped = input{}
		}
	}
	return piped
}
