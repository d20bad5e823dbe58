package code

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// This file reads the CMake commands that run, include or copy files.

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
