package shell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// withoutInPlace takes out -i with its suffix for a backup. It may follow the letters of options that take no value.
func withoutInPlace(args []string, letters string) (rest []string, isInPlace bool) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		before, suffix, hasI := strings.Cut(arg, "i")
		isShort := hasI && strings.HasPrefix(arg, "-") && strings.Trim(before[1:], letters) == ""
		if !isShort && !strings.HasPrefix(arg, "--in-place") {
			rest = append(rest, arg)
			continue
		}
		isInPlace = true
		if isShort && before != "-" {
			rest = append(rest, before)
		}
		hasSeparateSuffix := suffix == "" && i+1 < len(args) && (args[i+1] == "" || args[i+1] == ".bak") // as on macOS
		if hasSeparateSuffix {
			i++
		}
	}
	return rest, isInPlace
}

func sed(r *reader, in invocation) {
	args, isInPlace := withoutInPlace(in.args, "nErsuz")
	o := optionsOf(args, "-e -f --expression --file")
	scripts, files := o.all("-e", "--expression"), o.operands
	if scripts == nil && !o.has("-f", "--file") && len(files) > 0 {
		scripts, files = files[:1], files[1:]
	}
	if !isInPlace {
		return
	}
	steps, isPlain := substitutions(scripts, o.has("-E", "-r", "--regexp-extended"))
	isPlain = isPlain && !o.has("-n", "-z", "-f", "--file", "--quiet", "--null-data")
	for _, file := range files {
		r.modify(r.abs(file), func(old string) (string, bool) {
			if !isPlain {
				return "", false
			}
			return substitute(steps, old)
		})
	}
}

// substitution is sed's "s" command. Following it keeps an edit such as a version bump quiet.
type substitution struct {
	pattern     *regexp.Regexp
	replacement string
	isGlobal    bool
	address
}

// address chooses lines: one by its number, those that match, or all up to the first that matches. Its zero value is all.
type address struct {
	number    int
	matching  *regexp.Regexp
	fromStart bool
}

var addressed = lazyregexp.New(`^(?:([1-9]\d{0,8})|(0,)?/((?:\\.|[^/\\])+)/) *`)

// cutAddress returns a script's address and its command.
func cutAddress(script string, isExtended bool) (a address, command string, ok bool) {
	match := addressed.FindStringSubmatch(script)
	if match == nil {
		return a, script, true
	}
	whole, number, start, pattern := match[0], match[1], match[2], match[3]
	command = script[len(whole):]
	if number != "" {
		a.number, _ = strconv.Atoi(number) // it has at most nine digits
		return a, command, true
	}
	a.fromStart = start != ""
	a.matching, ok = goPattern(pattern, isExtended)
	return a, command, ok
}

// chooses is called for each line in turn.
func (a *address) chooses(number int, line string) bool {
	switch {
	case a.number != 0:
		return number == a.number
	case a.matching == nil:
		return true
	case a.fromStart && a.matching.MatchString(line):
		a.number = number // the range ends here, as no later line has this number
		return true
	}
	return a.fromStart || a.matching.MatchString(line)
}

// substitutions reads scripts that each hold one "s" command, and reports whether they all do.
func substitutions(scripts []string, isExtended bool) (steps []substitution, ok bool) {
	for _, script := range scripts {
		lines, script, isAddress := cutAddress(script, isExtended)
		if !isAddress || len(script) < 2 || script[0] != 's' || !isKnown(script) || strings.Contains(script, "\n") {
			return nil, false
		}
		delimiter, rest := script[1], script[2:]
		parts := splitUnescaped(rest, delimiter)
		if len(parts) != 3 {
			return nil, false
		}
		from, to, flags := parts[0], parts[1], parts[2]
		pattern, isPattern := goPattern(from, isExtended)
		replacement, isReplacement := goReplacement(to)
		if !isPattern || !isReplacement || flags != "" && flags != "g" {
			return nil, false
		}
		steps = append(steps, substitution{pattern, replacement, flags == "g", lines})
	}
	return steps, true
}

// splitUnescaped keeps the backslash before a delimiter.
func splitUnescaped(text string, delimiter byte) (parts []string) {
	start := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case delimiter:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

var (
	patternToken = lazyregexp.New(`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|.`)
	// basicLiterals are operators in a basic expression only after a backslash.
	basicLiterals = []string{"(", ")", "{", "}", "+", "?", "|"}
)

func goPattern(pattern string, isExtended bool) (*regexp.Regexp, bool) {
	var translated strings.Builder
	for _, token := range patternToken.FindAllString(pattern, -1) {
		escaped, isEscaped := strings.CutPrefix(token, `\`)
		switch {
		case isEscaped && strings.ContainsAny(escaped, "<>`'dDQEpPAzxC0123456789"): // sed and Go read these differently
			return nil, false
		case strings.HasPrefix(token, "["):
			token = strings.ReplaceAll(token, `\`, `\\`)
		case !isExtended && isEscaped && slices.Contains(basicLiterals, escaped):
			token = escaped
		case !isExtended && slices.Contains(basicLiterals, token):
			token = `\` + token
		}
		translated.WriteString(token)
	}
	compiled, err := regexp.Compile(translated.String())
	if err != nil || pattern == "" {
		return nil, false
	}
	compiled.Longest()
	return compiled, true
}

var replacementToken = lazyregexp.New(`\\.|.`)

func goReplacement(replacement string) (string, bool) {
	var translated strings.Builder
	for _, token := range replacementToken.FindAllString(replacement, -1) {
		escaped, isEscaped := strings.CutPrefix(token, `\`)
		switch {
		case token == "&":
			token = "${0}"
		case token == `\n`:
			token = "\n"
		case isEscaped && strings.ContainsAny(escaped, "0123456789"):
			token = "${" + escaped + "}"
		case isEscaped && strings.ToLower(escaped) != strings.ToUpper(escaped): // a letter, as in \U or \x41
			return "", false
		default:
			token = strings.ReplaceAll(escaped, "$", "$$")
		}
		translated.WriteString(token)
	}
	return translated.String(), true
}

func substitute(steps []substitution, text string) (string, bool) {
	var result strings.Builder
	steps, number := slices.Clone(steps), 0
	for line := range strings.Lines(text) {
		line, hasEnd := strings.CutSuffix(line, "\n")
		number++
		for i := range steps {
			s := &steps[i]
			if !s.chooses(number, line) {
				continue
			}
			if result.Len()+(len(line)+1)*(len(s.replacement)+1) > maxText {
				return "", false
			}
			line = s.apply(line)
		}
		result.WriteString(line)
		if hasEnd {
			result.WriteByte('\n')
		}
	}
	return result.String(), true
}

func (s substitution) apply(line string) string {
	if s.isGlobal {
		return s.pattern.ReplaceAllString(line, s.replacement)
	}
	match := s.pattern.FindStringSubmatchIndex(line)
	if match == nil {
		return line
	}
	return line[:match[0]] + string(s.pattern.ExpandString(nil, s.replacement, line, match)) + line[match[1]:]
}
