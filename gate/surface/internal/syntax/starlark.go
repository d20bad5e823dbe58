package syntax

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

var (
	// starlarkKeywords may stand beside a value.
	starlarkKeywords = strings.Fields("and or not in is if elif else for lambda def return pass break continue")
	// starlarkBuiltins only compute a value.
	starlarkBuiltins = strings.Fields(`glob select subdir_glob subpackages package_name repository_name Label len range dict list tuple
		sorted reversed enumerate zip str int bool min max any all format replace join split rsplit partition rpartition strip lstrip
		rstrip upper lower title startswith endswith removeprefix removesuffix items keys values get append extend update with_or`)
	// buildStatement tells a build file from a script or a note that only has the same name.
	buildStatement = lazyregexp.New(`\bload\s*\(\s*["'][@/:]|\w\(\s*name\s*=\s*"|genrule\s*\(`)
	// location is how a command names the file of a label.
	location = lazyregexp.New(`\$\((?:locations?|execpaths?|rootpaths?|exe) +([^\s()]+) *\)`)
)

// parseStarlark reads a build file of Bazel or Buck into a map from each function that it calls to the call's attributes.
// "load" has an entry for each file and rule. A call's "runs" are its commands as a shell would get them, and its
// "programs" the files that its tools may be.
// A script or a note that only has the name of a build file has no keys.
func parseStarlark(src string) (*Node, error) {
	root := &Node{Kind: Map}
	p := &starlark{}
	err := p.scan(src)
	if errors.Is(err, ErrSyntax) && !buildStatement.MatchString(src) {
		return root, nil
	}
	if err != nil {
		return nil, err
	}
	p.bindVariables()
	p.bindLoads(root)
	var calls []call
	for i, t := range p.tokens {
		isCall := t.kind == wordToken && p.at(i+1).text == "(" && !slices.Contains(starlarkKeywords, t.text)
		// A loaded symbol may take the name of a built-in function, but then the load is new.
		if isCall && t.text != "load" && !slices.Contains(starlarkBuiltins, t.text) {
			calls = append(calls, call{t, p.arguments(i)})
		}
	}
	p.findSources(calls)
	for _, c := range calls {
		p.addCall(root, c)
	}
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

type starlark struct {
	program
	// sources holds the "srcs" and "main" of each target, by its name.
	sources map[string][]span
}

type call struct {
	function  token
	arguments []argument
}

// argument is one of a call's. A positional one has no name.
type argument struct {
	name  string
	value span
	line  int
}

func (p *starlark) scan(src string) error {
	lines, startsLine := lineCounter{src: src}, true
	for i := 0; i < len(src) && p.err == nil; {
		t, end := token{line: lines.at(i), startsLine: startsLine}, i+1
		switch c := src[i]; {
		case c == '#':
			end = i + strings.IndexAny(src[i:lineEnd(src, i)]+"\n", "\r\n")
		case c == '\n' || c == '\r' || c == ';':
			startsLine = true
		case c == '\\':
			end = after(src, i, "\n")
			if strings.TrimSpace(src[i+1:end]) != "" {
				return ErrSyntax
			}
		case c == ' ' || c == '\t' || c == '\f':
		case c == '$' || c == '`' || c == '?':
			return ErrSyntax
		case isWordByte(c):
			t.kind, end = wordToken, wordEnd(src, i)
			isPrefix := end < len(src) && end-i <= 2 && strings.Trim(src[i:end], "rbfRBF") == "" && strings.Contains(`"'`, src[end:end+1])
			if isPrefix {
				t.kind, end = valueToken, p.stringEnd(src, end)
			}
		case c == '"' || c == '\'':
			t.kind, end = valueToken, p.stringEnd(src, i)
		default:
			t.kind = punctuationKind(c)
		}
		if t.kind != noToken {
			t.text, startsLine = src[i:end], false
			p.pushChecked(t)
		}
		i = end
	}
	return p.finish()
}

// pushChecked fails on a word that is followed by another word or a string. That is a shell command or a sentence, not Starlark.
func (p *starlark) pushChecked(t token) {
	last := p.at(len(p.tokens) - 1)
	isKeyword := slices.Contains(starlarkKeywords, last.text) || slices.Contains(starlarkKeywords, t.text)
	if last.kind == wordToken && t.kind <= valueToken && !t.startsLine && !isKeyword {
		p.err = ErrSyntax
	}
	p.push(t)
}

func (p *starlark) stringEnd(src string, i int) int {
	quote := quoteAt(src, i)
	for i += len(quote); i < len(src); i++ {
		if strings.HasPrefix(src[i:], quote) {
			return i + len(quote)
		}
		if src[i] == '\\' {
			i++
		}
	}
	p.err = ErrSyntax
	return len(src)
}

// bindVariables records assignments, changes in place such as a.append(b), and the variables of loops.
func (p *starlark) bindVariables() {
	all := len(p.tokens)
	for from := 0; from < all && p.err == nil; {
		to := p.until(span{from, all}, func(i int) bool { return i > from && p.tokens[i].startsLine })
		equals := p.until(span{from, to}, func(i int) bool { return p.tokens[i].text == "=" })
		if equals < to {
			p.bindWords(span{from, equals}, span{equals + 1, to})
		} else if p.at(from+1).text == "." {
			p.bind(p.tokens[from].text, span{from + 2, to})
		}
		from = to
	}
	for i, t := range p.tokens {
		if t.text == "for" {
			in := p.until(span{i, all}, func(j int) bool { return p.tokens[j].text == "in" })
			end := p.until(span{in, all}, func(j int) bool { return p.tokens[j].text == ":" })
			p.bindWords(span{i + 1, in}, span{in, end})
		}
	}
}

func (p *starlark) bindWords(names, value span) {
	for i := names.from; i < names.to && p.err == nil; i++ {
		p.spend(1)
		if p.tokens[i].kind == wordToken {
			p.bind(p.tokens[i].text, value)
		}
	}
}

// arguments returns those of the function at i.
func (p *starlark) arguments(i int) (all []argument) {
	end := p.tokens[i+1].end
	for from := i + 2; from < end && p.err == nil; {
		to := p.until(span{from, end}, func(j int) bool { return p.tokens[j].text == "," })
		first := p.tokens[from]
		if first.kind == wordToken && p.at(from+1).text == "=" {
			all = append(all, argument{first.text, span{from + 2, to}, first.line})
		} else {
			all = append(all, argument{"", span{from, to}, first.line})
		}
		from = to + 1
	}
	return all
}

// bindLoads lists the rules that the file loads. A constant takes its file as its value, so it counts where it is used.
func (p *starlark) bindLoads(root *Node) {
	for i, t := range p.tokens {
		if t.text != "load" || p.at(i+1).text != "(" {
			continue
		}
		arguments := p.arguments(i)
		for _, symbol := range arguments[min(1, len(arguments)):] {
			file, name := arguments[0].value, p.joined(symbol.value, "")
			isConstant := name == strings.ToUpper(name) && wordEnd(name, 0) == len(name)
			if symbol.name == "" && isConstant {
				p.bind(name, file)
				continue
			}
			if symbol.name != "" {
				name = symbol.name + "=" + name
			}
			root.Add("load", text(name+" from "+p.joined(file, ""), symbol.line))
		}
	}
}

func (p *starlark) findSources(calls []call) {
	p.sources = map[string][]span{}
	for _, c := range calls {
		var name string
		var sources []span
		for _, a := range c.arguments {
			switch a.name {
			case "name":
				name = p.joined(a.value, "")
			case "srcs", "main":
				sources = append(sources, a.value)
			}
		}
		p.sources[name] = append(p.sources[name], sources...)
	}
}

func (p *starlark) addCall(root *Node, c call) {
	target := root.Add(c.function.text, &Node{Kind: Map, Line: c.function.line})
	for _, a := range c.arguments {
		target.Add(cmp.Or(a.name, "arguments"), text(p.spell(a.value), a.line))
		switch a.name {
		case "cmd", "cmd_bash", "bash":
			target.Add("runs", text(withPaths(p.joined(a.value, "\n")), a.line))
		case "tool", "tools", "exec_tools":
			target.Add("programs", list(p.programs(a.value), a.line))
		case "srcs", "main":
			if c.function.text == "sh_binary" {
				target.Add("programs", list(p.paths(a.value), a.line))
			}
		}
	}
}

// texts returns the strings in some tokens.
func (p *starlark) texts(s span) (all []string) {
	for _, t := range p.tokens[s.from:s.to] {
		if t.kind == valueToken && p.err == nil {
			p.spend(nodeBytes)
			all = append(all, starlarkText(t.text))
		}
	}
	return all
}

// joined returns the strings of a value as one, and then those of each of its variables after a separator.
func (p *starlark) joined(value span, separator string) string {
	var parts []string
	for _, s := range p.withVariables(value) {
		parts = append(parts, strings.Join(p.texts(s), ""))
	}
	return strings.Join(parts, separator)
}

// paths returns the path of each label in a value that is in this repository.
func (p *starlark) paths(value span) (all []string) {
	for _, s := range p.withVariables(value) {
		for _, label := range p.texts(s) {
			if label != "" && label[0] != '@' {
				all = append(all, pathOfLabel(label))
			}
		}
	}
	return all
}

// programs returns the files that some tools are made of. For a target of another file, its usual main file is a guess.
func (p *starlark) programs(tools span) (all []string) {
	for _, tool := range p.paths(tools) {
		sources, isHere := p.sources[strings.TrimPrefix(tool, "./")]
		if !isHere {
			all = append(all, tool, tool+".py", tool+".sh")
		}
		p.spend(len(sources) * nodeBytes)
		if p.err != nil {
			return nil
		}
		for _, value := range sources {
			all = append(all, p.paths(value)...)
		}
	}
	return all
}

// withPaths returns a command with a path in place of each label.
func withPaths(command string) string {
	command = location.ReplaceAllStringFunc(command, func(match string) string {
		return pathOfLabel(location.FindStringSubmatch(match)[1])
	})
	return strings.TrimSpace(strings.ReplaceAll(command, "$$", "$"))
}

func pathOfLabel(label string) string {
	return "./" + path.Join(strings.Split(strings.TrimLeft(label, "/"), ":")...)
}

var starlarkEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n", "\\\n", "")

func starlarkText(literal string) string {
	literal = strings.TrimLeft(literal, "rbfRBF")
	quote := quoteAt(literal, 0)
	return starlarkEscapes.Replace(strings.TrimSuffix(literal[len(quote):], quote))
}
