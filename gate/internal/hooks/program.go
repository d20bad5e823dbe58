package hooks

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

const programName = "provenance-gate"

// ownPath returns this program's absolute path. A hook runs outside the agent's sandbox, so it must not search a PATH
// that may lead into a project. A link on PATH is preferred, since a package manager keeps that across upgrades.
func ownPath(env environ.List) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("can't tell where this program is: %w", err)
	}
	if found := onPath(env, programName); found != "" && isSameFile(found, self) {
		self = found
	}
	return filepath.ToSlash(self), nil
}

func requireLasting(program string) error {
	switch {
	case strings.Contains(program, "/go-build"):
		return fmt.Errorf(`%s is a temporary build, so the hooks would soon stop working; run "go install ." and use that program`, program)
	case strings.ContainsAny(program, "'\n"):
		return fmt.Errorf("a hook can't use the path %q, as it has a quote or a line break; move the program", program)
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && (info.Mode()&0o111 != 0 || runtime.GOOS == "windows")
}

// onPath finds a program in the absolute folders of PATH, or returns "".
func onPath(env environ.List, name string) string {
	endings := []string{""}
	if runtime.GOOS == "windows" {
		endings = []string{".exe", ".cmd"}
	}
	for _, dir := range filepath.SplitList(env.Get("PATH") + env.Get("Path")) {
		for _, ending := range endings {
			if path := filepath.Join(dir, name+ending); filepath.IsAbs(dir) && isExecutable(path) {
				return path
			}
		}
	}
	return ""
}

// canStart reports whether a hook's program is there.
func (m *Machine) canStart(program string) bool {
	if filepath.Base(program) == program {
		return onPath(m.env, program) != ""
	}
	return isExecutable(strings.NewReplacer("~/", m.home+"/", "$HOME/", m.home+"/").Replace(program))
}

var plainWord = lazyregexp.New(`^[\w./:@+-]+$`)

// quoted returns a path as one word of a shell.
func quoted(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return "'" + path + "'"
}
