package workflowfile

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// Reference is what follows "uses:": OWNER/REPO[/FOLDER]@REF, ./FOLDER or docker://IMAGE.
type Reference string

// nativeFolder holds the form of the Action that needs no Docker.
const nativeFolder = "/native"

// ParseUses reads the value of --uses.
func ParseUses(text string) (Reference, error) {
	if !regexp.MustCompile(`^(\w[\w-]*(/\.?\w[\w.-]*)+@\w[\w./-]*|docker://\w[\w./:@-]*\w)$`).MatchString(text) {
		return "", fmt.Errorf("--uses %q doesn't name an action; write it as OWNER/REPO@COMMIT or docker://IMAGE@DIGEST", text)
	}
	return Reference(text), nil
}

// IsImage reports whether the reference names a container image.
func (r Reference) IsImage() bool { return strings.HasPrefix(string(r), "docker://") }

// IsLocal reports whether it names a folder of the repository.
func (r Reference) IsLocal() bool { return strings.HasPrefix(string(r), "./") }

// split returns the action's place, and its version with the "@" if it has one.
func (r Reference) split() (place, version string) {
	place, _, _ = strings.Cut(string(r), "@")
	return strings.TrimSuffix(place, "/"), string(r[len(place):])
}

// IsNative reports whether it names the form of the Action that needs no Docker.
func (r Reference) IsNative() bool {
	place, _ := r.split()
	root, found := strings.CutSuffix(place, nativeFolder)
	isFolder := r.IsLocal() || strings.Contains(root, "/") // in "acme/native" it is the repository
	return found && isFolder && !r.IsImage()
}

// Native returns the same version of the Action, in the form that needs no Docker.
func (r Reference) Native() (Reference, error) {
	if r.IsImage() {
		return "", fmt.Errorf("%s is an image, which has no native form; name the Action's repository with --uses OWNER/REPO@COMMIT", r)
	}
	place, version := r.Docker().split()
	return Reference(place + nativeFolder + version), nil
}

// Docker returns the same version of the Action, in its Docker form.
func (r Reference) Docker() Reference {
	if !r.IsNative() {
		return r
	}
	place, version := r.split()
	root := strings.TrimSuffix(place, nativeFolder)
	if root == "." {
		return "./"
	}
	return Reference(root + version)
}

// name returns the last part of the Action's place, in lower case.
func (r Reference) name() string {
	place, _ := r.Docker().split()
	name, _, _ := strings.Cut(path.Base(place), ":")
	return strings.ToLower(name)
}

// RawPath returns OWNER/REPO/REF[/FOLDER], under which GitHub serves the files of a repository's action.
func (r Reference) RawPath() string {
	place, version := r.Docker().split()
	owner, rest, _ := strings.Cut(place, "/")
	repository, folder, _ := strings.Cut(rest, "/")
	return path.Join(owner, repository, strings.TrimPrefix(version, "@"), folder)
}
