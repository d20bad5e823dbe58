package code

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Each test compares a function with the regular expression that states what it takes.

func textOfParts(parts ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 12), func(drawn []string) string { return strings.Join(drawn, "") })
}

func TestCMakeVariablesAreFound(t *testing.T) {
	t.Parallel()
	variable := regexp.MustCompile(`(?s)^(.*?)\$(?:ENV)?\{([^${}]*)\}(.*)$`)
	rapid.Check(t, func(t *rapid.T) {
		src := textOfParts("${", "}", "a", "$", "ENV", "{", "$ENV{", "${b}", "\n").Draw(t, "src")
		before, name, after, found := cutCMakeVariable(src)
		want := variable.FindStringSubmatch(src)
		if found != (want != nil) || found && !slices.Equal([]string{src, before, name, after}, want) {
			t.Fatalf("got %q, %q and %q, want %q", before, name, after, want)
		}
	})
}

func TestAutoconfMacrosAreKnownByName(t *testing.T) {
	t.Parallel()
	macro := regexp.MustCompile(`^(_?[A-Z][A-Z0-9]*_\w+|m4_\w+|esyscmd|syscmd|ifelse|ifdef|define)$`)
	rapid.Check(t, func(t *rapid.T) {
		name := textOfParts("_", "AC", "m4", "4", "a", "define").Draw(t, "name")
		if got := isAutoconfMacro(name); got != macro.MatchString(name) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestMakeAssignmentsAreSplit(t *testing.T) {
	t.Parallel()
	assignment := regexp.MustCompile(`^((?:(?:export|override|private)\s+)*)((?:[^\s:=#$]|\$[({][^\s=]*?[)}])+?)\s*(:{1,3}=|[+?!]?=)\s*(.*)$`)
	rapid.Check(t, func(t *rapid.T) {
		statement := textOfParts("a", "=", " ", ":", "+", "export ", "$(", ")", "\t", "\r", "\f", "\v").Draw(t, "statement")
		a, ok := parseMakeAssignment(statement)
		want := assignment.FindStringSubmatch(statement)
		if ok != (want != nil) || ok && !slices.Equal([]string{statement, a.modifiers, a.name, a.operator, a.value}, want) {
			t.Fatalf("got %+v, want %q", a, want)
		}
	})
}
