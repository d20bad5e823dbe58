package syntax

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	// starlarkKeywords may stand beside a value.
	starlarkKeywords = strings.Fields("and or not in is if elif else for lambda def return pass break continue")
	// starlarkBuiltins only compute a value.
	starlarkBuiltins = strings.Fields(`glob select subdir_glob subpackages package_name repository_name Label len range dict list tuple
		sorted reversed enumerate zip str int bool min max any all format replace join split rsplit partition rpartition strip lstrip
		rstrip upper lower title startswith endswith removeprefix removesuffix items keys values get append extend update with_or`)
	// buildStatement is what a build file has, and a script or a note of the same name doesn't.
	buildStatement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\bload\s*\(\s*["'][@/:]|\w\(\s*name\s*=\s*"|genrule\s*\(`)
	})
	// location is how a command names the file of a label.
	location = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\$\((?:locations?|execpaths?|rootpaths?|exe) +([^\s()]+) *\)`)
	})
)

// parseStarlark reads a build file of Bazel or Buck into a map from each function that it calls to the call's attributes.
// "load" has an entry for each file and symbol, and a call's "runs" are its commands as a shell would get them.
// A script or a note that only has the name of a build file has no keys.
func parseStarlark(src string) (*Node, error) {
	root := &Node{Kind: Map}
	p := &starlark{}
	err := p.scan(src)
	if errors.Is(err, ErrSyntax) && !buildStatement().MatchString(src) {
		return root, nil
	}
	if err != nil {
		return nil, err
	}
	p.bindVariables()
	for i, t := range p.tokens {
		isCall := t.kind == wordToken && p.at(i+1).text == "(" && !slices.Contains(starlarkKeywords, t.text)
		// A loaded symbol may take the name of a built-in function, but then the load is new.
		if isCall && !slices.Contains(starlarkBuiltins, t.text) && p.err == nil {
			p.addCall(root, t, span{i + 2, p.tokens[i+1].end})
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

type starlark struct{ program }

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

// pushChecked refuses a word with another word or a string after it, as commands and sentences have.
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

func (p *starlark) addCall(root *Node, function token, arguments span) {
	call := root.Add(function.text, &Node{Kind: Map, Line: function.line})
	if function.text == "load" {
		call.Kind = List
	}
	for from := arguments.from; from < arguments.to && p.err == nil; {
		value := span{from, p.until(span{from, arguments.to}, func(i int) bool { return p.tokens[i].text == "," })}
		first := p.tokens[from]
		from = value.to + 1
		if call.Kind == List {
			call.Add("", text(p.tokens[arguments.from].text+" "+p.spell(value), first.line))
			continue
		}
		name := "arguments"
		if first.kind == wordToken && p.at(value.from+1).text == "=" {
			name, value.from = first.text, value.from+2
		}
		call.Add(name, text(p.spell(value), first.line))
		isCommand := slices.Contains([]string{"cmd", "cmd_bash", "bash"}, name)
		isScript := function.text == "sh_binary" && (name == "srcs" || name == "main")
		if isCommand || isScript {
			call.Add("runs", text(p.command(value, isScript), first.line))
		}
	}
}

// command joins the strings of a value, with a path in place of each label.
func (p *starlark) command(value span, areLabels bool) string {
	var out strings.Builder
	for _, s := range p.withVariables(value) {
		for _, t := range p.tokens[s.from:s.to] {
			switch {
			case t.kind != valueToken || p.err != nil:
			case areLabels:
				out.WriteString(pathOfLabel(starlarkText(t.text)) + "\n")
			default:
				out.WriteString(starlarkText(t.text))
			}
		}
		out.WriteByte('\n')
	}
	command := location().ReplaceAllStringFunc(out.String(), func(match string) string {
		return pathOfLabel(location().FindStringSubmatch(match)[1])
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
