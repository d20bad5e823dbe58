package conduct

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
)

var (
	packageSpec  = lazyregexp.New(`^((?:npm:|jsr:|github:)?@?\w[\w./+-]*)(?:\[[^\]]*\])?\s*(?:(@|===?|=|[<>~!]=?|:)(.*))?$`)
	imageName    = lazyregexp.New(`^[a-z0-9][a-z0-9._/:-]*$`)
	digest       = lazyregexp.New(`^(sha256:)?[0-9a-f]{40,}$`)
	exactVersion = lazyregexp.New(`^v?\d[\w.+-]*$`)
	localFiles   = pattern.Values{
		"*.whl", "*.tgz", "*.tar.*", "*.zip", "*.deb", "*.rpm", "*.apk", "*.gem", "*.txt", "*.go", "*.js", "*.ts", "*.py", "*.sh", "*/",
	}
)

// pinOf is stricter than source.PinOf: in a command, a version such as "1.x" floats.
func pinOf(version string) source.Pin {
	switch {
	case digest.MatchString(version):
		return source.Hash
	case exactVersion.MatchString(version) && !strings.HasSuffix(version, ".x"), strings.ContainsFunc(version, code.IsSymbol):
		return source.Tag
	}
	return source.Floating
}

// packageOf reads NAME, NAME@VERSION, NAME==VERSION and their like. The name is "" if it isn't known, or is a path.
func packageOf(word string) source.Source {
	parts := packageSpec.FindStringSubmatch(word)
	if parts == nil || parts[2] == "" && localFiles.Match(word) {
		return source.Source{}
	}
	name, operator, version := fold.Lower(parts[1]), parts[2], parts[3]
	if strings.ContainsAny(operator, "<>~!") {
		return source.Source{Name: name, Pin: source.Floating}
	}
	return source.Source{Name: name, Pin: pinOf(version)}
}

// imageOf reads NAME[:TAG][@DIGEST].
func imageOf(word string) source.Source {
	name, version, hasDigest := strings.Cut(word, "@")
	if colon := strings.LastIndexByte(name, ':'); colon > strings.LastIndexByte(name, '/') {
		if !hasDigest {
			version = name[colon+1:]
		}
		name = name[:colon]
	}
	if !imageName.MatchString(name) {
		return source.Source{}
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "docker.io/"), "library/")
	return source.Source{Name: name, Pin: pinOf(version)}
}

// takePackages records the packages or the image that a command fetches.
func (j *Journal) takePackages(c invocation) {
	words := c.valuesOf(c.Source)
	switch {
	case c.Role == Installs:
		words = append(words, c.operands...)
	case words == nil:
		words = c.operands[:min(1, len(c.operands))]
	}
	for _, word := range words {
		if isURL(word) {
			j.takeAddress(c, word)
			continue
		}
		s := packageOf(word)
		if c.Role == Pulls {
			s = imageOf(word)
		}
		if version := c.valueOf(versionOptions); version != "" {
			s.Pin = pinOf(version)
		}
		isProvided := c.Role == Borrows && s.Name == fold.Lower(word) && j.setting.Provides(s.Name)
		if c.Role == Installs && s.Name == "" { // a package that was downloaded runs its install scripts
			j.runFile(c.at, fileUse{name: word})
		}
		if s.Name != "" && !isProvided {
			j.take(c.at, s)
		}
	}
}

var versionOptions = []string{"--version", "--vers", "--tag", "--rev", "-requiredversion"}

// takeAddress records a package that comes from a URL. Its name is the host.
func (j *Journal) takeAddress(c invocation, word string) {
	if from := addressOf(word); from.host != "" && !j.isLoopback(from.host) {
		j.contact(c.at, word)
		j.record(c.at, model.NewSource, from.host, pathWithoutVersions(from.path))
	}
}

// take records a source. Each firmer pin is implied, so that pinning it later has no effect.
func (j *Journal) take(at code.Place, s source.Source) {
	for pin := s.Pin; pin <= source.Hash; pin++ {
		act := j.act(at, model.NewSource, s.Name, fmt.Sprintf("%s pin %d", s.Name, pin))
		j.add(entry{Act: act, isImplied: pin > s.Pin})
	}
}
