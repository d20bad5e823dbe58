package catalogue

import . "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"

// What the names of keys say of an address below them.
var (
	// LinkKeys hold an address that is only shown or compared.
	LinkKeys = Values{
		"*schema*", "@xmlns*", "*homepage*", "*website*", "docs", "*doc*url", "documentation", "description", "author", "owner", "bugs",
		"license*", "*icon*", "*logo*", "*avatar*", "*link*", "*help*", "*policy*url", "*terms*", "*target*url", "*details*url", "*run*url",
		"name", "title", "body", "message", "text", "repository", "if",
		"*audience*", "*issuer*", "*identity*", "*scope", "*scopes",
	}
	// PageLinks are addresses that only people open.
	PageLinks = Values{"*/releases/tag/*", "*/actions/runs/*"}
	// LabelKeys hold only such values.
	LabelKeys = Values{"labels", "annotations", "metadata"}
	// RegistryKeys hold one that packages are installed from, unless it is also below one of PublishingKeys.
	RegistryKeys = Values{
		"*registry*", "*registries", "*index", "*index-url", "*index_url", "*repositories", "packagesources", "source",
		"*mirror*", "channels", "*find-links", "*find_links", "-i", "-f", "goproxy",
	}
	PublishingKeys = Values{"with", "*publish*"}
	// HostKeys may hold a host without a scheme.
	HostKeys = Values{"*registry", "*host", "*hostname", "*proxy", "*endpoint"}
)
