package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// cmdlet reads a cmdlet that computes a path, moves a file or runs one. Those that only read are in the catalogue.
func (s *psScript) cmdlet(name string, arguments []psArgument, in input) (out input, isKnown bool) {
	takes := func(positional int, parameters ...string) psBound { return s.bind(arguments, parameters, positional) }
	switch name {
	case "join-path":
		b := takes(2, "path", "childpath", "additionalchildpath")
		if _, hasChild := b.named["childpath"]; !hasChild {
			return s.joinPaths([]input{in, b.named["path"]}), true
		}
		parts := slices.Concat([]input{b.or("path", in), b.named["childpath"]}, b.rest)
		for _, more := range b.items("additionalchildpath") {
			parts = append(parts, valueOf(more))
		}
		out = s.joinPaths(parts)
	case "split-path":
		out = splitPath(takes(1, "path"), in)
	case "resolve-path", "rvpa", "convert-path", "get-item", "gi":
		out = s.absolute(takes(1, "path").or("path", in))
	case "get-command", "gcm":
		out = takes(1, "name", "commandtype").named["name"]
	case "get-location", "gl", "pwd":
		out = valueOf(s.environment("PWD")...)
	case "get-childitem", "gci", "dir", "ls":
		out = s.children(takes(2, "path", "filter", "include", "exclude", "depth", "attributes"), in)
	case "get-content", "gc", "cat", "type":
		out = contentOf(takes(1, "path", "totalcount", "tail").or("path", in).texts)
	case "invoke-webrequest", "iwr", "invoke-restmethod", "irm":
		b := takes(1, "uri", "outfile", "method", "headers", "body", "infile")
		out = contentOf(b.items("uri"))
		s.writeTo(out, b.items("outfile"))
	case "where-object", "where", "?", "sort-object", "sort", "select-object", "select", "out-string":
		out = in
	case "foreach-object", "foreach", "%":
		out = s.list(takes(0).rest)
		if member := fold.Lower(nth(out.texts, 0).String()); isIdentifier(member) {
			out = mapValues(in, func(file text) text { return pathProperty(file, member) })
		}
	case "write-output", "write", "echo":
		out = s.list(append(takes(0).rest, in))
		s.logged(out.texts)
	case "set-content", "add-content", "ac":
		b := takes(2, "path", "value")
		s.writeTo(b.or("value", in), b.items("path"))
	case "out-file":
		b := takes(1, "filepath", "inputobject", "path")
		s.writeTo(b.or("inputobject", in), append(b.items("filepath"), b.items("path")...))
	case "copy-item", "copy", "cp", "cpi", "move-item", "move", "mv", "mi", "rename-item", "ren":
		b := takes(2, "path", "destination", "newname", "filter", "include", "exclude")
		s.copyEach(itemsOf(b.or("path", in).texts), append(b.items("destination"), b.items("newname")...))
	case "new-item", "ni":
		b := takes(1, "path", "target", "value", "itemtype", "type", "name")
		s.copyEach(append(b.items("target"), b.items("value")...), b.items("path"))
		if strings.EqualFold(nth(b.or("itemtype", b.named["type"]).texts, 0).String(), "directory") {
			s.noteFolders(b.items("path"))
		}
		out = b.named["path"]
	case "set-location", "sl", "cd", "chdir":
		s.enter(takes(1, "path").or("path", in))
	case "push-location", "pushd":
		s.pushed.push(s.Reader)
		s.enter(takes(1, "path", "stackname").or("path", in))
	case "pop-location", "popd":
		s.pushed.pop(s.Reader)
	case "set-variable", "new-variable", "sv", "set":
		b := takes(2, "name", "value", "scope", "option")
		s.store("script:"+nth(b.items("name"), 0).String(), b.or("value", in))
	case "set-alias", "new-alias", "sal":
		b := takes(2, "name", "value", "scope", "option")
		s.aliases[fold.Lower(nth(b.items("name"), 0).String())] = b.items("value")
		s.nameAll(b.items("value"))
	case "invoke-expression", "iex":
		s.runInput(PowerShell, takes(1, "command").or("command", in))
	case "start-process", "saps", "start", "invoke-item", "ii":
		s.startProcess(takes(2, "filepath", "argumentlist", "args", "path", "workingdirectory", "verb", "windowstyle", "credential",
			"redirectstandardoutput", "redirectstandarderror", "redirectstandardinput"))
	case "invoke-command", "icm", "start-job", "start-threadjob":
		b := takes(0, "filepath")
		s.runInput(PowerShell, input{files: b.items("filepath")})
		s.nameAll(s.list(b.rest).texts)
	case "add-type":
		s.runInput(Opaque, input{files: takes(0, "path").items("path")})
		s.runInput(Opaque, input{files: s.list(asWords(arguments)).files})
	case "import-module", "ipmo":
		b := takes(1, "name", "fullyqualifiedname", "scope", "argumentlist", "args", "prefix", "function", "requiredversion", "minimumversion")
		s.importModules(itemsOf(b.or("name", b.or("fullyqualifiedname", in)).texts))
	case "using":
		b := takes(2, "kind", "name")
		if strings.EqualFold(nth(b.items("kind"), 0).String(), "module") {
			s.importModules(convert(b.items("name"), besideFile))
		}
	case "throw", "exit", "break", "continue":
	default:
		return out, false
	}
	return out, true
}

func splitPath(b psBound, in input) input {
	paths := valueOf(itemsOf(b.or("path", in).texts)...)
	switch {
	case b.has("leaf"):
		return mapValues(paths, leafOf)
	case b.has("leafbase"):
		return mapValues(mapValues(paths, leafOf), stemOf)
	case b.has("extension"), b.has("qualifier"):
		return valueOf(unknown)
	}
	return mapValues(paths, parentOf)
}

// children returns globs for the files that Get-ChildItem lists.
func (s *psScript) children(b psBound, in input) input {
	places := itemsOf(b.or("path", in).texts)
	if places == nil {
		places = []text{literal(".")}
	}
	filters := append(b.items("filter"), b.items("include")...)
	var globs []text
	for _, dir := range places {
		patterns := filters
		isFile := dir.base().contains("*") || hasScriptExtension(dir)
		switch {
		case isFile && (patterns == nil || !dir.base().is("*")):
			dir, patterns = dir.parent(), []text{dir.base()}
		case isFile:
			dir = dir.parent()
		case patterns == nil:
			patterns = []text{literal("*")}
		}
		for i := 0; i < len(patterns) && !s.spend(1); i++ {
			globs = union(globs, dir.plus("/").then(patterns[i]))
			// Below a folder that isn't known, any file would match.
			if b.has("recurse") && !dir.has(unknown) {
				globs = union(globs, dir.plus("/**/").then(patterns[i]))
			}
		}
	}
	return s.absolute(valueOf(globs...))
}

func (s *psScript) copyEach(files, destinations []text) {
	for i := 0; i < len(destinations) && !s.Exceeded; i++ {
		to := destinations[i]
		if s.folders[to] { // so that a program with the folder's name isn't taken for a copy
			to = to.plus("/.")
		}
		s.copy(files, to)
	}
}

func (s *psScript) enter(dirs input) {
	if names := itemsOf(dirs.texts); names != nil {
		s.chdir(names...)
	}
}

func (s *psScript) startProcess(b psBound) {
	s.subshell(func() {
		s.enter(b.named["workingdirectory"])
		// The arguments are joined to one line, which the program splits again.
		line := mapValues(s.list(append([]input{b.named["argumentlist"], b.named["args"]}, b.rest...)), func(array text) text {
			return join(convert(cmdWords(asString(array).source()), fragment), itemSeparator)
		})
		for _, name := range append(b.items("filepath"), b.items("path")...) {
			s.program(name, []input{line}, input{})
		}
	})
}

// besideFile starts a relative path from the file's own directory. A module's bare name stays as it is.
func besideFile(module text) text {
	if isModuleName(module) {
		return module
	}
	return module.from(here)
}

func isModuleName(module text) bool {
	return !module.contains("/") && !module.anchored() && !module.is(".") && !module.is("..") && !isModuleFile(module)
}

func isModuleFile(module text) bool {
	return slices.Contains([]string{".psd1", ".psm1", ".ps1", ".dll"}, fold.Lower(path.Ext(module.String())))
}

// importModules records modules that are given by file, by folder or by name.
func (s *psScript) importModules(modules []text) {
	for _, module := range modules {
		module = module.apply(func(name string) string { return strings.TrimRight(name, "/") })
		if isModuleFile(module) {
			s.Add(Ref{Kind: File, Lang: PowerShell, Path: Path{module}, SharesVariables: true})
			continue
		}
		for _, extension := range []string{".psd1", ".psm1"} {
			name := module.base()
			switch {
			case module.isEmpty() || name.has(unknown):
			case isModuleName(module):
				s.add(Module, PowerShell, module.plus("/").then(name).plus(extension))
			case name.isSymbolic() || name.is(".") || name.is(".."): // the folder's name isn't known here
				s.add(File, PowerShell, module.plus("/*"+extension))
			default:
				s.add(File, PowerShell, module.plus("/").then(name).plus(extension))
				s.Add(Ref{Kind: File, Lang: PowerShell, Path: Path{module.plus(extension)}, IsCandidate: true})
			}
		}
	}
}

// manifest records what a module's .psd1 file loads.
func (s *psScript) manifest(table *psNode) {
	for _, entry := range table.kids {
		files := wordsOf(s.evaluate(entry.kids[1]).texts)
		s.at(entry.line)
		switch fold.Lower(soleWord(entry.kids[0]).text) {
		case "rootmodule", "moduletoprocess", "nestedmodules", "scriptstoprocess":
			s.importModules(convert(slices.DeleteFunc(files, text.isEmpty), func(file text) text { return file.from(here) }))
		case "requiredmodules":
			s.importModules(convert(files, besideFile))
		case "typestoprocess", "formatstoprocess": // these hold script blocks
			s.runInput(Opaque, input{files: convert(files, func(file text) text { return file.from(here) })})
		}
	}
}

var requiredModules = lazyregexp.New(`(?i)^\s*#requires\s.*-modules?\s(.*)`)

// requirements records the modules that a #Requires comment imports.
func (s *psScript) requirements(src text) {
	separates := func(c rune) bool { return strings.ContainsRune(" \t\r,;='\"@{}", c) }
	for number, line := range numberedLines(src.source()) {
		if !strings.Contains(line, "#") {
			continue
		}
		if match := requiredModules.FindStringSubmatch(line); match != nil {
			s.at(number)
			modules := convert(strings.FieldsFunc(match[1], separates), fragment)
			s.importModules(convert(convert(modules, withSlashes), besideFile))
		}
	}
}
