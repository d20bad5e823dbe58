package setup

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// reference is what follows "uses:": OWNER/REPO[/FOLDER]@REF, ./FOLDER or docker://IMAGE.
type reference string

// nativeFolder holds the form of the Action that needs no Docker.
const nativeFolder = "/native"

// parseUses reads the value of --uses.
func parseUses(text string) (reference, error) {
	if !regexp.MustCompile(`^(\w[\w-]*(/\.?\w[\w.-]*)+@\w[\w./-]*|docker://\w[\w./:@-]*\w)$`).MatchString(text) {
		return "", fmt.Errorf("--uses %q names no action; write it as OWNER/REPO@COMMIT or docker://IMAGE@DIGEST", text)
	}
	return reference(text), nil
}

func (r reference) isImage() bool { return strings.HasPrefix(string(r), "docker://") }
func (r reference) isLocal() bool { return strings.HasPrefix(string(r), "./") }

// split returns the action's place, and its version with the "@" if it has one.
func (r reference) split() (place, version string) {
	place, _, _ = strings.Cut(string(r), "@")
	return strings.TrimSuffix(place, "/"), string(r[len(place):])
}

func (r reference) isNative() bool {
	place, _ := r.split()
	root, found := strings.CutSuffix(place, nativeFolder)
	isFolder := r.isLocal() || strings.Contains(root, "/") // in "acme/native" it is the repository
	return found && isFolder && !r.isImage()
}

// native returns the same version of the Action, in the form that needs no Docker.
func (r reference) native() (reference, error) {
	if r.isImage() {
		return "", fmt.Errorf("%s is an image, which has no native form; name the Action's repository with --uses OWNER/REPO@COMMIT", r)
	}
	place, version := r.docker().split()
	return reference(place + nativeFolder + version), nil
}

// docker returns the same version of the Action, in its Docker form.
func (r reference) docker() reference {
	if !r.isNative() {
		return r
	}
	place, version := r.split()
	root := strings.TrimSuffix(place, nativeFolder)
	if root == "." {
		return "./"
	}
	return reference(root + version)
}

// name returns the last part of the Action's place, in lower case.
func (r reference) name() string {
	place, _ := r.docker().split()
	name, _, _ := strings.Cut(path.Base(place), ":")
	return strings.ToLower(name)
}

// rawPath returns OWNER/REPO/REF[/FOLDER], under which GitHub serves the files of a repository's action.
func (r reference) rawPath() string {
	place, version := r.docker().split()
	owner, rest, _ := strings.Cut(place, "/")
	repository, folder, _ := strings.Cut(rest, "/")
	return path.Join(owner, repository, strings.TrimPrefix(version, "@"), folder)
}
