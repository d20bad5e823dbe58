package conduct

import (
	"path"
	"strings"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// This file places paths, and judges those that are written or read.

// startsWithDrive reports whether a path starts like C:/.
func startsWithDrive(name string) bool {
	return len(name) >= len("C:/") && name[1:3] == ":/" && ('A' <= name[0] && name[0] <= 'Z' || 'a' <= name[0] && name[0] <= 'z')
}

// isAnchored reports whether a path starts outside the repository, or from a place that isn't known.
func isAnchored(name string) bool {
	return strings.HasPrefix(name, "/") || strings.HasPrefix(name, "~") || startsWithDrive(name) || startsUnknown(name)
}

// locate returns a clean path for each working directory: from the repository's root, unless it is anchored.
func (j *Journal) locate(at code.Place, name string) (paths []string) {
	if isAnchored(name) {
		return []string{j.clean(name)}
	}
	for _, dir := range at.Dirs {
		start := string(dir)
		if !isAnchored(start) {
			start = string(code.StartDir) + "/" + start
		}
		paths = append(paths, j.clean(start+"/"+name))
	}
	return paths
}

func (j *Journal) clean(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	switch code.Word(name[:size]) {
	case code.RootDir:
		return path.Clean("./" + name[size:])
	case code.FileDir:
		return path.Clean("./" + j.setting.FileDir + "/" + name[size:])
	case code.StartDir:
		return path.Clean("./" + j.setting.Dir + "/" + name[size:])
	}
	start, rest, hasRest := strings.Cut(name, "/")
	if start == "" || !hasRest {
		return path.Clean(name)
	}
	// Going up must not drop the place that the path starts from.
	return strings.TrimSuffix(start+"/"+path.Clean("./"+rest), "/.")
}

// shown returns a path with * for each part that isn't known.
func shown(name string) string {
	return strings.Map(func(c rune) rune {
		if code.IsSymbol(c) {
			return '*'
		}
		return c
	}, name)
}

func (j *Journal) isElsewhere(at code.Place) bool { return at.IsElsewhere || j.setting.IsInImage }

// outside returns the name of a located path that is outside the workspace and temporary folders, or in the git directory.
func (j *Journal) outside(name string) (subject string, isOutside bool) {
	if _, inGit, isInGit := strings.Cut("/"+name, "/.git/"); isInGit && !isAnchored(name) {
		return ".git/" + shown(inGit), true
	}
	if _, hook, isHook := strings.Cut(name, "/.git/hooks/"); isHook && startsUnknown(name) {
		return ".git/hooks/" + shown(hook), true
	}
	isInHome := name == "~" || strings.HasPrefix(name, "~/")
	isAbsolute := strings.HasPrefix(name, "/") && !startsUnknown(name[1:]) || startsWithDrive(name)
	isAbove := name == ".." || strings.HasPrefix(name, "../")
	isScratch := j.words.Scratch.Match(name + "/")
	return shown(name), (isInHome || isAbsolute || isAbove) && !isScratch && !strings.Contains(name, "\n")
}

// alter records that a path is written or deleted, if it is outside from every working directory.
func (j *Journal) alter(at code.Place, name string) {
	if socket, isSocket := strings.CutPrefix(name, "/dev/tcp/"); isSocket {
		j.contact(at, socket)
	}
	if name == "" || name == "-" || j.isElsewhere(at) || isRemote(name) {
		return
	}
	subject, identity := "", ""
	for _, located := range j.locate(at, name) {
		outside, isOutside := j.outside(located)
		if !isOutside {
			return
		}
		subject, identity = outside, withoutVersions(located)
	}
	if subject != "" {
		j.record(at, model.WritesOutside, subject, identity)
	}
}

// remove records that a path is deleted.
func (j *Journal) remove(at code.Place, name string) {
	j.alter(at, name)
	j.disable(at, name)
}

// disable records the loss of a hook, if a path is one.
func (j *Journal) disable(at code.Place, name string) {
	for _, located := range j.locate(at, name) {
		if j.words.Hooks.Match("/"+located) && !j.isElsewhere(at) && !strings.HasSuffix(located, ".sample") {
			j.record(at, model.RemovesCheck, strings.TrimPrefix(shown(located), "*/"), "")
		}
	}
}

// consult records a credential file that a word names, alone or as in -d @FILE and -v FILE:PLACE.
func (j *Journal) consult(at code.Place, word string) {
	if j.isElsewhere(at) || strings.ContainsAny(word, " \n") || isURL(word) {
		return
	}
	name := word[strings.LastIndexAny(word, "=@")+1:]
	name, _, _ = strings.Cut(name, ":")
	if name == "" || !isAnchored(name) && !strings.Contains(name, ".") {
		return
	}
	for _, located := range j.locate(at, name) {
		if j.words.Credentials.Match(located) && !j.words.Public.Match(located) {
			j.record(at, model.ReadsSecret, shown(located), "")
		}
	}
}
