package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

var (
	// assignment is NAME=VALUE or --option=VALUE.
	assignment = lazyregexp.New(`^([\w.-]+)=(\S+)$`)
	// bareHost has a port or a path at most.
	bareHost = lazyregexp.New(`^(?i)(?:(?:[a-z0-9-]+\.)+[a-z]{2,}|(?:\d+\.){3}\d+)(?::\d+)?(?:/\S*)?$`)
)

// addAddresses records the host of each value that is an address and nothing else, or an expression that may yield one.
func (d *document) addAddresses(unit *syntax.Node) {
	for value := range unit.Scalars() {
		key, text := value.Holder().Key, strings.TrimSpace(value.Text)
		if !strings.Contains(text, ".") && !strings.Contains(text, "://") || d.isSource[value.Text] {
			continue
		}
		if parts := assignment.FindStringSubmatch(text); parts != nil {
			key, text = parts[1], parts[2]
		}
		d.addAddress(key, text, value)
		for e := range expression.In(text) {
			if e.End-e.Start < len(text) {
				continue
			}
			for _, literal := range e.Texts {
				d.addAddress(key, literal, value)
			}
		}
	}
}

func (d *document) addAddress(key, text string, at *syntax.Node) {
	hasScheme := strings.Contains(text, "://")
	if !hasScheme && catalogue.HostKeys.Match(key) && bareHost.MatchString(text) {
		text = "https://" + text
	}
	first, _, _ := strings.Cut(text, ",")
	if source.Host(first) == "" || isProse(text) || isLink(key, at) || catalogue.PageLinks.Match(text) {
		return
	}
	isRegistry := hasScheme && (catalogue.RegistryKeys.Match(key) || isUnder(at, catalogue.RegistryKeys))
	for address := range strings.SplitSeq(text, ",") {
		found, isFound := source.Repository(address, "")
		if isFound && isRegistry && !isUnder(at, catalogue.PublishingKeys) && !source.UsualRegistries.Match(found.Name) {
			d.addSource(found, "", at)
		}
		d.addHost(source.Host(address), at)
	}
}

// isProse reports whether more words follow an address. An expression in it has spaces too.
func isProse(text string) bool {
	before, _, _ := strings.Cut(text, "${{")
	return strings.ContainsAny(before, " \n")
}

// isLink reports whether an address is only shown, as is that of a deployment's environment or of a package's own repository.
func isLink(key string, at *syntax.Node) bool {
	switch {
	case catalogue.RegistryKeys.Match(key), isUnder(at, catalogue.RegistryKeys) && key == "url":
		return false
	case key == "url" && at.Parent != nil:
		owner := at.Parent.Holder().Key
		return owner == "environment" || catalogue.LinkKeys.Match(owner)
	}
	return catalogue.LinkKeys.Match(key) || isUnder(at, catalogue.LabelKeys)
}

func (d *document) addHost(host string, at *syntax.Node) {
	if host != "" && !source.UsualRegistries.Match(host) {
		d.acts = append(d.acts, model.Act{Kind: model.NewHost, Subject: view.SafeHost(host), Line: at.Line})
	}
}
