package surface_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// OtherPackages has the name that it has inside the catalogue, where the row is pasted.
const OtherPackages = catalogue.OtherPackages

// recipes holds the rows that CONTRIBUTING.md shows.
var recipes = catalogue.Ecosystem{
	Rules: []Rule{
		{
			ID: "acme", Category: OtherPackages, Tier: High, Trigger: Install,
			Summary: "Acme runs these hooks on install.",
			Globs:   Globs{"acme.toml"},
			Kind:    ListedKeys, Syntax: ByExtension,
			Keys: []Key{Changed("hooks.*")},
			Runs: []Run{Shell("hooks.*")},
		},
	},
	Programs: []code.Program{
		{Names: []string{"acme run"}, Roles: []code.Role{code.RunsFile}, Lang: code.Shell},
	},
}

// recipeBlocks returns CONTRIBUTING.md's blocks of one language, in a section.
func recipeBlocks(t *testing.T, section, language string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile("../../CONTRIBUTING.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "## "+section+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	if blocks == nil {
		t.Fatalf("%q has no %s block", section, language)
	}
	return blocks
}

// The rows in CONTRIBUTING.md are those compiled above, and the examples there pass once the rows are in the catalogue.
func TestRecipes(t *testing.T) {
	if !*addRecipe {
		if output, passed := rerun("TestRecipes", "-recipes"); !passed {
			t.Error(output)
		}
		return
	}
	source, err := os.ReadFile("recipes_test.go")
	if err != nil {
		t.Fatal(err)
	}
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, row := range slices.Concat(recipeBlocks(t, "Add a rule", "go"), recipeBlocks(t, "Add a program", "go")) {
		if !strings.Contains(words(string(source)), words(row)) {
			t.Errorf("recipes_test.go lacks this row of CONTRIBUTING.md:\n%s", row)
		}
	}
	decodeExamples[ruleExamples](t, []byte(recipeBlocks(t, "Add a rule", "yaml")[0])).run(t, "acme")
	for _, c := range decodeExamples[[]commandCase](t, []byte(recipeBlocks(t, "Add a program", "yaml")[0])) {
		c.run(t)
	}
}
