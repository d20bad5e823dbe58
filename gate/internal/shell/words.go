package shell

import (
	"io"
	"io/fs"
	"os"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// Get implements expand.Environ. A variable that neither the script nor the environment has may still be the shell's.
func (r *reader) Get(name string) expand.Variable {
	value, isSet := r.variables[name]
	switch {
	case name == "PWD":
		value = r.dir
	case isSet:
	case name == "IFS", strings.HasPrefix(name, "HOME "): // the second is how "~user" is asked for
		return expand.Variable{}
	case r.env.Get(name) != "":
		value = r.env.Get(name)
	case r.hasDefault[name]:
		return expand.Variable{}
	default:
		value = unknown
	}
	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

// Each implements expand.Environ.
func (r *reader) Each(func(string, expand.Variable) bool) {}

// noteDefaults finds the variables that a word expects may be unset, as in ${XDG_CONFIG_HOME:-~/.config}.
func (r *reader) noteDefaults(word *syntax.Word) {
	clear(r.hasDefault)
	if word == nil {
		return
	}
	syntax.Walk(word, func(node syntax.Node) bool {
		p, isParameter := node.(*syntax.ParamExp)
		if isParameter && p.Param != nil && p.Exp != nil && (p.Exp.Op == syntax.DefaultUnset || p.Exp.Op == syntax.DefaultUnsetOrNull) {
			r.hasDefault[p.Param.Value] = true
		}
		_, isCommand := node.(*syntax.CmdSubst)
		return !isCommand
	})
}

func (r *reader) expansion(word *syntax.Word) *expand.Config {
	r.noteDefaults(word)
	return &expand.Config{
		Env: r,
		CmdSubst: func(w io.Writer, c *syntax.CmdSubst) error {
			_, err := io.WriteString(w, r.inSubshell(func() string { return r.statements(c.Stmts, unknown) }))
			return err
		},
		ProcSubst: func(p *syntax.ProcSubst) (string, error) {
			r.inSubshell(func() string { return r.statements(p.Stmts, unknown) })
			return "/dev/fd/63", nil
		},
		ReadDir2: func(dir string) ([]fs.DirEntry, error) {
			if r.spend() {
				return nil, errTooLong
			}
			return os.ReadDir(dir)
		},
	}
}

// fields expands words as a command's arguments.
func (r *reader) fields(words ...*syntax.Word) (all []string) {
	const most = 1000 // of one glob
	for _, word := range words {
		start := len(all)
		for field, err := range expand.FieldsSeq(r.expansion(word), word) {
			if err != nil || len(all)-start >= most || start > maxSteps && len(all) > start {
				all = append(all, unknown)
				break
			}
			all = append(all, bounded(field))
		}
	}
	return all
}

// word expands a word that is neither split nor a glob.
func (r *reader) word(word *syntax.Word) string {
	text, err := expand.Literal(r.expansion(word), word)
	if err != nil {
		return unknown
	}
	return bounded(text)
}

func (r *reader) document(redirection *syntax.Redirect) string {
	delimiter := redirection.Word.Lit()
	isQuoted := delimiter == "" || strings.Contains(delimiter, `\`)
	var text string
	var err error
	switch {
	case redirection.Hdoc == nil:
	case isQuoted:
		text = redirection.Hdoc.Lit()
	default:
		text, err = expand.Document(r.expansion(redirection.Hdoc), redirection.Hdoc)
	}
	if err != nil {
		return unknown
	}
	if redirection.Op != syntax.DashHdoc {
		return bounded(text)
	}
	var trimmed strings.Builder
	for line := range strings.Lines(text) {
		trimmed.WriteString(strings.TrimLeft(line, "\t"))
	}
	return bounded(trimmed.String())
}
