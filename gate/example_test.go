package gate_test

import (
	"fmt"
	"log"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// An agent's commit adds a file that runs on entering the folder, and nobody has approved it.
func Example() {
	policy, err := gate.ParsePolicy([]byte(`approval: {from: ["@acme/security"]}`))
	if err != nil {
		log.Fatal(err)
	}
	commit := gate.CommitFacts{
		SHA:      "1111111111111111111111111111111111111111",
		Evidence: provenance.New().Commit(provenance.Commit{Message: "Add .envrc\n\nMade-with: Cursor"}).Evidence,
	}
	file := gate.FileFacts{
		Path:     ".envrc",
		Change:   gate.Added,
		Commits:  []gate.SHA{commit.SHA},
		Findings: []gate.Finding{{Finding: surface.Finding{Rule: "direnv", Tier: surface.Critical}}},
	}

	report := gate.Decide(gate.Facts{Policy: policy, Commits: []gate.CommitFacts{commit}, Files: []gate.FileFacts{file}})
	fmt.Println(report.Verdict)
	for _, held := range report.Held() {
		fmt.Println(held.Path, "by", held.Agents, "needs an approval from", held.Needs[0].From)
	}
	// Output:
	// review
	// .envrc by [cursor] needs an approval from [@acme/security]
}
