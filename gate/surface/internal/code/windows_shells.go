package code

import (
	"encoding/base64"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file holds what PowerShell and cmd have in common: names in any case, backslashes and programs without an extension.

// SourceInAny reads commands whose shell is one of several.
func (r *Reader) SourceInAny(langs []Lang, src string) {
	if r.watch != nil {
		r.watchInAny(langs, src)
		return
	}
	before := r.dirs
	var after []text
	for _, lang := range langs {
		r.dirs = before
		if lang.IsShell() {
			r.Source(lang, src)
		} else {
			r.script(lang, src)
		}
		after = union(after, r.dirs...)
	}
	r.dirs = after
}

// script reads a program that a step runs from a temporary file, so that its imports start from the working directory.
func (r *Reader) script(lang Lang, src string) {
	first := len(r.Refs)
	r.Source(lang, src)
	r.importFromWorkdir(first)
}

// allValues returns every value that a variable may have.
func (r *Reader) allValues(name string) (values []text) {
	r.alternatives(func() {
		value := r.value(name)
		r.spend(1 + value.size()/64)
		values = append(values, value)
	})
	return values
}

// environment returns the values of an environment variable, whose name may be in any case.
func (r *Reader) environment(name string) []text {
	for _, known := range []Variables{r.vars, r.Outer} {
		if known[name] != nil || r.spend(len(known)/8) {
			return r.allValues(name)
		}
		var spellings []string
		for other := range known {
			if strings.EqualFold(other, name) {
				spellings = append(spellings, other)
			}
		}
		if spellings != nil {
			return r.allValues(slices.Min(spellings))
		}
	}
	values := r.allValues(name)
	if len(values) == 1 && values[0].isUnknown() && r.carry(values[0]).isEmpty() {
		return r.allValues(strings.ToUpper(name))
	}
	return values
}

func (r *Reader) setEnvironment(name string, values []text) {
	r.tellExport(name, values...)
	r.assign(r.tools.spelling(name), values...)
	if r.vars[name] != nil {
		r.vars[name] = r.vars[r.tools.spelling(name)]
	}
}

// spelling returns the one name under which Windows' spellings of a variable are kept.
func (t *Tools) spelling(variable string) string {
	if t.variables[variable] != nil {
		return variable
	}
	return strings.ToUpper(variable)
}

// tryExtensions records the scripts that a shell takes a program's name for. Only cmd looks in the working directory.
func (r *Reader) tryExtensions(name text, shell Lang) {
	word := fold.Lower(name.String())
	hasExtension := isScript(word) || path.Ext(word) == ".exe"
	if hasExtension || strings.Contains(path.Base(word), "*") || shell != Cmd && !name.contains("/") {
		return
	}
	extensions := []string{".bat", ".cmd"}
	if shell == PowerShell {
		extensions = append(extensions, ".ps1")
	}
	for _, extension := range extensions {
		r.Add(Ref{Kind: File, Path: Path{name.plus(extension)}, IsCandidate: true})
	}
}

// dirStack holds the directories that popd goes back to.
type dirStack [][]text

func (d *dirStack) push(r *Reader) {
	if len(*d) < limit.Nesting {
		*d = append(*d, r.dirs)
	}
}

// pop goes back. After more pops than pushes, as with one in each branch, the directory stays.
func (d *dirStack) pop(r *Reader) {
	if last := len(*d) - 1; last >= 0 {
		r.dirs, *d = (*d)[last], (*d)[:last]
	}
}

// pwshOptions are the options of PowerShell that take a value. A prefix stands for the first that has it.
var pwshOptions = []string{
	"-command", "-file", "-encodedcommand", "-executionpolicy", "-windowstyle", "-workingdirectory", "-outputformat", "-inputformat",
	"-version", "-configurationname", "-settingsfile",
}

var pwshShortOptions = map[string]string{"-ep": "-executionpolicy", "-ec": "-encodedcommand", "-wd": "-workingdirectory", "-cwa": "-command"}

// pwshArguments spells out the options of PowerShell itself, and drops those that don't bear on what runs.
func (r *Reader) pwshArguments(program string, args []text) (plain []text) {
	for ; len(args) > 0 && strings.HasPrefix(args[0].String(), "-") && !args[0].is("-"); args = args[1:] {
		written := "-" + strings.TrimLeft(fold.Lower(args[0].String()), "-")
		option := pwshShortOptions[written]
		at := slices.IndexFunc(pwshOptions, func(name string) bool { return strings.HasPrefix(name, written) })
		if at >= 0 && written != "-i" {
			option = pwshOptions[at]
		}
		if option == "" || len(args) == 1 {
			continue
		}
		args = args[1:]
		switch {
		case args[0].is("-"):
			return plain
		case option == "-command" || option == "-file":
			return slices.Concat(plain, []text{literal(option)}, args)
		case option == "-encodedcommand":
			r.tellRun(r.tell([]text{literal("base64"), literal("-d")}, input{texts: args[:1]}))
			return append(plain, literal("-command"), decodeCommand(args[0]))
		case option == "-workingdirectory":
			plain = append(plain, literal(option), args[0])
		}
	}
	// Windows PowerShell takes its operands for a command, and later versions for a file.
	if program == "powershell" && len(args) > 0 && !args[0].is("-") {
		plain = append(plain, literal("-command"))
	}
	return append(plain, args...)
}

func decodeCommand(encoded text) text {
	wide, err := base64.StdEncoding.DecodeString(encoded.String())
	if err != nil {
		return unknown
	}
	command, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(wide)
	if err != nil {
		return unknown
	}
	return literal(string(command))
}
