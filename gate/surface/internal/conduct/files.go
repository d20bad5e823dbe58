package conduct

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// This file follows hazards through the files that they are saved to.

// disk is what the code has saved, and the files that it ran before anything was known of them.
type disk struct {
	saved   []savedFile
	waiting []waitingRun
	waits   map[fileUse]bool
	// work counts the paths compared.
	work int
}

func newDisk() disk { return disk{waits: map[fileUse]bool{}} }

type savedFile struct {
	path  string
	flow  flow
	holds holding
	part  int
	// name is the last part of the path, as programFile gives it.
	name string
}

// holding says how much of a path has the flow.
type holding uint8

const (
	wholeFile     holding = iota
	ownFolder             // all that is below it
	sharedFolder          // what is below it and named like the archive
	programFolder         // as sharedFolder, and it is on the search path
)

// fileUse is a name under which a part of the code runs or reads a file.
type fileUse struct {
	name string
	part int
	// isSearched marks a program's bare name, which is looked for on the search path.
	isSearched bool
}

type waitingRun struct {
	fileUse
	at   code.Place
	tier model.Tier
}

// spend counts work, and reports whether there has been too much.
func (j *Journal) spend(steps int) bool {
	j.work += steps
	j.isFull = j.isFull || j.work > limit.Steps
	return j.work > limit.Steps
}

// Steps returns the work done besides the Reader's.
func (j *Journal) Steps() int { return j.work }

// Write records what is written to a file.
func (j *Journal) Write(at code.Place, file, content code.Word) {
	j.write(at, string(file), j.flowIn(string(content)))
}

func (j *Journal) write(at code.Place, file string, f flow) {
	j.alter(at, file)
	j.save(at, savedFile{path: file, flow: f})
}

func (j *Journal) save(at code.Place, file savedFile) {
	isNowhere := file.path == "" || file.path == "-" || strings.HasPrefix(file.path, "/dev/")
	if file.flow == nil || isNowhere {
		return
	}
	for _, located := range j.locate(at, file.path) {
		file := savedFile{path: located, flow: file.flow, holds: file.holds, part: j.partAt(at), name: programFile(located)}
		isSame := func(old savedFile) bool {
			return old.path == file.path && old.holds == file.holds && old.part == file.part && slices.Equal(old.flow, file.flow)
		}
		switch {
		case j.spend(len(j.saved) / 8), slices.ContainsFunc(j.saved, isSame):
		case len(j.saved) >= limit.SavedFiles:
			j.isFull = true
		default:
			j.saved = append(j.saved, file)
		}
	}
}

// Read returns a mark for the hazards in a file, or "".
func (j *Journal) Read(at code.Place, file code.Word) code.Word {
	if socket, isSocket := strings.CutPrefix(string(file), "/dev/tcp/"); isSocket {
		return j.markFor(j.contact(at, socket))
	}
	j.consult(at, string(file))
	return j.markFor(j.content(at, string(file)))
}

// content returns the hazards in a file: those saved to it, or that it is named like media.
func (j *Journal) content(at code.Place, file string) flow {
	f := j.savedAt(at, fileUse{name: file}, j.saved)
	if f == nil && j.words.Media.Match(file) && !isURL(file) {
		return flow{disguised(file)}
	}
	return f
}

func disguised(file string) hazard {
	return hazard{kind: model.Obfuscated, identity: path.Base(shown(file))}
}

// savedAt returns the hazards of the last of the files that a name stands for, with its alternatives from the same part.
func (j *Journal) savedAt(at code.Place, run fileUse, files []savedFile) (f flow) {
	if len(files) == 0 || run.name == "" || j.spend(0) {
		return nil
	}
	paths := j.locate(at, run.name)
	names := make([]string, len(paths))
	for i, located := range paths {
		names[i] = programFile(located)
	}
	j.spend(len(files) * len(paths) / 32)
	part := 0
	for _, file := range slices.Backward(files) {
		if file.holds == wholeFile && !slices.Contains(names, file.name) {
			continue
		}
		if f != nil && file.part != part || j.spend(len(paths)) {
			break
		}
		if slices.ContainsFunc(paths, func(located string) bool { return file.covers(located, run.isSearched) }) {
			f, part = f.with(file.flow...), file.part
		}
	}
	return f
}

// covers reports whether a located path is the file, or came out of the archive.
func (s savedFile) covers(located string, isSearched bool) bool {
	name := programFile(located)
	isNamed := !strings.ContainsFunc(name, code.IsSymbol)
	if s.holds != wholeFile {
		below, isBelow := strings.CutPrefix(located, strings.TrimPrefix(s.path+"/", "./"))
		isBelow = isBelow && !isSearched && !isAnchored(below)
		top, _, _ := strings.Cut(below, "/")
		isUnpacked := isBelow && (s.holds == ownFolder || s.isNamedFor(top))
		isOnPath := isSearched && s.holds == programFolder && s.isNamedFor(name)
		return isUnpacked || isOnPath
	}
	if isSearched {
		return isNamed && name == s.name && (isAnchored(s.path) || path.Base(path.Dir(s.path)) == "bin")
	}
	// Where a folder isn't known, the name alone decides.
	isLoose := strings.HasPrefix(located, string(code.AnyValue)) || strings.HasPrefix(s.path, string(code.AnyValue))
	isVague := path.Base(located) == string(code.AnyValue)
	return !isVague && located == s.path || isLoose && isNamed && name == s.name
}

// programFile returns a path's last name, without what Windows adds to a program's.
func programFile(name string) string { return strings.TrimSuffix(fold.Lower(path.Base(name)), ".exe") }

// isNamedFor reports whether the archive's name starts like that of a program or a folder, as tool-1.0.tar.gz does for tool.
func (s savedFile) isNamedFor(name string) bool {
	return slices.ContainsFunc(s.flow, func(h hazard) bool { return stem(name) != "" && stem(path.Base(h.identity)) == stem(name) })
}

// stem returns the letters that a name starts with.
func stem(name string) string {
	name = fold.Lower(name)
	return name[:strings.IndexFunc(name+".", func(c rune) bool { return c < 'a' || c > 'z' })]
}

// RunFile records the hazards of a file that is handed to an interpreter.
func (j *Journal) RunFile(at code.Place, run code.FileRun) {
	file := string(run.File)
	isDocument := j.words.Documents.Match(file) && !run.IsSourced && !run.MayBeValue
	isDisguised := (j.words.Media.Match(file) || isDocument) && !run.IsImported && !isURL(file) && !strings.Contains(file, " ")
	if isDisguised {
		j.run(at, flow{disguised(file)})
	}
	if run.IsSourced {
		j.consult(at, file)
	}
	// What follows an option that isn't listed may be only a program's data.
	if !run.MayBeValue || !j.words.Documents.Match(file) {
		j.runFile(at, fileUse{name: file})
	}
}

// runFile records the hazards of a file that is run, or waits for a later part to save it.
func (j *Journal) runFile(at code.Place, run fileUse) {
	if j.part.IsGuess {
		return
	}
	run.part = j.partAt(at)
	f := j.savedAt(at, run, j.saved)
	j.run(at, f)
	if f == nil && !run.isSearched && !j.waits[run] && !j.part.IsStep && len(j.waiting) < limit.Acts {
		j.waits[run] = true
		j.waiting = append(j.waiting, waitingRun{run, at, j.part.Tier})
	}
}

// runWaiting looks for the files that a later part saves, since hooks and tasks don't run in the order of the file.
func (j *Journal) runWaiting() {
	files := slices.DeleteFunc(slices.Clone(j.saved), func(file savedFile) bool { return file.holds != wholeFile })
	for _, run := range j.waiting {
		later, _ := slices.BinarySearchFunc(files, run.part+1, func(file savedFile, part int) int { return file.part - part })
		j.part = Part{Tier: run.tier}
		j.run(run.at, j.savedAt(run.at, run.fileUse, files[later:]))
	}
}

// copy follows files to a path or into it.
func (j *Journal) copy(at code.Place, files []string, to string, isFolder bool) {
	isFolder = isFolder || strings.HasSuffix(to, "/") || len(files) > 1
	if !isFolder {
		j.alter(at, to)
	}
	for _, file := range files {
		j.consult(at, file)
		f := j.savedAt(at, fileUse{name: file}, j.saved)
		if isRemote(file) {
			f = j.contact(at, file)
		}
		inside := to + "/" + path.Base(file)
		if isFolder {
			j.alter(at, inside)
		}
		j.save(at, savedFile{path: to, flow: f})
		j.save(at, savedFile{path: inside, flow: f})
	}
	j.pointAt(at, to)
}

// unpack follows an archive into a folder. Unless the folder is shared, all that it holds is assumed to come from the archive.
func (j *Journal) unpack(at code.Place, f flow, folder string, members []string) {
	j.alter(at, folder)
	folder = cmp.Or(folder, ".")
	holds := ownFolder
	switch paths := j.locate(at, folder); {
	case slices.ContainsFunc(paths, j.words.ProgramFolders.Match):
		holds = programFolder
	case folder == "." || slices.Contains(paths, ".") || slices.ContainsFunc(paths, j.words.SharedFolders.Match):
		holds = sharedFolder
	}
	j.save(at, savedFile{path: folder, flow: f, holds: holds})
	for _, member := range members {
		j.save(at, savedFile{path: folder + "/" + member, flow: f})
	}
}
