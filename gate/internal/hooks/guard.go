package hooks

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/setup"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
)

// wholeFile is the part that stands for an agent's file itself.
const wholeFile = "file"

const (
	fixByInstall = `run "provenance-gate hooks install"`
	fixByRepair  = "repair the file or its permissions, and run this again"
)

// partsBefore remembers which parts an agent's file had before guard was added, so that only ours are removed.
type partsBefore struct {
	Parts []string `json:"parts"`
}

func (m *Machine) installs() state.Folder { return m.user.In("installs") }

func (m *Machine) readAgent(a agent) (userFile, installation, error) {
	file, err := readUserFile(m.fileOf(a), 0o600)
	if err != nil {
		return file, installation{}, err
	}
	found, err := a.format.read(file.content, m.program)
	return file, found, err
}

func (m *Machine) leftAlone(a agent, err error) setup.Check {
	return problem(a.title, fixByRepair, "%s is left as it is: %v.", m.shown(m.fileOf(a)), err)
}

func (m *Machine) installAgent(ctx context.Context, a agent) setup.Checkup {
	isChanged, err := m.addGuard(ctx, a)
	if errors.Is(err, errShared) {
		fix := `to edit it, run "provenance-gate hooks install --agent ` + string(a.name) + `"`
		return setup.Checkup{note(a.title, fix, "%s is tracked in this repository, so it is left as it is.", m.shown(m.fileOf(a)))}
	}
	if err != nil {
		return setup.Checkup{m.leftAlone(a, err)}
	}
	report := setup.Checkup{line(setup.OK, a.title, "guard was already in %s.", m.shown(m.fileOf(a)))}
	if isChanged {
		report = setup.Checkup{line(setup.OK, a.title, "added guard to %s. Restart any session that is open.", m.shown(m.fileOf(a)))}
	}
	report = append(report, m.obstaclesOf(a, setup.Note)...)
	if a.blocksIfMissing {
		const fix = `run "provenance-gate hooks remove" before you delete the program, and "hooks install" after you move it`
		report = append(report, note(a.title, fix, "it blocks every write and command if %s is missing.", m.program))
	}
	return report
}

func (m *Machine) addGuard(ctx context.Context, a agent) (isChanged bool, err error) {
	file, found, err := m.readAgent(a)
	if err != nil {
		return false, err
	}
	content, err := a.format.with(file.content, m.program)
	if err != nil {
		return false, err
	}
	if bytes.Equal(content, file.content) {
		return false, nil
	}
	isTracked, err := m.isTracked(ctx, file)
	if err != nil {
		return false, err
	}
	if isTracked && len(m.named) == 0 {
		return false, errShared
	}
	if found.program == "" {
		if file.exists {
			found.parts = append(found.parts, wholeFile)
		}
		if err := state.Write(m.installs(), state.Key(file.path), partsBefore{found.parts}); err != nil {
			return false, err
		}
	}
	return true, file.save(content)
}

func (m *Machine) removeAgent(a agent) setup.Check {
	file, _, err := m.readAgent(a)
	if err != nil {
		return m.leftAlone(a, err)
	}
	before, _, _ := state.Read[partsBefore](m.installs(), state.Key(file.path)) // without this record, every empty part is removed
	if file.isLink() {
		before.Parts = append(before.Parts, wholeFile)
	}
	content, err := a.format.without(file.content, m.program, before.Parts)
	if err == nil && bytes.Equal(content, file.content) {
		return line(setup.OK, a.title, "guard wasn't in %s.", m.shown(file.path))
	}
	if err == nil {
		err = file.save(content)
	}
	if err != nil {
		return m.leftAlone(a, err)
	}
	if folder := filepath.Dir(file.path); folder != m.folderOf(a) {
		removeIfEmpty(folder)
	}
	_ = m.installs().Remove(state.Key(file.path)) // the next install replaces it
	return line(setup.OK, a.title, "removed guard from %s.", m.shown(file.path))
}

func removeIfEmpty(folder string) {
	if info, err := os.Lstat(folder); err == nil && info.IsDir() {
		_ = os.Remove(folder) // it fails if anything is inside
	}
}

func (m *Machine) agentStatus(a agent) setup.Checkup {
	file, found, err := m.readAgent(a)
	place := m.shown(file.path)
	switch {
	case err != nil:
		return setup.Checkup{problem(a.title, fixByRepair, "%s can't be read: %v.", place, err)}
	case found.program == "":
		return setup.Checkup{problem(a.title, fixByInstall, "guard is not installed in %s.", place)}
	case !m.canStart(found.program) && a.blocksIfMissing:
		return setup.Checkup{problem(a.title, fixByInstall, "%s is missing, so every write and command is blocked.", found.program)}
	case !m.canStart(found.program):
		return setup.Checkup{problem(a.title, fixByInstall, "%s is missing, so guard won't fire.", found.program)}
	case len(found.missing) > 0:
		return setup.Checkup{problem(a.title, fixByInstall, "guard in %s isn't called for %s.", place, strings.Join(found.missing, ", "))}
	}
	if obstacles := m.obstaclesOf(a, setup.Problem); obstacles != nil {
		return obstacles
	}
	return setup.Checkup{line(setup.OK, a.title, "guard would fire, from %s.", place)}
}

func (m *Machine) obstaclesOf(a agent, outcome setup.Outcome) (report setup.Checkup) {
	if a.obstacles == nil {
		return nil
	}
	for _, o := range slices.Compact(a.obstacles(m, a)) {
		report = append(report, withFix(line(outcome, a.title, "%s", o.text), o.fix))
	}
	return report
}
