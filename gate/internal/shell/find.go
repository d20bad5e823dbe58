package shell

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// search is what find looks for, and what it does with each match.
type search struct {
	folders    []string
	name, kind string
	// isNarrower is set when it has tests that aren't followed here.
	isNarrower bool
	deletes    bool
	command    []string
}

func searchOf(args []string) (s search) {
	for len(args) > 0 && !strings.HasPrefix(args[0], "-") && !isOneOf(args[0], "( !") {
		s.folders, args = append(s.folders, args[0]), args[1:]
	}
	if s.folders == nil {
		s.folders = []string{"."}
	}
	for i := 0; i < len(args); i++ {
		hasValue := i+1 < len(args)
		switch {
		case args[i] == "-name" && hasValue && s.name == "":
			i++
			s.name = args[i]
		case args[i] == "-type" && hasValue:
			i++
			s.kind = args[i]
		case args[i] == "-exec":
			rest := append(slices.Clone(args[i+1:]), ";")
			s.command = rest[:slices.IndexFunc(rest, func(word string) bool { return word == ";" || word == "+" })]
			i += len(s.command) + 1
		case args[i] == "-delete":
			s.deletes = true
		case !isOneOf(args[i], "-print -print0 -prune"):
			s.isNarrower = true
		}
	}
	return s
}

// find follows a search by name and type. Of any other, only the folder is known.
func (r *reader) find(in invocation) string {
	s := searchOf(in.args)
	r.MayWrite = r.MayWrite || s.isNarrower
	var found []string
	for _, folder := range s.folders {
		found = append(found, s.matchesIn(folder, r.abs(folder))...)
	}
	for _, match := range found {
		if s.deletes {
			r.delete(r.abs(match))
		}
		r.runFor(s.command, "{}", match)
	}
	return strings.Join(found, "\n")
}

func (s search) matchesIn(folder, absolute string) (matches []string) {
	const (
		mostEntries = 3000
		mostMatches = 200
	)
	anyFile := folder + "/" + unknown
	if s.isNarrower || !isKnown(absolute+s.name) {
		return []string{anyFile}
	}
	entries := 0
	err := fs.WalkDir(os.DirFS(absolute), ".", func(name string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case err != nil:
			return err
		case entries > mostEntries || len(matches) > mostMatches:
			return errTooLong
		case entry.IsDir() && (entry.Name() == ".git" || worktree.IsInstalled(name)):
			return fs.SkipDir
		}
		hasName, _ := path.Match(s.name, entry.Name()) // a broken pattern matches nothing
		hasKind := s.kind == "" || (s.kind == "d") == entry.IsDir()
		if name != "." && hasKind && (hasName || s.name == "") {
			matches = append(matches, folder+"/"+name)
		}
		return nil
	})
	if err != nil || matches == nil {
		return append(matches, anyFile)
	}
	return matches
}
