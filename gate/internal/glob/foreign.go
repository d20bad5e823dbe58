package glob

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// dialect is a way to write patterns that other tools know, and that means something else here.
type dialect struct {
	problem string
	sign    *regexp.Regexp
	// respell is nil where a glob can't say the same.
	respell func(string) string
}

// dialects are in the order in which they are respelled. Their signs leave names such as "app/(shop)/[id]/+page.ts" alone.
var dialects = sync.OnceValue(func() []dialect {
	replacing := func(problem, sign, with string) dialect {
		pattern := regexp.MustCompile(sign)
		return dialect{problem: problem, sign: pattern, respell: func(g string) string { return pattern.ReplaceAllString(g, with) }}
	}
	return []dialect{
		{problem: "a glob can't be negated", sign: regexp.MustCompile(`(^|[/.*])!\(.*\)|^:(!|\^|\(exclude)`)},
		replacing("a glob can't have a prefix", `^(:\((glob|top|icase|,)+\)|(glob|path|re|regexp?):\s*)`, ""),
		{problem: "a glob is not a regular expression", sign: regexp.MustCompile(regexSigns), respell: fromRegex},
		{problem: `"\" doesn't separate folders`, sign: regexp.MustCompile(`\\\*|\w\\[\w.]`), respell: strings.NewReplacer(`\`, "/").Replace},
		{problem: `extended globs such as "@(a|b)" aren't supported`, sign: regexp.MustCompile(`[@?*+]\([^()]*\)`), respell: withoutGroups},
		{problem: `"|" doesn't separate alternatives`, sign: regexp.MustCompile(`(^|[^\[])\|`), respell: withoutBars},
		replacing(`"?" is any one character, not an optional one`, `(?i)(y)(a)\?(ml)|(\.[jt]s)(x)\?$`, "$1$4{,$2$5}$3"),
		{problem: "POSIX classes aren't supported", sign: regexp.MustCompile(`\[:[a-z]+:\]`), respell: posixClasses.Replace},
		{problem: "ranges in braces aren't supported", sign: numberRange(), respell: withoutRanges},
		replacing("a space in braces is part of the name", `(\{[^{}]*,) +`, "$1"),
		{problem: "it is read as one glob, not several", sign: regexp.MustCompile(listSigns), respell: asOneGlob},
		replacing(`"..." is not a wildcard`, `/\.\.\.$`, "/**"),
		{problem: `"**" crosses folders only between slashes`, sign: regexp.MustCompile(`[^/{,]\*\*|\*\*[^/},]`), respell: withWholeStars},
	}
})

const (
	regexSigns = `^/?\^|\$/?$|\\/|(^|/.*|[*+])\\\.|\\[dw][*+]|(^|/)\.\+|\(\.[*+]|\(\?[:i]|(\[\^/|-\w)\]\+`
	listSigns  = `\n|^[^{}]*\*[^{}]*(,| [^{}]*\*)|^[^{}]*, [^{}]*[/*]`
)

// Advice says how to write a typed glob that is in another tool's dialect, and so misses what its writer meant.
// It is empty for any other.
func Advice(typed string) string {
	g := strings.TrimSpace(typed)
	first, isForeign := dialectOf(g)
	if !isForeign {
		return ""
	}
	if first.respell == nil {
		return first.problem + "; name the paths that you mean"
	}
	if respelled, ok := respell(g); ok {
		return fmt.Sprintf("%s; write %q", first.problem, respelled)
	}
	return first.problem + `; write it with "*", "**/", "?", "[a-z]" and "{a,b}"`
}

func dialectOf(g string) (dialect, bool) {
	i := slices.IndexFunc(dialects(), func(d dialect) bool { return d.sign.MatchString(g) })
	if i < 0 {
		return dialect{}, false
	}
	return dialects()[i], true
}

// respell returns a glob for what a foreign one meant, if it finds a valid one.
func respell(g string) (string, bool) {
	const mostSteps, longest = 16, 1000
	for range mostSteps {
		d, isForeign := dialectOf(g)
		if !isForeign {
			clean, err := Clean(g)
			return clean, err == nil && canBeTyped(clean)
		}
		if d.respell == nil || len(g) > longest {
			break
		}
		g = d.respell(g)
	}
	return "", false
}

// canBeTyped reports whether a clean glob means the same in a policy. That of "/!a" doesn't: "!a" is a negation.
func canBeTyped(clean string) bool {
	again, err := Clean(clean)
	_, isForeign := dialectOf(clean)
	return err == nil && again == clean && !isForeign
}

var (
	regexParts = strings.NewReplacer(
		"(.*/)?", "**/", "(.+/)?", "**/", "(?:.*/)?", "**/", "(^|/)", "**/", "(/.*)?", "/**", "(/|$)", "/**", "(.*)", "**", "(.+)", "**",
		`\.`, ".", `\/`, "/", `\-`, "-", ".*", "**", ".+", "**", "[^/]*", "*", "[^/]+", "*", "[^/]", "?", "(?i)", "", "(?:", "(",
		`\w+`, "*", `\w*`, "*", `\d+`, "[0-9]*", `\d`, "[0-9]", "]+", "]*",
	)
	posixClasses = strings.NewReplacer(
		"[:alpha:]", "a-zA-Z", "[:digit:]", "0-9", "[:alnum:]", "a-zA-Z0-9", "[:lower:]", "a-z", "[:upper:]", "A-Z",
	)
)

func fromRegex(g string) string {
	if len(g) > 2 && strings.HasPrefix(g, "/") && strings.HasSuffix(g, "/") {
		g = g[1 : len(g)-1]
	}
	if strings.HasPrefix(g, `\.`) && !strings.Contains(g, "/") {
		g = ".*" + g // an ending, at any depth
	}
	parts := regexParts.Replace(g)
	if strings.Contains(parts, `\`) {
		return g // a glob has nothing for that escape
	}
	g = strings.NewReplacer("^", "", "$", "").Replace(parts)
	g = regexp.MustCompile(`\(([^()]*)\)\?|(\w)\?`).ReplaceAllString(g, "(|$1$2)")
	return strings.NewReplacer("(", "{", ")", "}").Replace(withoutBars(g))
}

// withoutGroups respells the innermost groups. A repeated one is taken once, which is what its writer usually needs.
func withoutGroups(g string) string {
	return regexp.MustCompile(`[@?*+]\([^()]*\)`).ReplaceAllStringFunc(g, func(group string) string {
		choices := strings.ReplaceAll(group[2:len(group)-1], "|", ",")
		switch group[0] {
		case '?':
			return "{," + choices + "}"
		case '*':
			return "*{" + choices + "}"
		}
		return "{" + choices + "}"
	})
}

func withoutBars(g string) string {
	if !strings.Contains(g, "|") {
		return g
	}
	isInside := regexp.MustCompile(`^[^|]*[({].*[)}][^|]*$`).MatchString(g)
	g = regexp.MustCompile(`\(([^()]*\|[^()]*)\)`).ReplaceAllString(g, "{$1}")
	g = regexp.MustCompile(` *\| *`).ReplaceAllString(g, ",")
	if isInside {
		return g
	}
	return "{" + g + "}"
}

func numberRange() *regexp.Regexp { return regexp.MustCompile(`\{\w+\.\.\w+\}`) }

func withoutRanges(g string) string {
	return numberRange().ReplaceAllStringFunc(g, func(braces string) string {
		from, to, _ := strings.Cut(strings.Trim(braces, "{}"), "..")
		if len(from) == 1 && len(to) == 1 {
			return "[" + from + "-" + to + "]"
		}
		const most = 30
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || last < first || last-first > most {
			return braces
		}
		var numbers []string
		for n := range last - first + 1 {
			numbers = append(numbers, fmt.Sprintf("%0*d", len(from), first+n))
		}
		return "{" + strings.Join(numbers, ",") + "}"
	})
}

func asOneGlob(g string) string {
	globs := strings.FieldsFunc(g, func(r rune) bool { return strings.ContainsRune(", \r\n", r) })
	for i, one := range globs {
		if clean, err := Clean(one); err == nil {
			globs[i] = clean
		}
	}
	return "{" + strings.Join(globs, ",") + "}"
}

// withWholeStars puts each "**" between slashes: "src/**.js" becomes "src/**/*.js".
func withWholeStars(g string) string {
	g = regexp.MustCompile(`\*{3,}`).ReplaceAllString(g, "**")
	g = regexp.MustCompile(`([^/{,])\*\*`).ReplaceAllString(g, "$1*/**")
	return regexp.MustCompile(`\*\*([^/},])`).ReplaceAllString(g, "**/*$1")
}
