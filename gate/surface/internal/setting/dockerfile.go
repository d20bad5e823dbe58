package setting

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// build follows the instructions of a Dockerfile.
type build struct {
	*document
	// stages are the names and numbers of those so far, and arguments the defaults of its build arguments.
	stages    map[string]bool
	count     int
	arguments map[string]string
}

func (d *document) addBuildSteps(root *syntax.Node) {
	b := build{document: d, stages: map[string]bool{}, arguments: map[string]string{}}
	for _, item := range root.Kids {
		for _, instruction := range item.Kids {
			b.read(instruction)
		}
	}
}

func (b *build) read(instruction *syntax.Node) {
	line, _, _ := strings.Cut(instruction.Text, "\n")
	options, words := splitOptions(strings.Fields(line))
	for _, option := range options {
		for field := range strings.SplitSeq(strings.TrimPrefix(option, "--mount="), ",") {
			if from, isSource := strings.CutPrefix(strings.TrimPrefix(field, "--"), "from="); isSource {
				b.addBase(from, instruction)
			}
		}
	}
	if len(words) == 0 {
		return
	}
	switch instruction.Key {
	case "syntax":
		b.addBase(line, instruction)
	case "FROM":
		b.addBase(words[0], instruction)
		b.stages[strconv.Itoa(b.count)] = true
		b.count++
		if len(words) > 2 { // IMAGE AS NAME
			b.stages[strings.ToLower(words[2])] = true
		}
	case "ARG", "ENV":
		for _, word := range words {
			key, value, _ := strings.Cut(word, "=")
			value = b.expand(strings.Trim(value, `"'`))
			b.arguments[key] = cmp.Or(value, b.arguments[key])
			b.addAddress(key, value, instruction)
		}
	case "ADD":
		b.addAddress("", b.expand(words[0]), instruction)
	}
}

// splitOptions separates the leading options from the other words.
func splitOptions(words []string) (options, rest []string) {
	count := 0
	for count < len(words) && strings.HasPrefix(words[count], "--") {
		count++
	}
	return words[:count], words[count:]
}

func (b *build) addBase(image string, at *syntax.Node) {
	image = b.expand(image)
	if !b.stages[strings.ToLower(image)] {
		b.addImage(name{image, at})
	}
}

var buildArgument = lazyregexp.New(`\$(\w+)|\$\{(\w+)(?::?-([^}]*))?\}`)

// expand replaces the build arguments that have a default.
func (b *build) expand(text string) string {
	if len(text) > longestName {
		return text
	}
	return buildArgument.ReplaceAllStringFunc(text, func(use string) string {
		parts := buildArgument.FindStringSubmatch(use)
		name, fallback := parts[1]+parts[2], parts[3]
		if value := b.arguments[name]; value != "" && len(value) <= longestName {
			return value
		}
		return cmp.Or(fallback, "$_")
	})
}
