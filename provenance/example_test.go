package provenance_test

import (
	"fmt"

	"github.com/provenancegate/provenance-gate/provenance"
)

func Example() {
	found := provenance.New().Commit(provenance.Commit{
		Author:  provenance.Identity{Name: "Ann", Email: "ann@example.com"},
		Message: "Add a hook\n\nCo-authored-by: Claude <noreply@anthropic.com>",
	})
	fmt.Println(found.Origin, provenance.Agents(found.Evidence))
	fmt.Println("evidence:", found.Evidence[0].Signal, found.Evidence[0].Value)
	fmt.Println("people:", found.People)
	// Output:
	// agent [claude-code]
	// evidence: co-author noreply@anthropic.com
	// people: [{Ann ann@example.com}]
}

func ExampleDetector_CoAuthored() {
	commit := provenance.Commit{Author: provenance.Identity{Name: "Ann", Email: "ann@example.com"}, Message: "Add a hook"}
	found := provenance.New().CoAuthored(commit, provenance.Identity{Name: "Claude", Email: "noreply@anthropic.com"})
	fmt.Println(found.Origin, found.Evidence[0].Signal)
	// Output: agent co-author
}
