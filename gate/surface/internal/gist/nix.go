package gist

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// nixVersion can't be a commit, which on a shared host may come from anyone's fork.
const nixVersion = `(?:\d{1,3}|\d+(?:\.\d+)+)(?:-(?:unstable|alpha|beta|rc|pre)(?:[.-]?\d+)*)?`

// nixBumps each match an attribute with a version or a hash. The group is what comes before that.
var nixBumps = []*lazyregexp.Regexp{
	lazyregexp.New(`\b((?:version|\w+Version|rev|tag) = "v?)` + nixVersion + `";`),
	lazyregexp.New(`\b((?:hash|sha256|sha512|\w+Hash|\w+Sha256) = ")(?:sha(?:256|512)[-:][A-Za-z0-9+/=]+|[0-9a-z]{52}|[0-9a-f]{64})";`),
}

var (
	// nixAddress is a path in a repository, or an archive near the top of a site. The groups are the source and the rest of each.
	nixAddress = lazyregexp.New(`\b(url = "(?:https://[\w.-]+/|github:|gitlab:)(?:[\w.-]+/){2})([\w./-]+";)|` +
		`\b(url = "https://[\w.-]+/(?:[\w.-]+/)?)([\w.-]+\.(?:tar\.\w+|tgz|zip)";)`)
	dotted = lazyregexp.New(`\d+(\.\d+)+`)
)

var (
	wordsWithVersion = lazyregexp.New(`[^\s"'=]*\$\{[\w.]*(?:ersion|rev|tag)\}[^\s"']*`)
	// withinSource is a tag, an archive's name, or a path below a repository.
	withinSource = lazyregexp.New(`^refs/|^(?:\w+://[\w.-]+/|\w+:)(?:(?:(?:[\w.-]+|\$\{(?:pname|owner|repo)\})/){2}|(?:[\w.-]+/)?[^/]*$)`)
)

// choosesByVersion reports whether a word makes a version part of a file's path, a host or an account.
func choosesByVersion(word string) bool {
	isInstalled := strings.HasPrefix(word, "$out")
	return strings.Contains(word, "/") && !isInstalled && !withinSource.MatchString(word)
}

// readNix keeps the text, without the versions and hashes of what it downloads.
func readNix(p *program) bool {
	const leftOut = "\x00" // no text that has a gist holds one
	if slices.ContainsFunc(wordsWithVersion.FindAllString(p.src, -1), choosesByVersion) {
		return false
	}
	text := p.src
	for _, bump := range nixBumps {
		text = bump.ReplaceAllString(text, "${1}"+leftOut)
	}
	p.addCode(nixAddress.ReplaceAllStringFunc(text, func(address string) string {
		if strings.Contains(address, "..") {
			return address
		}
		match := nixAddress.FindStringSubmatch(address)
		source, file := match[1]+match[3], match[2]+match[4]
		return source + dotted.ReplaceAllString(file, leftOut)
	}))
	return true
}
