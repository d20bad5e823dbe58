package view

import "strings"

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
