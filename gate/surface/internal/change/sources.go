package change

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

var (
	usualSources = pattern.Values{
		"https://registry.npmjs.org", "https://registry.yarnpkg.com", "https://pypi.org", "https://files.pythonhosted.org",
		"https://rubygems.org", "registry+https://github.com/rust-lang/crates.io-index", "sparse+https://index.crates.io",
	}
	// shorthands name a repository or an archive without an address.
	shorthands = pattern.Values{
		"*git@*", "*github:*", "gitlab:*/*", "bitbucket:*/*", "gist:*/*", "git:*/*", "git+*:*/*", "*@gitlab:*/*",
		"*@bitbucket:*/*", "*@gist:*/*", "*@git:*/*", "*@git+*:*/*", "file:*.tgz", "file:*.tar", "file:*.tar.gz",
		"*@file:*.tgz", "*@file:*.tar", "*@file:*.tar.gz",
	}
)

// separators end an address in a line of a lock file.
const separators = " \t\"',"

var escapedAddress = strings.NewReplacer("__archiveUrl=", " ", "%3A%2F%2F", "://", "%2F", "/")

// compareSources reports the download sources of a lock file that it didn't have before.
func compareSources(base model.Finding, before, after []*syntax.Node) (found []model.Finding) {
	known := sync.OnceValue(func() map[string]bool { return sourcesIn(before) })
	for _, v := range newValues(before, after) {
		for _, address := range sources(v) {
			if usualSources.Match(address) || known()[address] {
				continue
			}
			known()[address] = true
			f := view.About(base, v, view.NameDepth)
			f.Line, f.Detail, f.Effects = v.Line, "new download source", newSource(address, v.Line)
			found = append(found, f)
		}
	}
	return found
}

// newValues leaves out the values whose text alone gives their sources, if the file had that text before.
func newValues(before, after []*syntax.Node) (values []*syntax.Node) {
	old := make(map[string]bool, len(before))
	for v := range scalarsIn(before) {
		if mayHaveAddress(v.Text) {
			old[v.Text] = true
		}
	}
	for v := range scalarsIn(after) {
		if !old[v.Text] {
			values = append(values, v)
		}
	}
	return values
}

func sourcesIn(nodes []*syntax.Node) map[string]bool {
	all := map[string]bool{}
	for v := range scalarsIn(nodes) {
		for _, address := range sources(v) {
			all[address] = true
		}
	}
	return all
}

// scalarsIn yields every single value at or below the nodes.
func scalarsIn(nodes []*syntax.Node) iter.Seq[*syntax.Node] {
	return (&syntax.Node{Kind: syntax.List, Kids: nodes}).Scalars()
}

func mayHaveAddress(text string) bool {
	return strings.Contains(text, ":") || strings.Contains(text, `\`)
}

// newSource returns the effects of a new address in a lock file.
func newSource(address string, line int) []model.Effect {
	found, _, _ := source.Located(address, "")
	effects := []model.Effect{{Kind: model.NewSource, Subject: view.SafeName(found.Name), Line: line}}
	if host := source.Host(address); host != "" && !source.SharedHosts.Match(host) && !source.UsualRegistries.Match(host) {
		effects = append(effects, model.Effect{Kind: model.NewHost, Subject: view.SafeHost(host), Line: line})
	}
	return effects
}

// sources returns the places that a value in a lock file downloads from.
func sources(v *syntax.Node) (all []string) {
	if !mayHaveAddress(v.Text) {
		// npm reads a bare "owner/name" as a GitHub repository, unless the entry links to a workspace.
		if v.Key == "resolved" && strings.Contains(v.Text, "/") && !slices.Equal(v.Parent.Get("link").Texts(), []string{"true"}) {
			return []string{v.Text}
		}
		return nil
	}
	if isDisguised(v.Text) {
		return []string{v.Text}
	}
	// Yarn escapes the address of an archive that isn't where its registry would have it.
	text := v.Text
	if strings.Contains(text, "%") {
		text = escapedAddress.Replace(text)
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		word, _, _ = strings.Cut(word, "#")
		scheme, rest, isURL := strings.Cut(word, "://")
		if !isURL {
			if strings.Contains(word, `\`) || shorthands.Match(word) {
				all = append(all, word)
			}
			continue
		}
		all = append(all, sourceOfURL(scheme, rest))
	}
	return all
}

// sourceOfURL cuts an address to its host. For git or a shared host, it keeps the repository too.
func sourceOfURL(scheme, rest string) string {
	afterAt := func(text string) string { return text[strings.LastIndexByte(text, '@')+1:] }
	rest, _, _ = strings.Cut(rest, "?")
	parts := strings.Split(rest, "/")
	host, keep := parts[0], 1
	if strings.Contains(scheme, "git") || source.SharedHosts.Match(afterAt(host)) {
		keep = 3 + strings.Count(host, "api.") // HOST/OWNER/NAME, or api.HOST/repos/OWNER/NAME
	}
	return afterAt(scheme) + "://" + strings.Join(parts[:min(keep, len(parts))], "/")
}

// isDisguised reports whether a lenient parser could take an address in the text to lead elsewhere than it seems to.
func isDisguised(text string) bool {
	text = strings.ToLower(text)
	if !strings.Contains(text, "http") {
		return false
	}
	for _, scheme := range [...]string{"http:", "https:"} {
		for _, rest := range strings.Split(text, scheme)[1:] {
			address, slashes := strings.CutPrefix(rest, "//")
			host, route, _ := strings.Cut(address, "/")
			switch {
			case !slashes:
				// Without a slash it is a package whose name ends like a scheme.
				if strings.Contains(address, "/") {
					return true
				}
			case strings.ContainsAny(strings.TrimRight(host, separators+":]}"), separators),
				strings.Contains(route, "../"), strings.Contains(route, "%2e"):
				return true
			}
		}
	}
	return false
}
