package worktree

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// maxIncludes bounds the files that one settings file brings in.
const maxIncludes = 100

// readSettings adds a settings file if it, or a file that it includes, runs a command.
func (t *Tree) readSettings(ctx context.Context, d gitDir, name, folder string) error {
	p := d.shown + "/" + name
	if t.isCommitted(p) {
		return nil
	}
	settings, err := t.settingsOf(ctx, filepath.Join(folder, name))
	if err != nil {
		return fmt.Errorf("%s, or a file that it includes, can't be read (%w); repair or remove it", p, err)
	}
	var rules []surface.PathRule
	for _, s := range settings {
		if s.Key == "core.hookspath" && s.Value != "" {
			isCovered, err := t.followHooksPath(d, s.Value)
			if err != nil {
				return err
			}
			if isCovered {
				continue
			}
		}
		k, subsection, ok := commandKeyOf(s)
		if !ok {
			continue
		}
		rules = append(rules, surface.PathRule{
			Rule: surface.RuleLocalGitConfig, Glob: glob.Literal(p), Tier: surface.Critical, Detail: k.show(subsection) + " is set",
			Key: k.show(""), Command: strings.TrimPrefix(s.Value, "!"),
		})
	}
	if rules != nil {
		slices.SortStableFunc(rules, func(a, b surface.PathRule) int { return strings.Compare(a.Detail, b.Detail) })
		t.Rules = append(t.Rules, rules...)
		t.Disk[p], t.Standing[p] = t.Keep(git.Blob{}), InGitDir // its other keys may hold credentials
	}
	return nil
}

// settingsOf follows every include, whatever its condition: switching branches can make one true.
func (t *Tree) settingsOf(ctx context.Context, file string) (all []git.Setting, err error) {
	files := []string{file}
	for i := 0; i < len(files); i++ {
		if i > maxIncludes {
			return nil, fmt.Errorf("it includes more than %d files", maxIncludes)
		}
		text, err := readThrough(files[i])
		if err != nil && !IsAbsent(err) {
			return nil, err
		}
		if !mayRunCommands(string(text)) {
			continue
		}
		settings, err := t.checkout.ParseSettings(ctx, string(text))
		if err != nil {
			return nil, err
		}
		for _, s := range settings {
			if !isInclude(s.Key) {
				all = append(all, s)
				continue
			}
			if onlyGitExpands(s.Value) {
				all = append(all, git.Setting{Key: "include.path", Value: s.Value})
				continue
			}
			dir, _ := filepath.Split(files[i])
			included := t.checkout.SettingPath(dir, s.Value)
			if !slices.Contains(files, included) {
				files = append(files, included)
				t.included = append(t.included, included)
			}
		}
	}
	return all, nil
}

func isInclude(key string) bool {
	return key == "include.path" || strings.HasPrefix(key, "includeif.") && strings.HasSuffix(key, ".path")
}

// onlyGitExpands reports whether a path starts with git's "%(prefix)" or with "~user".
func onlyGitExpands(file string) bool {
	return strings.HasPrefix(file, "%(") || strings.HasPrefix(file, "~") && !strings.HasPrefix(file, "~/")
}

// followHooksPath adds the hooks of a folder, and reports whether the rules cover it anyway, as they do .githooks.
func (t *Tree) followHooksPath(d gitDir, value string) (isCovered bool, err error) {
	folder := realPath(t.checkout.SettingPath(t.abs(d.home), value))
	switch {
	case folder == filepath.Join(d.common, "hooks"), value == "/dev/null":
		return true, nil
	case t.markHooksAt(folder):
		dir, _ := Within(t.checkout.Root, folder)
		return slices.ContainsFunc(surface.Match(path.Join(dir, "pre-commit")), func(r surface.Rule) bool { return r.ID == "git-hooks" }), nil
	}
	return false, t.readHooks(folder, d.shown+"/core.hooksPath")
}
