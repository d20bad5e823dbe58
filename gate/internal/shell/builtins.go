package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// builtin follows the programs whose output or effect on the shell is known.
func (r *reader) builtin(in invocation) (output string, isBuiltin bool) {
	switch in.name {
	case "true", ":":
		return "", true
	case "echo":
		return echo(in.args), true
	case "printf":
		return printf(in.args), true
	case "cat":
		return r.cat(in), true
	case "tee":
		o := optionsOf(in.args, "")
		for _, file := range o.operands {
			r.write(r.abs(file), in.input, o.has("-a", "--append"))
		}
		return in.input, true
	case "pwd":
		return r.dir + "\n", true
	case "mktemp":
		path := fmt.Sprintf("/tmp/tmp.%d", r.steps)
		r.made[path] = optionsOf(in.args, "").has("-d", "--directory")
		return path + "\n", true
	case "cd", "pushd", "popd":
		r.changeFolder(in)
		return "", true
	case "read":
		for _, name := range in.args {
			r.variables[name] = unknown
		}
		return "", true
	case "git":
		return r.git(in), true
	}
	return "", false
}

var echoOptions = lazyregexp.New(`^-[neE]+$`)

func echo(args []string) string {
	var letters string
	for len(args) > 0 && echoOptions.MatchString(args[0]) {
		letters, args = letters+args[0], args[1:]
	}
	text := strings.Join(args, " ")
	if strings.Contains(letters, "e") {
		text = printf([]string{"%b", text})
	} else if strings.Contains(text, `\n`) {
		return unknown // shells differ on whether it is a line break
	}
	if strings.Contains(letters, "n") {
		return text
	}
	return text + "\n"
}

// wideField is a width that would take much memory to fill.
var wideField = lazyregexp.New(`%[-+ #0]*[\d.]{5}`)

func printf(args []string) string {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 || args[0] == "-v" || wideField.MatchString(args[0]) {
		return unknown
	}
	var output strings.Builder
	for rest := args[1:]; ; {
		text, used, err := expand.Format(&expand.Config{}, args[0], rest)
		if err != nil || output.Len() > maxText {
			return unknown
		}
		output.WriteString(text)
		rest = rest[used:]
		if used == 0 || len(rest) == 0 {
			return output.String()
		}
	}
}

func (r *reader) cat(in invocation) (output string) {
	if len(in.args) == 0 {
		return in.input
	}
	for _, file := range in.args {
		if file == "-" {
			output += in.input
		} else {
			output += r.content(r.abs(file))
		}
		if output = bounded(output); !isKnown(output) {
			break
		}
	}
	return output
}

func (r *reader) changeFolder(in invocation) {
	folder := optionsOf(in.args, "").operand(0, r.Get("HOME").Str)
	target := r.abs(folder)
	if in.name == "popd" || folder == "-" {
		target = cmp.Or(r.previousDir, unknown)
	}
	r.enter(target)
}

func (r *reader) enter(dir string) {
	r.previousDir, r.dir = r.dir, filepath.Clean(dir)
	if !isKnown(dir) {
		r.dir = unknown
	} else if !slices.Contains(r.Dirs, r.dir) {
		r.Dirs = append(r.Dirs, r.dir)
	}
}

// onlyReads knows a few common programs. Any other may write.
func onlyReads(in invocation) bool {
	const readers = "ls cat head tail wc grep egrep fgrep rg echo printf pwd cd pushd popd true false : test [ which type stat file du df " +
		"diff cmp cut tr nl basename dirname realpath date sleep jq tee"
	switch in.name {
	case "git":
		o := leadingOptions(in.args, gitOptions)
		writesFile := slices.ContainsFunc(in.args, func(arg string) bool { return strings.HasPrefix(arg, "--output") })
		return len(o.operands) > 0 && isOneOf(o.operands[0], "status log diff show blame grep ls-files rev-parse") && !writesFile
	case "sed": // as in "sed -n 1,20p"
		return len(in.args) > 1 && in.args[0] == "-n" && strings.Trim(in.args[1], "0123456789,$") == "p"
	}
	return isOneOf(in.name, readers)
}
