package code

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// This file reads configure.ac and m4 files: lines of shell, among macros whose arguments may be more shell.

var (
	m4Builtins = []string{"esyscmd", "syscmd", "ifelse", "ifdef", "define"}
	// autoconfReaders are the macros whose arguments are messages, C code or files to fill in.
	autoconfReaders = pattern.Values{
		"ac_msg_*", "a?_help_string", "ac_define*", "ah_*", "ac_lang_*", "ac_config_files", "ac_config_header*", "ac_config_srcdir",
		"ac_config_macro_dir*", "ac_config_links", "ac_output", "ac_check_header*", "ac_check_func*", "ac_copyright", "ac_arg_var", "as_echo*",
	}
	autoconfQuotes = strings.NewReplacer("[", "", "]", "")
)

// auxiliaryScripts are those that configure and its makefiles run from the directory of AC_CONFIG_AUX_DIR.
var auxiliaryScripts = []string{"config.guess", "config.sub", "install-sh", "missing", "compile", "depcomp", "ltmain.sh", "test-driver"}

func (r *Reader) autoconf(src text) {
	code := withoutAutoconfComments(src.source())
	sourceDir := root
	if strings.Contains(code, "AC_INIT") {
		sourceDir = here
	}
	for _, name := range []string{"srcdir", "top_srcdir", "abs_srcdir", "abs_top_srcdir"} {
		r.vars[name] = []text{sourceDir}
	}
	for line := range eachPassage(fragment(r.withoutMacros(code))) {
		joined := line.joined()
		if strings.HasPrefix(strings.TrimSpace(joined), "#") {
			continue
		}
		r.StartAt(line.first)
		for command := range strings.SplitSeq(joined, argumentBreak) {
			command = autoconfQuotes.Replace(command)
			if isWorthReading(command) {
				r.subshell(func() { r.shell(fragment(command)) })
			}
		}
	}
}

// isWorthReading reports whether a piece of shell may run a script or set a variable. An argument may also be any file's name.
func isWorthReading(command string) bool {
	command = strings.TrimSpace(command)
	switch {
	case command == "":
		return false
	case !strings.ContainsFunc(command, unicode.IsSpace) && !strings.ContainsAny(command, "=`("):
		return hasScriptName(command)
	}
	return strings.Contains(command, "$") && strings.Contains(command, "=") || MayNameScript(command)
}

// withoutAutoconfComments cuts each line at the word dnl.
func withoutAutoconfComments(src string) string {
	var out strings.Builder
	out.Grow(len(src))
	for line := range strings.Lines(src) {
		before, after, isCut := strings.Cut(line, "dnl")
		isWord := isCut && identifierLength(after) == 0 && identifierLength(before[max(0, len(before)-1):]) == 0
		if isWord {
			out.WriteString(before)
			line = "\n"
		}
		out.WriteString(line)
	}
	return out.String()
}

// argumentBreak stands where a macro's argument starts or ends.
const argumentBreak = "\x1f"

// withoutMacros keeps each line in its place, and leaves of a macro only the arguments that may be shell.
func (r *Reader) withoutMacros(code string) string {
	out, lines := []byte(code), lineCounter{src: code}
	for start, open := range calledNames(code) {
		isBlanked := out[open] != '(' // it is inside a macro that only reads
		if isBlanked || !isAutoconfMacro(code[start:open]) {
			continue
		}
		breaks, end := macroBreaks(code, open)
		if r.spend(1 + (end-start)/32) {
			return ""
		}
		name := code[start:open]
		if name == "AC_CONFIG_AUX_DIR" {
			r.StartAt(lines.at(start))
			dir := fragment(strings.TrimSpace(autoconfQuotes.Replace(code[open+1 : max(open+1, end)])))
			for _, script := range auxiliaryScripts {
				r.add(File, Shell, literal(script).from(dir))
			}
		}
		blankTo := open
		if isClosed := end < len(code); isClosed && (autoconfReaders.Match(name) || name == "AC_CONFIG_AUX_DIR") {
			blankTo = end
		}
		for i := start; i < blankTo; i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
		for _, i := range breaks {
			out[i] = argumentBreak[0]
		}
	}
	return string(out)
}

// isAutoconfMacro reports whether an identifier is named like AC_INIT, _AC_INIT or m4_if, or is built into m4.
func isAutoconfMacro(name string) bool {
	prefix, rest, _ := strings.Cut(strings.TrimPrefix(name, "_"), "_")
	isInCapitals := prefix != "" && prefix[0] > '9' && !strings.ContainsFunc(prefix, unicode.IsLower)
	return rest != "" && (isInCapitals || strings.HasPrefix(name, "m4_")) || slices.Contains(m4Builtins, name)
}

// calledNames yields where each name starts that has a parenthesis after it, and the offset of that.
func calledNames(code string) iter.Seq2[int, int] {
	return func(yield func(start, open int) bool) {
		for start := 0; start < len(code); {
			end := start + identifierLength(code[start:])
			if end > start && strings.HasPrefix(code[end:], "(") && !yield(start, end) {
				return
			}
			start = end + 1
		}
	}
}

// macroBreaks returns the offsets of a macro's parentheses and of the commas between its arguments, and where it ends.
func macroBreaks(code string, open int) (breaks []int, end int) {
	breaks = []int{open}
	quotes, parentheses := 0, 0
	for i := open + 1; i < len(code); i++ {
		switch c := code[i]; {
		case c == '[':
			quotes++
		case c == ']':
			quotes--
		case quotes > 0:
		case c == '(':
			parentheses++
		case c == ')' && parentheses == 0:
			return append(breaks, i), i
		case c == ')':
			parentheses--
		case c == ',' && parentheses == 0:
			breaks = append(breaks, i)
		}
	}
	return breaks, len(code)
}
