package gist

import (
	"regexp"
	"strings"
)

// nixBumps each match a line with a version or a hash. The groups are all of it that must stay.
var nixBumps = []*regexp.Regexp{
	regexp.MustCompile(`^(\s*(?:version|\w+Version|rev|tag) = "v?)` + nixVersion + `(";.*)$`),
	regexp.MustCompile(`^(\s*(?:hash|sha256|sha512|\w+Hash|\w+Sha256) = ")` + nixHash + `(";.*)$`),
}

const (
	// nixVersion can't be a commit, which on a shared host may come from anyone's fork.
	nixVersion = `(?:\d{1,4}|\d+(?:\.\d+)+)(?:-(?:unstable|alpha|beta|rc|pre)(?:[.-]?\d+)*)?`
	nixHash    = `(?:sha(?:256|512)[-:][A-Za-z0-9+/]{43,128}={0,2}|[0-9a-z]{52}|[0-9a-f]{64})`
)

var (
	// nixAddress has the host, the owner and the repository in its first group, and what may have a version in its second.
	nixAddress = regexp.MustCompile(`^(\s*(?:[\w-]+\.)*url = "(?:https://[\w.-]+/|github:|gitlab:)[\w.-]+/[\w.-]+/)([\w./-]+)(";.*)$`)
	dotted     = regexp.MustCompile(`\d+(\.\d+)+`)
)

// readNix keeps every line, without the versions and hashes of what it downloads.
func readNix(p *program) bool {
	for line := range strings.SplitSeq(p.src, "\n") {
		for _, part := range withoutNixVersion(line) {
			p.addCode(part)
		}
		p.write("line", "")
	}
	return true
}

// withoutNixVersion returns the parts of a line around its version or hash.
func withoutNixVersion(line string) []string {
	for _, bump := range nixBumps {
		if match := bump.FindStringSubmatch(line); match != nil {
			return match[1:]
		}
	}
	if match := nixAddress.FindStringSubmatch(line); match != nil && !strings.Contains(match[2], "..") {
		return []string{match[1], dotted.ReplaceAllString(match[2], "*"), match[3]}
	}
	return []string{line}
}
