package git

import (
	"errors"
	"path/filepath"
)

var errUnexpectedAnswer = errors.New("git rev-parse gave an unexpected answer; use git 2.39 or later, in a folder whose path has no line break")

// answers are the lines that "git rev-parse" prints. They are taken in the order of its arguments.
type answers struct {
	rest []string
	// isUnexpected is set once a line is missing, or is not an absolute path where one is due.
	isUnexpected bool
}

func (a *answers) next() string {
	if len(a.rest) == 0 {
		a.isUnexpected = true
		return ""
	}
	line := a.rest[0]
	a.rest = a.rest[1:]
	return line
}

func (a *answers) nextPath() string {
	path := a.next()
	if !filepath.IsAbs(path) {
		a.isUnexpected = true
	}
	return path
}

// storage says where and how a clone keeps its objects.
type storage struct {
	objectsDir, shallowFile string
	isSHA256                bool
}

// storageArgs ask for what nextStorage takes. They also make all later paths absolute.
var storageArgs = []string{"--path-format=absolute", "--show-object-format", "--git-path", "objects", "--git-path", "shallow"}

func (a *answers) nextStorage() (s storage) {
	s.isSHA256 = a.next() == "sha256"
	s.objectsDir = a.nextPath()
	s.shallowFile = a.nextPath()
	return s
}

// borrow returns a scratch repository that reads the clone's objects.
func (s storage) borrow(env []string) (*Repo, error) {
	shallow, err := readIfPresent(s.shallowFile)
	if err != nil {
		return nil, err
	}
	files := map[string]string{"objects/info/alternates": s.objectsDir + "\n"}
	if shallow != "" {
		files["shallow"] = shallow
	}
	return newRepo(env, s.isSHA256, files)
}
