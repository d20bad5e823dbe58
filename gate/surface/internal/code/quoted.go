package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// quotedNames finds the scripts that a program's strings name, outside the calls and keys that only read or show them.
type quotedNames struct {
	*Reader
	lang Lang
	// loadsFiles is set for a program that runs some file of its own language, which may be any that it names.
	loadsFiles bool
	// installsHooks is set for a program that may copy a file to where git runs it.
	installsHooks bool

	// levels are the open brackets, after the one for the file.
	levels   []bracket
	previous token
	// parts are the strings that came just before, which may be the directories of a path.
	parts []token
}

type bracket struct {
	// call is the name before the bracket, and key the one before the current value.
	call, key string
	isBlock   bool
	// isVariable is set if the key is that of an assignment.
	isVariable bool
}

func (r *Reader) quotedIn(lang Lang, src text) *quotedNames {
	return &quotedNames{Reader: r, lang: lang, installsHooks: src.hasWord("hoo", "ks") && src.contains(".git")}
}

// dropRepeatedNames drops the names in calls that have been read as commands, which says more about them.
// A path stays if the command runs a file of that name from a folder that it doesn't know, as it may have misjudged the rest too.
func (r *Reader) dropRepeatedNames() {
	if len(r.passedAt) == 0 {
		return
	}
	isUnplaced := map[string]bool{}
	for _, ref := range r.Refs {
		if !ref.isQuoted && ref.Kind == File && ref.Path.StartsUnknown() && ref.Dir.IsZero() && ref.CopiedTo.IsZero() {
			isUnplaced[ref.Path.Name()] = true
		}
	}
	r.Refs = slices.DeleteFunc(r.Refs, func(ref Ref) bool {
		if !ref.isQuoted {
			return false
		}
		name := ref.Path.Name()
		if isUnplaced[name] && strings.Contains(ref.Path.Tail(), "/") {
			return false
		}
		call := r.passedAt[name]
		return call > 0 && call <= ref.Line && ref.Line <= call+blockLines
	})
}

// quotedInLines finds the named scripts in a language that has no tokenizer.
func (r *Reader) quotedInLines(lang Lang, src text) {
	quoted := r.quotedIn(lang, src)
	var tokens []token
	for number, line := range numberedLines(src.source()) {
		line = strings.TrimSpace(line)
		if line == "" || isComment(lang, line) || strings.HasPrefix(line, "--") || r.Exceeded {
			continue
		}
		if len(line) > limit.ShellBytes { // its tokens would take too much memory
			r.namesEveryScript = true
			continue
		}
		tokens, _ = appendTokens(tokens[:0], lang, line)
		r.spend(max(0, len(tokens)-limit.Window) / 16)
		tokens = append(tokens, lineEnd)
		for _, t := range tokens {
			t.line = number
			quoted.take(t)
		}
	}
}

func (q *quotedNames) take(t token) {
	if q.levels == nil {
		q.levels, q.previous = []bracket{{isBlock: true}}, lineEnd
	}
	switch t.kind {
	case nameToken:
		q.parts = q.parts[:0]
	case stringToken:
		q.takeString(t)
	case markToken:
		isMacro := q.lang == Rust && t.source == "!" && q.previous.kind == nameToken
		if isMacro {
			return // so that the name stands before the bracket, as a function's does
		}
		q.takeMark(t.source)
	}
	q.previous = t
}

func (q *quotedNames) takeString(t token) {
	if q.previous.kind == nameToken {
		q.levels[len(q.levels)-1].key = q.previous.source
	}
	q.quoted(t)
	q.parts = append(slices.Delete(q.parts, 0, max(0, len(q.parts)-mostParts)), t)
}

func (q *quotedNames) takeMark(mark string) {
	const deepest = 100
	level := &q.levels[len(q.levels)-1]
	switch mark {
	case "(", "[", "{":
		if len(q.levels) < deepest {
			q.levels = append(q.levels, bracket{call: q.previous.name(), isBlock: mark == "{" && !q.startsObject()})
		}
	case ")", "]", "}":
		q.levels = q.levels[:max(1, len(q.levels)-1)]
	case ":", "=":
		level.key, level.isVariable = q.previous.name(), mark == "=" && level.isBlock
	case ",", ";", "\n":
		isInCallWithoutParentheses := mark == "," && len(q.levels) == 1
		isValueOnNextLine := mark == "\n" && q.previous.source == ":" && q.lang != Python
		if !isInCallWithoutParentheses && !isValueOnNextLine {
			level.key = ""
		}
	}
	if mark != "," && mark != "/" && mark != "\n" {
		q.parts = q.parts[:0]
	}
}

// startsObject reports whether a brace after the previous token starts a value, and not a block of code.
func (q *quotedNames) startsObject() bool {
	return q.lang == Python || slices.Contains([]string{":", "=", "(", "[", ","}, q.previous.source)
}

// mostParts is how many strings before a script's name are tried as its directories.
const mostParts = 4

// name returns what a name or a quoted key says.
func (t token) name() string {
	switch t.kind {
	case nameToken:
		return t.source
	case stringToken:
		return t.body()
	}
	return ""
}

func (q *quotedNames) quoted(t token) {
	isDocstring := q.lang == Python && len(q.levels) == 1 && q.previous.endsLine()
	mayEndPath := len(q.parts) > 0 && (q.installsHooks || q.isJoined())
	if isDocstring || !MayNameScript(t.source) && !mayEndPath {
		return
	}
	value := t.value()
	isData := len(t.source) > limit.Window && !q.startsAsScript(value) && !q.startsWithScript(value)
	if isData {
		return
	}
	isLoaded := q.loadsFiles && LangOf(value.String()) == q.lang && !value.contains(" ")
	instructsCargo := q.lang == Rust && strings.HasPrefix(t.name(), "cargo:") && !strings.Contains(t.name(), "rerun-if")
	if q.onlyReads() && !isLoaded && !instructsCargo {
		return
	}
	q.StartsPrograms = q.StartsPrograms || slices.ContainsFunc(q.levels, q.isRun)
	q.at(t.line)
	first := len(q.Refs)
	q.nameString(value, isLoaded)
	for i := first; i < len(q.Refs); i++ {
		q.Refs[i].isQuoted = true
	}
}

func (r *Reader) startsWithScript(command text) bool {
	end := itemSeparators.indexIn(command.source())
	return end > 0 && r.mayBeScriptPath(fragment(command.source()[:end]))
}

// The calls that join a path's parts, and those that only give a path, a text or a list another form.
var (
	joiners    = pattern.Values{"join", "resolve", "joinpath", "join_paths", "path", "combine"}
	converters = pattern.Values{
		"*path", "*url", "dirname", "relative", "normalize", "str", "format", "*printf", "file", "files", "*glob*", "new", "listof", "_",
		"set", "frozenset", "tuple", "list", "sorted", "array", "of", "setof", "aslist", "dir", "filelist", "regexp",
	}
)

// isJoined reports whether the current string is added to a path.
func (q *quotedNames) isJoined() bool {
	return q.previous.source == "/" || joiners.Match(q.levels[len(q.levels)-1].call)
}

// nameString reads a string as a command, or as a path whose directories may be the strings before it.
func (q *quotedNames) nameString(value text, isLoaded bool) {
	if value.contains(" ") {
		q.name(value)
		return
	}
	isJoined := q.isJoined()
	for _, part := range slices.Backward(q.parts) {
		dir := part.value()
		if dir.contains(" ") || hasScriptExtension(dir) {
			break
		}
		if !isJoined {
			q.namePath(value, isLoaded)
		}
		value = dir.plus("/").then(value)
	}
	q.namePath(value, isLoaded)
}

// namePath records a path that may start from the working directory, the file's own or the root.
func (q *quotedNames) namePath(name text, isLoaded bool) {
	first, _, _ := name.cut("/")
	if name.contains("://") || first.contains("*") {
		return
	}
	name = q.expand(name).apply(func(s string) string { return strings.TrimPrefix(s, "/") }).from(unknown)
	if isLoaded {
		q.Add(Ref{Kind: File, Lang: q.lang, Path: Path{name}, IsGuess: true})
	} else {
		q.name(name)
	}
}

// onlyReads reports whether the current value belongs to a call or a key that is known not to run it.
func (q *quotedNames) onlyReads() bool {
	// A call that isn't known may run its arguments, whatever is done with its result.
	isPassed := false
	for _, level := range slices.Backward(q.levels) {
		isRun := q.isRun(level)
		isPassed = isPassed || isRun
		isResult := isPassed && level.isVariable // its name says nothing of the call's arguments
		if !isRun && q.copies(level.call) || !isResult && (q.copies(level.key) || q.reads(level.key)) {
			return true
		}
		if level.isBlock {
			break
		}
		if !isPassed && q.reads(level.call) {
			return true
		}
		isPassed = isPassed || level.call != "" && !joiners.Match(level.call) && !converters.Match(level.call)
	}
	return false
}

func (q *quotedNames) isRun(level bracket) bool {
	return level.call != "" && q.tools.words.Running.Match(level.call)
}

func (q *quotedNames) reads(name string) bool { return name != "" && q.tools.words.Reading.Match(name) }

func (q *quotedNames) copies(name string) bool {
	return name != "" && !q.installsHooks && q.tools.words.Copying.Match(name)
}
