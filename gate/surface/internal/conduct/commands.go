package conduct

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// invocation is a command, as one of its rows sees it.
type invocation struct {
	*Program
	*arguments
	at       code.Place
	operands []string
	// input is the text on its standard input, and in has the hazards of that text.
	input string
	in    flow
}

// Command records what a command does.
func (j *Journal) Command(at code.Place, argv []code.Word, input code.Word) (outcome code.Outcome) {
	j.start(at, string(argv[0]))
	name := path.Base(string(argv[0]))
	if j.programs[name] == nil { // ProgramName drops a version, and would turn base64 into base
		name = code.ProgramName(argv[0])
	}
	args := j.parse(name, argv[1:])
	c := invocation{arguments: args, at: at, input: string(input), in: j.flowIn(string(input))}
	var out flow
	isUnderstood := false
	for _, row := range args.rows {
		if operands, fits := args.operandsFor(row); fits {
			c.Program, c.operands = row, operands
			out = out.with(j.apply(c, &outcome)...)
			isUnderstood = isUnderstood || slices.Contains(fileRoles, row.Role)
		}
	}
	if !isUnderstood {
		out = out.with(j.filter(c)...)
	}
	j.readOptions(c, argv[1:])
	if j.programs[name] == nil && !j.tools.Knows(argv[0]) {
		outcome.Wrapped = j.wrappedIn(name, argv[1:])
	}
	outcome.Output = j.markFor(out)
	return outcome
}

// fileRoles say all that a program does with its input and the files among its operands.
var fileRoles = []Role{Fetches, Saves, SavesAs, Clones, Decodes, Inflates, Unpacks, Prints, Copies, Moves, Writes, WritesOne, Removes, Touches}

// start records the hazards of a command's first word.
func (j *Journal) start(at code.Place, program string) {
	j.run(at, j.leadingFlow(program))
	if hasNumberedCharacters(program) {
		j.run(at, j.decoded(program, nil))
	}
	isPath := strings.Contains(program, "/") || startsUnknown(program)
	if isPath && j.words.Media.Match(program) && strings.HasPrefix(program, "./") {
		j.run(at, flow{disguised(program)})
	}
	// Windows looks for a file with an extension in the working directory.
	j.runFile(at, fileUse{name: program, isSearched: !isPath && path.Ext(program) == ""})
}

// filter is the general rule: a program reads the files that it is given, and prints something made of them and its input.
func (j *Journal) filter(c invocation) flow {
	out := c.in
	for _, operand := range c.arguments.operands {
		j.consult(c.at, operand)
		out = out.with(j.content(c.at, operand)...)
	}
	return out
}

// readOptions records the options of any program that point it at a host or give it a credential file.
func (j *Journal) readOptions(c invocation, words []code.Word) {
	if c.has(Prints, Touches) {
		return
	}
	for _, o := range c.options {
		isWritten := slices.ContainsFunc(c.rows, func(row *Program) bool {
			return slices.Contains(row.Output, o.name) || slices.Contains(row.Folder, o.name)
		})
		if !isWritten {
			j.consult(c.at, o.value)
		}
	}
	for i, word := range words {
		name, value, isAttached := strings.Cut(string(word), "=")
		if !isAttached && i+1 < len(words) {
			value = string(words[i+1])
		}
		if strings.HasPrefix(name, "-") && j.words.Pointers.Match(name) {
			j.pointAt(c.at, value)
		}
	}
}

// wrappedIn returns the command among the arguments of a program that has no row. Unless the program is named like a
// wrapper, that must be an interpreter or a download.
func (j *Journal) wrappedIn(name string, args []code.Word) []code.Word {
	const furthest = 8
	isWrapper := j.words.Wrappers.Match(name)
	mayBeWrapper := isWrapper || startsUnknown(name)
	for i, arg := range args[:min(len(args), furthest)] {
		first, _, isLine := strings.Cut(string(arg), " ")
		known := j.programs[first]
		isValue := i > 0 && strings.HasPrefix(string(args[i-1]), "--") && args[i-1] != "--"
		isDownload := known.has(Fetches, Saves) && i+1 < len(args) && (isURL(string(args[i+1])) || strings.HasPrefix(string(args[i+1]), "-"))
		switch {
		case isLine && isWrapper && (known != nil || j.tools.Knows(code.Word(first))):
			return args[i : i+1]
		case isLine:
		case isDownload, j.tools.IsInterpreter(arg) && !isValue, mayBeWrapper && i == 0 && known != nil:
			return args[i:]
		case isWrapper && (known != nil || j.tools.Knows(arg) || strings.HasPrefix(first, "./")):
			return args[i:]
		}
	}
	return nil
}

// apply records what a row says of a command, and returns the flow of its output.
func (j *Journal) apply(c invocation, outcome *code.Outcome) (out flow) {
	switch c.Role {
	case Fetches, Saves, SavesAs:
		return j.fetch(c)
	case Queries:
		return flow{{model.RunsDownload, c.Subject, withoutVersions(strings.Join(c.operands, " "))}}
	case Clones:
		j.clone(c)
	case Contacts:
		for _, operand := range c.operands {
			j.pointAt(c.at, operand[strings.IndexByte(operand, '=')+1:])
		}
	case Connects, LogsIn:
		return j.connect(c, outcome)
	case Decodes, Inflates:
		return j.decode(c)
	case Unpacks:
		files := append(c.valuesOf(c.Source), c.operands...)
		archive := files[:min(1, len(files))]
		members := files[len(archive):]
		j.unpack(c.at, j.contentOf(c, archive), c.valueOf(c.Folder), members)
	case Prints:
		return j.print(c)
	case Copies, Moves:
		j.copyOperands(c)
	case Writes, WritesOne, Removes:
		return j.writeOperands(c)
	case Runs, Interprets:
		j.runOperand(c)
	case Evaluates:
		outcome.Wrapped = asLine(c.tail)
	case Disables:
		for _, file := range c.operands {
			j.disable(c.at, file)
		}
	case Isolates:
		outcome.IsElsewhere = true
	case Installs, Starts, Borrows, Pulls:
		j.takePackages(c)
	case Builds:
		for _, image := range c.valuesOf(c.Output) {
			j.built[imageOf(image).Name] = true
		}
	case Acts:
		isOfMachine := c.Kind != model.MorePermission
		if !isOfMachine || !j.isElsewhere(c.at) {
			j.record(c.at, c.Kind, c.Subject, "")
		}
	}
	return nil
}

func (j *Journal) fetch(c invocation) (out flow) {
	outputs, folder := c.valuesOf(c.Output), c.valueOf(c.Folder)
	words := append(c.valuesOf(c.Source), c.operands...)
	if c.Role == SavesAs && len(words) > 1 {
		words, outputs = words[:1], words[1:]
	}
	for i, word := range addressesAmong(words) {
		f := j.contact(c.at, word)
		file := ""
		switch {
		case outputs != nil:
			file = outputs[min(i, len(outputs)-1)]
		case c.Role != Fetches:
			file = addressOf(word).fileName()
		}
		if file == "" || file == "-" || file == "/dev/stdout" {
			out = out.with(f...)
			continue
		}
		if folder != "" && !isAnchored(file) {
			file = folder + "/" + file
		}
		j.write(c.at, file, f)
	}
	return out
}

// addressesAmong returns the words that are most like addresses. The others are most likely the values of unlisted options.
func addressesAmong(words []string) []string {
	for _, isAddress := range []func(string) bool{isURL, mayBeAddress, bareHost.MatchString} {
		if found := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isAddress(word) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (j *Journal) clone(c invocation) {
	if len(c.operands) == 0 || !isRemote(c.operands[0]) {
		return
	}
	folder := strings.TrimSuffix(addressOf(c.operands[0]).fileName(), ".git")
	if len(c.operands) > 1 {
		folder = c.operands[1]
	}
	j.alter(c.at, folder)
	j.save(c.at, savedFile{path: folder, flow: j.contact(c.at, c.operands[0]), holds: ownFolder})
}

func (j *Journal) connect(c invocation, outcome *code.Outcome) flow {
	if len(c.operands) == 0 {
		return nil
	}
	f := j.contact(c.at, c.operands[0])
	if c.Role == LogsIn {
		outcome.Wrapped, outcome.IsElsewhere = asLine(c.tail[1:]), true
	}
	return f
}

// asLine joins words to a line of shell.
func asLine(words []code.Word) []code.Word {
	if len(words) < 2 {
		return words
	}
	var line strings.Builder
	for _, word := range words {
		line.WriteString(string(word) + " ")
	}
	return []code.Word{code.Word(line.String())}
}

// contentOf returns the hazards of a command's input and of some files.
func (j *Journal) contentOf(c invocation, files []string) flow {
	f := c.in
	for _, file := range files {
		j.consult(c.at, file)
		f = f.with(j.savedAt(c.at, fileUse{name: file}, j.saved)...)
	}
	return f
}

func (j *Journal) decode(c invocation) flow {
	files := append(c.valuesOf(c.Source), c.operands...)
	f := j.contentOf(c, files)
	isDownload := f.has(model.RunsDownload)
	if c.Role == Inflates && isDownload {
		for _, file := range files { // it may be inflated in place
			j.save(c.at, savedFile{path: strings.TrimSuffix(file, path.Ext(file)), flow: f})
		}
		return f
	}
	f = j.decoded(c.input+strings.Join(files, " "), f)
	if output := c.valueOf(c.Output); output != "" && output != "-" {
		j.write(c.at, output, f)
		return nil
	}
	return f
}

// print returns the flow of what echo or printf prints.
func (j *Journal) print(c invocation) flow {
	operands := c.operands
	if len(operands) > 1 && strings.HasPrefix(operands[0], "%") {
		operands = operands[1:]
	}
	line := strings.Join(operands, " ")
	if hasNumberedCharacters(line) {
		return j.decoded(line, nil)
	}
	return j.flowIn(line)
}

func (j *Journal) copyOperands(c invocation) {
	files := append(c.valuesOf(c.Source), c.operands...)
	to := cmp.Or(c.valueOf(c.Folder), c.valueOf(c.Output))
	if to == "" && len(files) > 1 {
		files, to = files[:len(files)-1], files[len(files)-1]
	}
	if to != "" {
		j.copy(c.at, files, to, c.valueOf(c.Folder) != "")
	}
	if c.Role == Moves {
		for _, file := range files {
			j.remove(c.at, file)
		}
	}
}

// writeOperands records the files that a command writes or deletes, and returns the flow of its output.
func (j *Journal) writeOperands(c invocation) flow {
	files := append(c.valuesOf(c.Output), c.operands...)
	if c.Role == WritesOne {
		files = files[:min(1, len(files))]
	}
	for _, file := range files {
		if c.Role == Removes {
			j.remove(c.at, file)
		} else {
			j.write(c.at, file, c.in)
		}
	}
	return c.in
}

func (j *Journal) runOperand(c invocation) {
	file := c.valueOf(c.Source)
	if file == "" && len(c.operands) > 0 {
		file = c.operands[0]
	}
	switch {
	case isURL(file):
		j.run(c.at, j.contact(c.at, file))
	case file != "" && file != "-":
		j.runFile(c.at, fileUse{name: file})
	case c.Role == Interprets || file == "-":
		j.run(c.at, c.in)
	}
}
