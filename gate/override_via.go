package gate

import (
	"maps"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// UsesVia reports whether an override matches by the files that lead to a finding's. Findings then need their Routes.
func (p Policy) UsesVia() bool {
	return slices.ContainsFunc(p.Overrides, func(o Override) bool { return len(o.Via) > 0 })
}

// routesOf gathers the routes that a file's findings share, so that a report holds them once.
func routesOf(f FileFacts) map[string]surface.Routes {
	var routes map[string]surface.Routes
	for _, finding := range f.Findings {
		_, has := routes[f.PathOf(finding)]
		if has || finding.Routes == nil {
			continue
		}
		if routes == nil {
			routes = map[string]surface.Routes{}
		}
		routes[f.PathOf(finding)] = *finding.Routes
	}
	if routes == nil {
		return f.Routes // as a saved report has them
	}
	return routes
}

func (o Override) isVia(path string) bool {
	return slices.ContainsFunc(o.Via, func(g string) bool { return o.matchGlob(g, path) })
}

// matchGlob matches in any letter case for an override that raises, and in the exact one for one that lowers.
func (o Override) matchGlob(g, path string) bool {
	if o.raises() {
		return glob.MatchAnyCase(g, path)
	}
	return glob.Match(g, path)
}

// coversRoutes tests Via against all the ways to a file, since a finding shows one only. To raise, one way must pass
// through Via. To lower, every way must.
func (o Override) coversRoutes(routes surface.Routes, path string) bool {
	switch {
	case len(o.Via) == 0:
		return true
	case routes.Unknown:
		return o.raises()
	case o.raises():
		return slices.ContainsFunc(slices.Collect(maps.Keys(routes.Runs)), o.isVia)
	}
	seen := map[string]bool{}
	for queue := slices.Clone(routes.Starts); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at == path {
			return false
		}
		if !seen[at] && !o.isVia(at) {
			queue = append(queue, routes.Runs[at]...)
		}
		seen[at] = true
	}
	return true
}

// matchesVia tests Via against a finding's own chain, given what coversRoutes said of its file.
func (o Override) matchesVia(finding Finding, coversRoutes bool) bool {
	if len(o.Via) == 0 {
		return true
	}
	isInChain := slices.ContainsFunc(finding.Via, o.isVia)
	if o.raises() {
		return isInChain || coversRoutes || finding.Rule == surface.RuleLimitReached // anything may lead to such a file
	}
	return isInChain && coversRoutes
}
