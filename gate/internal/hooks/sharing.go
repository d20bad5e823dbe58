package hooks

import (
	"context"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

const excludeRemark = "# added by: provenance-gate hooks install\n"

// inWorkTree returns a file's path from the root, if git could commit it.
func (m *Machine) inWorkTree(file string) (string, bool) {
	path, isInside := worktree.Within(m.checkout.Root, file)
	_, isInGitDir := worktree.Within(m.checkout.CommonDir, file)
	return path, isInside && !isInGitDir
}

// isTracked reports whether a file's content is in this repository's index, as a dotfile's may be.
func (m *Machine) isTracked(ctx context.Context, file userFile) (bool, error) {
	if m.checkout == nil {
		return false, nil
	}
	path, isInside := m.inWorkTree(file.target)
	if !isInside {
		return false, nil
	}
	return m.checkout.IsTracked(ctx, path)
}

// isShared reports whether a hook is tracked, or could be added since git doesn't ignore it.
func (m *Machine) isShared(ctx context.Context, file userFile) (bool, error) {
	own, err := worktree.Resolve(file.path, false)
	if err != nil {
		return false, err
	}
	path, isInside := m.inWorkTree(own)
	if !isInside {
		return false, nil
	}
	isTracked, err := m.checkout.IsTracked(ctx, path)
	if err != nil || isTracked || !file.exists {
		return isTracked, err
	}
	habits, err := m.checkout.Habits(ctx)
	if err != nil {
		return false, err
	}
	ignored, err := m.checkout.Ignored(ctx, habits, []string{path})
	return len(ignored) == 0, err
}

// excludeLines returns the lines that have git ignore a hook, or "" if it is not in the work tree.
func (m *Machine) excludeLines(hook string) string {
	own, err := worktree.Resolve(hook, false)
	path, isInside := m.inWorkTree(own)
	if err != nil || !isInside {
		return ""
	}
	return excludeRemark + "/" + strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(path) + "\n"
}

// exclude keeps a hook in the work tree out of commits, since it names a program on this machine.
func (m *Machine) exclude(hook string) error {
	lines := m.excludeLines(hook)
	return m.editExcludes(lines, func(text string) string {
		if strings.Contains(text, lines) {
			return text
		}
		return lines + text // first, as the file may not end with a line break
	})
}

func (m *Machine) isExcluded(hook string) bool {
	lines := m.excludeLines(hook)
	file, err := readUserFile(m.checkout.ExcludeFile(), 0)
	return lines != "" && err == nil && strings.Contains(string(file.content), lines)
}

func (m *Machine) stopExcluding(hook string) error {
	lines := m.excludeLines(hook)
	return m.editExcludes(lines, func(text string) string { return strings.ReplaceAll(text, lines, "") })
}

func (m *Machine) editExcludes(lines string, edit func(string) string) error {
	if lines == "" {
		return nil
	}
	file, err := readUserFile(m.checkout.ExcludeFile(), 0o644)
	if err != nil {
		return err
	}
	return file.save([]byte(edit(string(file.content))))
}
