package github

import (
	"net/url"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// ServerURL returns the address of GitHub's pages and repositories. Without GITHUB_SERVER_URL it follows from
// GITHUB_API_URL, so that one server's token never goes to another.
func ServerURL(env environ.List) string {
	if server := env.Get("GITHUB_SERVER_URL"); server != "" {
		return strings.TrimRight(server, "/")
	}
	if env.Get("GITHUB_API_URL") == "" {
		return "https://github.com"
	}
	api, err := url.Parse(env.Get("GITHUB_API_URL"))
	if err != nil {
		return ""
	}
	if strings.Trim(api.Path, "/") == "" { // on Enterprise Server the API has a path, and elsewhere a host of its own
		api.Host = strings.TrimPrefix(api.Host, "api.")
	}
	return api.Scheme + "://" + api.Host
}
