package surface_test

import (
	"context"
	"fmt"
	"log"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// texts is a Store in which each blob's id is its content.
type texts struct{}

func (texts) Read(_ context.Context, ids []surface.BlobID, visit func(surface.BlobID, surface.Blob)) error {
	for _, id := range ids {
		visit(id, surface.Blob{Data: []byte(id)})
	}
	return nil
}

// An unchanged hook runs a script, so a change to the script is a finding.
func ExampleCompare() {
	file := func(text string) surface.Version {
		return surface.Version{Mode: surface.Regular, ID: surface.BlobID(text)}
	}
	findings, err := surface.Compare(context.Background(), texts{}, surface.Comparison{
		Head: []surface.Entry{
			{Path: ".husky/pre-commit", Version: file("sh scripts/lint.sh")},
			{Path: "scripts/lint.sh", Version: file("echo hello")},
		},
		Changes: []surface.Change{{Path: "scripts/lint.sh", Before: file("echo hi"), After: file("echo hello")}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range findings["scripts/lint.sh"] {
		fmt.Printf("%s, on a %s: %s\n", f.Tier, f.Trigger, f.Detail)
	}
	// Output: high, on a git operation: run by .husky/pre-commit
}
