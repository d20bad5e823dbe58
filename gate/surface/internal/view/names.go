package view

import (
	"strings"
	"unicode"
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
	if name = strings.Join(parts, "/"); strings.Trim(name, "…/") == "" {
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
