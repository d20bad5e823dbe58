package provenance

import (
	"os"
	"strings"
	"testing"
)

// recipe holds the row that CONTRIBUTING.md shows.
var recipe = []profile{
	{id: "acme", emails: []string{"agent@acme.example"}, logins: []string{"acme-agent[bot]"}, branches: []string{"acme/"}},
}

func TestRecipe(t *testing.T) {
	page, pageErr := os.ReadFile("../CONTRIBUTING.md")
	source, sourceErr := os.ReadFile("recipe_test.go")
	if pageErr != nil || sourceErr != nil {
		t.Fatal(pageErr, sourceErr)
	}
	_, section, _ := strings.Cut(string(page), "## Add an agent\n")
	_, block, _ := strings.Cut(section, "```go\n")
	row, _, found := strings.Cut(block, "```")
	if !found || !strings.Contains(string(source), strings.TrimSpace(row)) {
		t.Errorf("recipe_test.go lacks this row of CONTRIBUTING.md:\n%s", row)
	}

	d := New()
	d.profiles = append(d.profiles, recipe[0])
	d.index(&recipe[0])
	byCommit := d.Commit(Commit{Message: "Fix\n\nCo-authored-by: Acme <agent@acme.example>"}).Evidence
	byPull := d.PullRequest(PullRequest{Author: "acme-agent[bot]", Branch: "acme/fix"})
	if len(byCommit) != 1 || len(byPull) != 2 || Agents(append(byCommit, byPull...))[0] != "acme" {
		t.Errorf("got %v and %v", byCommit, byPull)
	}
}
