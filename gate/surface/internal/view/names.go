package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// SafeName is SafeKey for a name of several parts, such as an action or a path. It is "" if nothing of it can be shown.
func SafeName(name string) string {
	const mostParts = 8
	if strings.Contains(name, "//") {
		return ""
	}
	parts := strings.SplitN(name, "/", mostParts)
	for i, part := range parts {
		if i > 0 || part != "~" {
			parts[i] = SafeKey(part)
		}
	}
	name = strings.Join(parts, "/")
	if strings.Trim(name, "…/") == "" {
		return ""
	}
	return name
}

// SafeHost returns a host without the labels that look like a token.
func SafeHost(host string) string {
	const longest = 253
	if len(host) > longest {
		return ""
	}
	labels := strings.Split(host, ".")
	for i, label := range labels {
		// A host in another script is shown, since it may pose as a known one.
		if !strings.ContainsFunc(label, func(r rune) bool { return r > unicode.MaxASCII }) {
			labels[i] = SafeKey(label)
		}
	}
	return strings.Join(labels, ".")
}

// NameDepth is how many keys a finding names.
const NameDepth = 4

// maxNames bounds the parts of a name. NameDepth doesn't, since it counts a dotted key as one.
const maxNames = 12

// KeyName returns the dotted name of a node, cut to depth keys.
func KeyName(n *syntax.Node, depth int) string {
	var names []string
	for _, at := range n.Path() {
		if !at.Joined {
			depth--
		}
		if depth < 0 {
			break
		}
		names = append(names, SafeKey(at.Key))
	}
	return strings.Join(names[:min(len(names), maxNames)], ".")
}

// SafeKey hides a key that is really content, such as an address, a command or a token.
func SafeKey(key string) string {
	const longest = 64
	isOdd := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.:/@$*[]+", r)
	}
	// An @ starts a host, unless it starts a package's scope.
	_, host, _ := strings.Cut(strings.TrimPrefix(strings.ReplaceAll(key, "/@", "/"), "@"), "@")
	isAddress := host != "" || strings.Contains(key, "//")
	if len(key) > longest || strings.ContainsFunc(key, isOdd) || isAddress || hasToken(key) {
		return "…"
	}
	return key
}

// hasToken reports whether a word of a key looks like a token.
func hasToken(key string) bool {
	const shortest = 20
	if len(key) < shortest {
		return false
	}
	words := strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune("_-./", r) })
	return slices.ContainsFunc(words, func(word string) bool { return len(word) >= shortest && strings.ContainsAny(word, "0123456789") })
}
