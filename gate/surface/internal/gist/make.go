package gist

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// makeText is plain words and variables. It has nothing that could quote a # or start a recipe.
const makeText = `(?:[\w./%+,:|@ \t-]|\$\(\w+\)|\$\{\w+\})*`

var (
	makeRule       = lazyregexp.New(`^([\w.%$]` + makeText + `)(#.*)?$`)
	makeAssignment = lazyregexp.New(`^ *(\w+)[ \t]*([:?+]?=)[ \t]*(.*)$`)
	makeValue      = lazyregexp.New(`^(` + makeText + `)(#.*)$`)
	makeDefine     = lazyregexp.New(`^\s*((override|export|private|unexport)\s+)*define(\s|$)`)
	makeEndef      = lazyregexp.New(`^( [ \t]*)?endef(\s|$)`)
	// makeFolder is how a makefile finds its own folder.
	makeFolder = lazyregexp.New(`\$\(dir (\$\((abspath|realpath|firstword|lastword) )+\$\(MAKEFILE_LIST\)`)
	// makeReader is a program that may take text from a makefile.
	makeReader = lazyregexp.New(`\b(sed|[ef]?grep|g?awk|cat|head|tail|perl|cut)\b|<`)
)

// makeLine is a line with those that continue it.
type makeLine struct {
	text  string
	start int
}

func makeLines(src string) (lines []makeLine) {
	for start := 0; start < len(src); {
		end := lineEnd(src, start)
		for end < len(src) && continues(src[start:end]) {
			end = lineEnd(src, end+1)
		}
		lines = append(lines, makeLine{src[start:end], start})
		start = end + 1
	}
	return lines
}

// continues reports whether a line ends in a backslash that no other escapes.
func continues(line string) bool { return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1 }

// readMake keeps recipes, definitions and all but the plainest other lines as they are written.
func readMake(p *program) bool {
	if strings.Contains(p.src, "\r") || strings.Contains(p.src, "RECIPEPREFIX") {
		return false
	}
	definitions := 0
	// gap is the blank lines and comments since the last other line. They count if a recipe goes on after them.
	var gap []makeLine
	for _, line := range makeLines(p.src) {
		unindented := strings.TrimLeft(line.text, " ")
		isContinued := strings.Contains(line.text, "\n")
		if definitions == 0 && !isContinued && (unindented == "" || unindented[0] == '#') {
			gap = append(gap, line)
			continue
		}
		isRecipe := strings.HasPrefix(line.text, "\t")
		p.addMakeGap(gap, isRecipe)
		gap = nil
		if makeReadsItself(line.text, p.name) {
			return false
		}
		switch joined := strings.ReplaceAll(line.text, "\\\n", " "); {
		case makeDefine.MatchString(joined):
			definitions++
		case makeEndef.MatchString(joined):
			definitions--
		case definitions == 0 && !isRecipe && !isContinued:
			p.addMakeStatement(line)
			continue
		}
		if definitions < 0 {
			return false
		}
		p.addCode(line.text)
	}
	p.addMakeGap(gap, false)
	return definitions == 0
}

func (p *program) addMakeGap(gap []makeLine, isInRecipe bool) {
	for _, line := range gap {
		if isInRecipe {
			p.addCode(line.text)
		} else if mark := strings.IndexByte(line.text, '#'); mark >= 0 {
			p.addComment(line.start+mark, line.start+len(line.text))
		}
	}
}

// addMakeStatement adds one line outside recipes and definitions.
func (p *program) addMakeStatement(line makeLine) {
	statement, comment := line.text, ""
	if assignment := makeAssignment.FindStringSubmatch(line.text); assignment != nil {
		name, operator, value := assignment[1], assignment[2], assignment[3]
		if parts := makeValue.FindStringSubmatch(value); parts != nil {
			value, comment = parts[1], parts[2] // the blanks before a comment are part of the value
		}
		statement = name + operator + value
	} else if rule := makeRule.FindStringSubmatch(line.text); rule != nil && strings.Contains(rule[1], ":") {
		statement, comment = strings.Join(strings.Fields(rule[1]), " "), rule[2]
	}
	p.addCode(statement)
	if end := line.start + len(line.text); comment != "" {
		p.addComment(end-len(comment), end)
	}
}

// makeReadsItself reports whether a line may take text from the makefile, as a target that prints help does.
func makeReadsItself(line, name string) bool {
	namesItself := strings.Contains(strings.ToLower(line), name) && makeReader.MatchString(line)
	return namesItself || strings.Contains(makeFolder.ReplaceAllString(line, ""), "MAKEFILE_LIST")
}
