package source

import (
	"cmp"
	"net/netip"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// SharedHosts serve anyone's code, so the repository is the source.
var SharedHosts = pattern.Values{
	"github.com", "githubusercontent.com", "gitlab.com", "bitbucket.org", "codeberg.org",
	"*.github.com", "*.githubusercontent.com", "*.gitlab.com", "*.bitbucket.org", "*.codeberg.org",
}

// The parts of an address. They are wider than net/url's, since settings have variables in them.
const (
	scheme      = `[a-z][a-z0-9+.:-]*://`
	credentials = `(?:[^/?#\\\s]*@|[^/?#\\\s:]*:\d*[^\d/?#\\\s@$][^@\s]*@)?` // a password, unlike a port, may hold a slash
	hostName    = `(\[[0-9a-f:.]+\]|[\pL\pN_.-]+)`
	port        = `(?::(?:\d*|\$[^/]*))?`
	route       = `(?:[/\\]([^?#]*)|[?#]|$)`
)

var (
	fullAddress = lazyregexp.New(`^(?i)` + scheme + credentials + hostName + port + route)
	// sshAddress is USER@HOST:PATH.
	sshAddress = lazyregexp.New(`^[\w.-]+@([\w-]+\.[\w.-]*[a-zA-Z]):([^?#\s]*)`)
	// networkSchemes are followed by a host. After others, such as "file" and "docker", comes a name.
	networkSchemes = pattern.Values{"*http", "*https", "ws", "wss", "*ssh", "git", "ftp", "sftp", "tcp", "socks*", "grpc*", "oci"}
	ownHosts       = pattern.Values{"*.localhost", "host.docker.internal"}
)

// split returns an address's host in lower case, and its path.
func split(address string) (host, path string) {
	address = strings.TrimSpace(address)
	form := sshAddress
	if protocol, _, hasScheme := strings.Cut(address, "://"); hasScheme {
		if !networkSchemes.Match(protocol) {
			return "", ""
		}
		form = fullAddress
	}
	parts := form.FindStringSubmatch(address)
	if parts == nil {
		return "", ""
	}
	return strings.ToLower(strings.Trim(parts[1], "[].")), parts[2]
}

// Host returns the host of an address. It is "" for this machine and its containers, for a computed host and for text that is no address.
func Host(address string) string {
	host, _ := split(address)
	ip, _ := netip.ParseAddr(host)
	// A name without a dot is another container's, unless it is a number.
	isNeighbour := !strings.ContainsAny(host, ".:") && strings.IndexAny(host, "0123456789") != 0
	if isNeighbour || ownHosts.Match(host) || ip.IsLoopback() || ip.IsUnspecified() {
		return ""
	}
	return host
}

// Repository names what an address takes code from: its host, with the owner and the name on a shared one.
func Repository(address, ref string) (Source, bool) {
	name := Host(address)
	if SharedHosts.Match(name) {
		_, path := split(address)
		owner, rest, _ := strings.Cut(strings.TrimPrefix(path, "repos/"), "/")
		repository, _, _ := strings.Cut(rest, "/")
		repository, _, _ = strings.Cut(repository, "@")
		name = strings.TrimRight(name+"/"+owner+"/"+strings.TrimSuffix(repository, ".git"), "/")
	}
	return Source{name, PinOf(ref)}, name != ""
}

// shorthand is a repository without a scheme, as in "owner/name" and "github:owner/name".
var shorthand = lazyregexp.New(`^(?:\w+:)?(\w[\w.-]*(?:/[\w.-]+)+)$`)

// Located reads an address or a shorthand, either of which may end in a ref. The origin tells repositories on one host apart.
func Located(location, ref string) (found Source, origin string, isSource bool) {
	location, ownRef := cutRef(strings.TrimSpace(location))
	ref = cmp.Or(ref, ownRef)
	if parts := shorthand.FindStringSubmatch(location); parts != nil {
		return Source{parts[1], PinOf(ref)}, "", true
	}
	found, isSource = Repository(location, ref)
	if !strings.Contains(found.Name, "/") {
		_, path := split(location)
		// A new version of an archive comes from the same place.
		origin = digits.ReplaceAllString(strings.TrimSuffix(strings.Trim(path, "/"), ".git"), "")
	}
	return found, origin, isSource
}

var digits = lazyregexp.New(`[\d.]+`)

// cutRef takes the ref from "…#ref", "…?ref=ref" and "…/name@ref".
func cutRef(location string) (rest, ref string) {
	rest, ref, _ = strings.Cut(location, "#")
	if strings.Contains(ref, "=") {
		ref = "" // as in #egg=name
	}
	if before, query, hasRef := strings.Cut(rest, "?ref="); hasRef {
		return before, query
	}
	at := strings.LastIndexByte(rest, '@')
	mayBeUser := strings.Count(rest, "/") == 2 // as in https://user@host
	if at > strings.LastIndexAny(rest, "/:") && !mayBeUser {
		return rest[:at], rest[at+1:]
	}
	return rest, ref
}

// UsualRegistries are where package managers go by default.
var UsualRegistries = pattern.Values{
	"registry.npmjs.org", "registry.yarnpkg.com", "pypi.org", "files.pythonhosted.org", "rubygems.org", "index.crates.io",
	"api.nuget.org", "repo.maven.apache.org", "proxy.golang.org", "docker.io",
}
