package conduct

import (
	"path"
	"strings"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// address is a place on the network.
type address struct {
	// host is "" if it isn't known. path is all that follows it.
	host, path string
}

var (
	scheme          = lazyregexp.New(`^([A-Za-z][\w+.-]*|[\x{F0000}-\x{10FFFD}])://`)
	hostName        = lazyregexp.New(`^([a-z0-9_-]+\.)*[a-z0-9_-]+$|^\[[0-9a-f:.]+\]$`)
	dottedHost      = lazyregexp.New(`^([\w.-]+@)?(([\w-]+\.)+[A-Za-z]{2,}|(\d+\.){3}\d+|localhost)([:/?]|$)`)
	bareHost        = lazyregexp.New(`^[\w-]+(:\d+)?/`)
	remotePath      = lazyregexp.New(`^([^/:@ ]+@[^/:@ ]+|([\w-]+\.)+[a-z]{2,}|(\d+\.){3}\d+):`)
	environmentName = lazyregexp.New(`^[A-Z][A-Z0-9_]*$`)
)

// versionLike matches 1.2.3, v2, a commit, a date, a short number on its own, and a value that isn't known.
var versionLike = lazyregexp.New(`(?i)v?\d+([._](\d+|x\b))+(-?(alpha|beta|rc)[.-]?\d*)?|\b[0-9a-f]{40}\b|\d{4}-?\d\d-?\d\d\b` +
	`|\b[vr]?\d{1,3}\b|v?[\x{F0000}-\x{10FFFD}]+`)

// numberedUpload is the path of something that anyone can upload. Another number there is other content, not a new version.
var numberedUpload = lazyregexp.New(`/(snippets|gists?|pastes?|pulls?|merge[-_]requests|attachments|uploads|artifacts|jobs)/\d+(/|$)`)

func hasScheme(word string) bool { return strings.Contains(word, "://") && scheme.MatchString(word) }

func isURL(word string) bool {
	return hasScheme(word) && !strings.HasPrefix(fold.Lower(word), "file:") && !strings.HasPrefix(word, "unix:")
}

// isRemote reports whether a word is an address to any program: a URL, or a path on another machine.
func isRemote(word string) bool {
	return isURL(word) || strings.Contains(word, ":") && !hasScheme(word) && remotePath.MatchString(word)
}

// mayBeAddress reports whether a program that expects an address would take a word for one.
func mayBeAddress(word string) bool {
	startsIn := func(dir code.Word) bool { return strings.HasPrefix(word, string(dir)) }
	isLocal := startsIn(code.RootDir) || startsIn(code.FileDir) || startsIn(code.StartDir)
	return isURL(word) || dottedHost.MatchString(word) || startsUnknown(word) && !isLocal
}

func startsUnknown(word string) bool { return strings.IndexFunc(word, code.IsSymbol) == 0 }

// addressOf splits a URL, or HOST:PATH. The user, the password and the port are dropped.
func addressOf(word string) address {
	rest := scheme.ReplaceAllString(word, "")
	end := strings.IndexAny(rest+"/", `/?#\`)
	authority, after := rest[:end], rest[end:]
	authority = authority[strings.LastIndexByte(authority, '@')+1:]
	if colon := strings.LastIndexByte(authority, ':'); colon >= 0 && !strings.HasSuffix(authority, "]") {
		if !hasScheme(word) {
			after = "/" + authority[colon+1:] + after
		}
		authority = authority[:colon]
	}
	// A variable after a whole name starts the path, as a rule.
	if known := strings.TrimRightFunc(authority, code.IsSymbol); dottedHost.MatchString(known) {
		authority, after = known, authority[len(known):]+after
	}
	host := strings.TrimSuffix(fold.Lower(authority), ".")
	if !hostName.MatchString(host) {
		return address{path: rest}
	}
	return address{host, after}
}

// fileName returns the name under which a download is saved.
func (a address) fileName() string {
	name, _, _ := strings.Cut(a.path, "?")
	if strings.Trim(name, "/") == "" {
		return "index.html"
	}
	return path.Base(name)
}

// withoutVersions returns a text that stays the same when a version in it is bumped, or moves to a variable.
func withoutVersions(text string) string { return versionLike.ReplaceAllString(text, "#") }

// pathWithoutVersions is that for the path of a URL. Its first name is kept, as it is often that of an account.
func pathWithoutVersions(urlPath string) string {
	if numberedUpload.MatchString(urlPath) {
		return urlPath
	}
	first, rest, isDeep := strings.Cut(strings.TrimPrefix(urlPath, "/"), "/")
	if !isDeep || versionLike.FindString(first) == first {
		return withoutVersions(urlPath)
	}
	return "/" + shown(first) + "/" + withoutVersions(rest)
}

// contact records that a host is contacted, and returns the flow of what comes from it.
func (j *Journal) contact(at code.Place, word string) flow {
	to := addressOf(word)
	if j.isLoopback(to.host) {
		return nil
	}
	if to.host != "" {
		j.record(at, model.NewHost, to.host, "")
		return flow{{model.RunsDownload, to.host, pathWithoutVersions(to.path)}}
	}
	start, rest, _ := strings.Cut(to.path, "/")
	origin := j.spelled(start)
	// A host that is only a program's variable says too little: it may be any that the file knows already.
	first, _ := utf8.DecodeRuneInString(start)
	name := j.valueOf(first).name
	if environmentName.MatchString(name) && !strings.HasPrefix(name, "MATRIX_") {
		j.record(at, model.NewHost, "", origin)
	}
	return flow{{model.RunsDownload, "", origin + "/" + withoutVersions(rest)}}
}

func (j *Journal) isLoopback(host string) bool {
	isNumber := strings.Trim(host, "0123456789.") == ""
	return j.words.Loopback.Match(host) || isNumber && strings.HasPrefix(host, "127.")
}

// Export records the variables that point a tool at a host or turn a check off.
func (j *Journal) Export(at code.Place, name string, word code.Word) {
	value := string(word)
	for _, row := range j.variables {
		switch {
		case !row.Names.Match(name) || !row.Values.Match(value):
		case row.Kind == model.NewHost:
			for item := range strings.FieldsFuncSeq(value, func(c rune) bool { return strings.ContainsRune(", |", c) }) {
				j.pointAt(at, item)
			}
		case !j.isElsewhere(at):
			j.record(at, row.Kind, row.Subject, name)
		}
	}
}

// pointAt records the host of a word, if it is an address with a known one.
func (j *Journal) pointAt(at code.Place, word string) {
	if isRemote(word) && addressOf(word).host != "" {
		j.contact(at, word)
	}
}
