package conduct

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// pin says how firmly a source is held to one version.
type pin string

// The pins.
const (
	byDigest  pin = "digest"
	byVersion pin = "version"
	floating  pin = "floating"
)

// firmer lists the pins that are no news after each.
var firmer = map[pin][]pin{floating: {byVersion, byDigest}, byVersion: {byDigest}}

// source is a package or an image. Its name is "" if it isn't known, or is a path.
type source struct {
	name string
	pin  pin
}

var (
	packageSpec  = lazyregexp.New(`^((?:npm:|jsr:|github:)?@?\w[\w./+-]*)(?:\[[^\]]*\])?\s*(?:(@|===?|=|[<>~!]=?|:)(.*))?$`)
	imageName    = lazyregexp.New(`^[a-z0-9][a-z0-9._/:-]*$`)
	digest       = lazyregexp.New(`^(sha256:)?[0-9a-f]{40,}$`)
	exactVersion = lazyregexp.New(`^v?\d[\w.+-]*$`)
	localFiles   = pattern.Values{"*.whl", "*.tgz", "*.tar.*", "*.zip", "*.deb", "*.rpm", "*.apk", "*.gem", "*.txt", "*.go", "*.js", "*.ts", "*.py", "*.sh", "*/"}
)

func pinOf(version string) pin {
	switch {
	case digest.MatchString(version):
		return byDigest
	case exactVersion.MatchString(version) && !strings.HasSuffix(version, ".x"), strings.ContainsFunc(version, code.IsSymbol):
		return byVersion
	}
	return floating
}

// packageOf reads NAME, NAME@VERSION, NAME==VERSION and their like.
func packageOf(word string) source {
	parts := packageSpec.FindStringSubmatch(word)
	if parts == nil || parts[2] == "" && localFiles.Match(word) {
		return source{}
	}
	name, operator, version := fold.Lower(parts[1]), parts[2], parts[3]
	if strings.ContainsAny(operator, "<>~!") {
		return source{name, floating}
	}
	return source{name, pinOf(version)}
}

// imageOf reads NAME[:TAG][@DIGEST].
func imageOf(word string) source {
	name, version, hasDigest := strings.Cut(word, "@")
	if colon := strings.LastIndexByte(name, ':'); colon > strings.LastIndexByte(name, '/') {
		if !hasDigest {
			version = name[colon+1:]
		}
		name = name[:colon]
	}
	if !imageName.MatchString(name) {
		return source{}
	}
	return source{strings.TrimPrefix(strings.TrimPrefix(name, "docker.io/"), "library/"), pinOf(version)}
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
			s.pin = pinOf(version)
		}
		isProvided := c.Role == Borrows && s.name == fold.Lower(word) && j.setting.Provides(s.name)
		if c.Role == Installs && s.name == "" { // a package that was downloaded runs its install scripts
			j.runFile(c.at, waitKey{name: word})
		}
		if s.name != "" && !isProvided {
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

func (j *Journal) take(at code.Place, s source) {
	j.record(at, model.NewSource, s.name, s.name+" "+string(s.pin))
	for _, p := range firmer[s.pin] {
		j.add(entry{Act: j.act(at, model.NewSource, s.name, s.name+" "+string(p)), isImplied: true})
	}
}
