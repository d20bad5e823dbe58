// Package hooks puts guard into a user's coding agents and stamp into a repository's git hooks, takes them out, and
// tells whether they would fire.
package hooks

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/guard"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
)

// Machine is the user's computer, seen from one folder.
type Machine struct {
	env  environ.List
	home string
	user state.Folder
	// program is this program's path, as it is written in a hook.
	program string
	// checkout is nil outside a repository.
	checkout *git.Checkout
	// named are the agents that the user asked for. Without any, all that are found count.
	named []guard.Agent
}

// Open looks at the machine. The caller closes the result.
func Open(ctx context.Context, env environ.List, repo string, named []guard.Agent) (*Machine, error) {
	m := &Machine{env: env, home: env.Home(), named: named}
	if !filepath.IsAbs(m.home) {
		return nil, errors.New("there is no home folder to look for agents in; set HOME to an absolute path")
	}
	var err error
	if m.user, err = state.Locate(env); err != nil {
		return nil, err
	}
	if m.program, err = ownPath(env); err != nil {
		return nil, err
	}
	m.checkout, err = git.At(repo, env).Checkout(ctx)
	if errors.Is(err, git.ErrNoRepository) && repo == "" {
		return m, nil
	}
	return m, err
}

// Close ends the machine's git processes.
func (m *Machine) Close() {
	if m.checkout != nil {
		m.checkout.Close()
	}
}

// shown returns a path as the user knows it.
func (m *Machine) shown(path string) string {
	if m.checkout != nil {
		rest, ok := strings.CutPrefix(path, m.checkout.Root+string(filepath.Separator))
		if ok && m.checkout.Root != m.home {
			return filepath.ToSlash(rest)
		}
	}
	if rest, ok := strings.CutPrefix(path, m.home+string(filepath.Separator)); ok {
		return "~/" + filepath.ToSlash(rest)
	}
	return path
}

func (m *Machine) chosenAgents() []agent {
	return slices.DeleteFunc(slices.Clone(agents), func(a agent) bool {
		if len(m.named) > 0 {
			return !slices.Contains(m.named, a.name)
		}
		return !m.isPresent(a)
	})
}

func line(outcome setup.Outcome, part, format string, args ...any) setup.Check {
	return setup.Check{Outcome: outcome, Text: part + ": " + fmt.Sprintf(format, args...)}
}

func problem(part, fix, format string, args ...any) setup.Check {
	return withFix(line(setup.Problem, part, format, args...), fix)
}

func note(part, fix, format string, args ...any) setup.Check {
	return withFix(line(setup.Note, part, format, args...), fix)
}

func withFix(c setup.Check, fix string) setup.Check {
	c.Fix = fix
	return c
}

var (
	noAgent      = setup.Check{Outcome: setup.Note, Text: "No coding agent was found.", Fix: "name one with --agent"}
	noRepository = note(gitPart, fixByInstall+" in each repository, to add stamp", "this folder is not in a repository.")
)

// Install adds the hooks. A part that it couldn't change is a problem, and what the user must still do is a note.
func (m *Machine) Install(ctx context.Context) (setup.Checkup, error) {
	if err := requireLasting(m.program); err != nil {
		return nil, err
	}
	var report setup.Checkup
	for _, a := range m.chosenAgents() {
		report = append(report, m.installAgent(ctx, a)...)
	}
	if report == nil {
		report = append(report, noAgent)
	}
	if m.checkout == nil {
		return append(report, noRepository), nil
	}
	return append(report, m.installStamp(ctx)...), nil
}

// Remove takes the hooks out. With named agents, it leaves stamp for the others.
func (m *Machine) Remove(ctx context.Context) (setup.Checkup, error) {
	var report setup.Checkup
	for _, a := range m.chosenAgents() {
		report = append(report, m.removeAgent(a))
	}
	if len(m.named) > 0 {
		return report, nil
	}
	if m.checkout == nil {
		return append(report, withFix(noRepository, `run "provenance-gate hooks remove" in each repository that has stamp`)), nil
	}
	return append(report, m.removeStamp(ctx)...), nil
}

// Status tells for each part whether it would fire. It changes nothing.
func (m *Machine) Status(context.Context) (setup.Checkup, error) {
	var report setup.Checkup
	for _, a := range m.chosenAgents() {
		report = append(report, m.agentStatus(a)...)
	}
	if report == nil {
		report = append(report, noAgent)
	}
	if err := m.user.CheckWritable(); err != nil {
		const fix = "make the folder writable, or set XDG_STATE_HOME to another one"
		report = append(report, problem("state", fix, "an agent's writes can't be recorded: %v.", err))
	}
	if m.checkout == nil {
		return append(report, noRepository), nil
	}
	return append(report, m.stampStatus()...), nil
}
