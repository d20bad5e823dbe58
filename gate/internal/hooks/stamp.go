package hooks

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
	"github.com/provenancegate/provenance-gate/gate/internal/stampline"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

const (
	gitPart = "git"
	// byHand is the line that a team can commit. It passes where the gate isn't installed.
	byHand = programName + ` stamp "$@" || true`
)

var (
	shellScript = lazyregexp.New(`^#!\s*\S*/(?:env )?(?:ba|da|z|k)?sh\b.*\n`)
	// generated finds the hook managers that overwrite their hooks.
	generated = lazyregexp.New(`pre-commit\.com|lefthook|husky|simple-git-hooks`)

	// readsOwnName finds a hook that serves several events, and would fail under another name.
	readsOwnName = lazyregexp.New(`basename|\{0##|argv\[0\]|PROGRAM_NAME`)

	errShared    = errors.New("the file is tracked")
	errNeedsName = errors.New("the hook depends on its file name")
)

// gitHook is one of the hooks that stamp runs from.
type gitHook struct {
	// entry is the file that git runs. handedTo is the one that a hook manager's entry then runs, or "".
	entry, handedTo string
	// isHusky is set when handedTo is the project's script. Husky doesn't overwrite it, and it needs no executable bit.
	isHusky bool
}

func (m *Machine) gitHook(name string) gitHook {
	folder := m.checkout.Hooks
	h := gitHook{entry: filepath.Join(folder, name)}
	script, _ := readUserFile(h.entry, 0) // an entry that can't be read hands over to nothing
	switch text := string(script.content); {
	case filepath.Base(folder) == "_" && strings.Contains(text, `/h"`):
		h.handedTo, h.isHusky = filepath.Join(filepath.Dir(folder), name), true
	case strings.Contains(text, "pre-commit.com"):
		h.handedTo = h.entry + ".legacy" // where pre-commit moves the hook that it finds
	}
	return h
}

// holder returns the file from which a hook runs stamp, and the program that it names. Both are "" if there is none.
func (h gitHook) holder() (path, program string) {
	for _, path := range []string{h.entry, h.handedTo} {
		if path == "" {
			continue
		}
		file, err := readUserFile(path, 0)
		program := stampline.Program(string(file.content))
		if err == nil && program != "" {
			return path, program
		}
	}
	return "", ""
}

// hooksAreOff is true for a core.hooksPath such as /dev/null.
func (m *Machine) hooksAreOff() bool {
	info, err := os.Stat(m.checkout.Hooks)
	return err == nil && !info.IsDir() || m.checkout.Hooks == m.checkout.Root
}

var switchedOffInGit = problem(gitPart, "remove that setting, and "+fixByInstall, "core.hooksPath switches hooks off, so stamp won't fire.")

func (m *Machine) installStamp(ctx context.Context) (report setup.Checkup) {
	if m.hooksAreOff() {
		return setup.Checkup{switchedOffInGit}
	}
	for _, name := range stampline.Hooks {
		report = append(report, m.installGitHook(ctx, m.gitHook(name))...)
	}
	_, inGitDir := worktree.Within(m.checkout.CommonDir, m.checkout.Hooks)
	_, inWorkTree := worktree.Within(m.checkout.Root, m.checkout.Hooks)
	if !inGitDir && !inWorkTree {
		folder := m.shown(m.checkout.Hooks)
		report = append(report, line(setup.Note, gitPart, "core.hooksPath is %s, so stamp runs in every repository that uses it.", folder))
	}
	return report
}

func (m *Machine) installGitHook(ctx context.Context, h gitHook) setup.Checkup {
	path, program := h.holder()
	if program == m.program || program == programName && m.canStart(program) {
		return setup.Checkup{line(setup.OK, gitPart, "stamp was already in %s.", m.shown(path))}
	}
	if path == "" && h.isHusky {
		path = h.handedTo
	} else if path == "" {
		path = h.entry
	}
	shared := path
	earlier, err := m.addStamp(ctx, path, h.isHusky)
	if errors.Is(err, errShared) && h.isHusky {
		path = h.entry
		earlier, err = m.addStamp(ctx, path, true)
	}
	addByHand := fmt.Sprintf("add this line to %s, and commit it: %s", m.shown(shared), byHand)
	switch {
	case errors.Is(err, errShared):
		return setup.Checkup{note(gitPart, addByHand, "%s is tracked, so it is left as it is.", m.shown(path))}
	case errors.Is(err, errNeedsName):
		const fix = "make it run this command: " + byHand
		return setup.Checkup{note(gitPart, fix, "%s depends on its file name, so it is left as it is.", m.shown(path))}
	case err != nil:
		return setup.Checkup{problem(gitPart, fixByRepair, "%s is left as it is: %v.", m.shown(path), err)}
	}
	report := setup.Checkup{line(setup.OK, gitPart, "added stamp to %s.", m.shown(path))}
	if m.isExcluded(path) {
		const fix = `before you commit a hook at that path, run "provenance-gate hooks remove"`
		report = append(report, note(gitPart, fix, "%s is listed in .git/info/exclude, as it names a program on this machine.", m.shown(path)))
	}
	if path != shared {
		return append(report, note(gitPart, addByHand, "Husky overwrites %s on each install, which removes stamp.", m.shown(path)))
	}
	manager := strings.TrimSuffix(generated.FindString(earlier), ".com")
	if manager != "" {
		report = append(report, note(gitPart, "then "+fixByInstall+" again", "%s removes stamp when it overwrites %s.", manager, m.shown(path)))
	}
	return report
}

// addStamp puts the line at the top of a hook, and returns the script that was there.
func (m *Machine) addStamp(ctx context.Context, path string, isShell bool) (earlier string, err error) {
	file, err := readUserFile(path, 0o755)
	if err != nil {
		return "", err
	}
	isShared, err := m.isShared(ctx, file)
	if err != nil {
		return "", err
	}
	if isShared {
		return "", errShared
	}
	script, stamp := string(file.content), stampline.Line(quoted(m.program))
	head := shellScript.FindString(script)
	mustMove := file.isLink() || head == "" && !isShell
	switch {
	case !file.exists && !file.isLink():
		return "", errors.Join(m.exclude(path), file.save([]byte(stampline.Shebang+stamp)))
	case !isShell && !isExecutable(path):
		return "", errors.New("it is not executable, so git skips it")
	case mustMove && readsOwnName.MatchString(script):
		return "", errNeedsName
	case mustMove:
		return "", m.moveAside(path, stamp)
	}
	rest := stampline.WithoutLine(script[len(head):])
	switch {
	case rest == stampline.Chain:
		return "", file.save([]byte(head + rest + stamp))
	case rest != "" && isExecutable(path):
		stamp = stampline.LineAtTop(quoted(m.program))
	}
	return rest, file.save([]byte(head + stamp + rest))
}

// moveAside renames a hook to which no line of shell can be added. The new hook runs it, and then stamp.
func (m *Machine) moveAside(path, stamp string) error {
	moved := path + stampline.MovedSuffix
	if _, err := os.Lstat(moved); err == nil {
		return fmt.Errorf("it would be renamed to %s, which already exists", m.shown(moved))
	}
	if err := errors.Join(m.exclude(moved), os.Rename(path, moved)); err != nil {
		return err
	}
	if err := (userFile{target: path, mode: 0o755}).save([]byte(stampline.Shebang + stampline.Chain + stamp)); err != nil {
		return errors.Join(err, os.Rename(moved, path))
	}
	return nil
}

func (m *Machine) removeStamp(ctx context.Context) (report setup.Checkup) {
	for _, name := range stampline.Hooks {
		h := m.gitHook(name)
		// The last is for when a hook manager has taken over since.
		for _, path := range []string{h.entry, h.handedTo, filepath.Join(m.checkout.CommonDir, "hooks", name)} {
			if path != "" {
				report = append(report, m.removeFromHook(ctx, path)...)
			}
		}
	}
	if report == nil {
		return setup.Checkup{line(setup.OK, gitPart, "stamp wasn't in this repository's hooks.")}
	}
	return slices.Compact(report)
}

func (m *Machine) removeFromHook(ctx context.Context, path string) setup.Checkup {
	file, err := readUserFile(path, 0)
	script := string(file.content)
	if err != nil || stampline.Program(script) == "" {
		return nil
	}
	isShared, err := m.isShared(ctx, file)
	rest := stampline.WithoutLine(script)
	switch {
	case err != nil:
	case isShared || rest == script:
		const text = "%s runs stamp, but the file is tracked or the line was added by hand."
		return setup.Checkup{note(gitPart, "remove the line yourself", text, m.shown(path))}
	case rest == stampline.Shebang+stampline.Chain:
		err = errors.Join(os.Rename(path+stampline.MovedSuffix, path), m.stopExcluding(path+stampline.MovedSuffix))
	case rest == stampline.Shebang:
		err = errors.Join(file.save(nil), m.stopExcluding(path))
	default:
		err = file.save([]byte(rest))
	}
	if err != nil {
		return setup.Checkup{problem(gitPart, fixByRepair, "can't remove stamp from %s: %v.", m.shown(path), err)}
	}
	return setup.Checkup{line(setup.OK, gitPart, "removed stamp from %s.", m.shown(path))}
}

func (m *Machine) stampStatus() (report setup.Checkup) {
	if m.hooksAreOff() {
		return setup.Checkup{switchedOffInGit}
	}
	for _, name := range stampline.Hooks {
		h := m.gitHook(name)
		path, program := h.holder()
		check := line(setup.OK, gitPart, "stamp would fire, from %s.", m.shown(path))
		switch {
		case path == "":
			check = problem(gitPart, fixByInstall, "stamp is not installed in %s.", m.shown(h.entry))
		case !isExecutable(h.entry):
			check = problem(gitPart, "chmod +x "+m.shown(h.entry), "%s is not executable, so git skips it.", m.shown(h.entry))
		case !m.canStart(program):
			check = problem(gitPart, fixByInstall, "%s is missing, so stamp won't fire from %s.", program, m.shown(path))
		case path == h.handedTo && h.isHusky && m.env.Get("HUSKY") == "0":
			check = problem(gitPart, "unset it", "HUSKY=0 switches %s off.", m.shown(path))
		}
		report = append(report, check)
	}
	return report
}
