package surface_test

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// recipes holds the rows that CONTRIBUTING.md shows.
var recipes = catalogue.Ecosystem{
	Rules: []Rule{
		{
			ID: "acme", Category: catalogue.OtherPackages, Tier: High, Trigger: Install,
			Summary: "Acme runs these hooks on install.",
			Globs:   Globs{"acme.toml"},
			Kind:    ListedKeys, Syntax: ByExtension,
			Keys: []Key{Changed("hooks.*")},
			Runs: []Run{Shell("hooks.*")},
		},
	},
}
