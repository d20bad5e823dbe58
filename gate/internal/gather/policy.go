package gather

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// DefaultPolicyPaths are where a repository keeps its policy. Having neither file means the defaults.
var DefaultPolicyPaths = []string{".github/provenance-gate.yml", ".github/provenance-gate.yaml"}

// Policy is the policy in force, and where it came from.
type Policy struct {
	gate.Policy
	// Paths are the places in the repository that hold, or could hold, the policy.
	Paths []string
	// Invalid is set when the file can't be used. The embedded policy is then the default.
	Invalid error
	// IsNamed is set when it comes from a file on disk, and not from a commit.
	IsNamed bool
	// required is set when the user named the file, so that its absence is an error.
	required bool
	// unseen is the file, if a partial clone lacks it. The embedded policy is then the default.
	unseen string
	// own is what the file itself says, before it is joined with a central policy.
	own gate.Policy
	// standIn says why the defaults stand in for the central policy, if they do.
	standIn string
}

// ReadPolicy reads the policy in a tree. path is empty for the default places.
func ReadPolicy(ctx context.Context, repo *git.Repo, tree git.TreeID, path string) (Policy, error) {
	p := Policy{Paths: DefaultPolicyPaths}
	if path != "" && !slices.Contains(DefaultPolicyPaths, path) {
		p.Paths, p.required = []string{path}, true
	}
	versions, err := repo.Lookup(ctx, tree, p.Paths...)
	if err != nil {
		return Policy{}, err
	}
	for i, v := range versions {
		if git.IsFile(v) && repo.Lacks(ctx, v.ID) {
			versions[i], p.unseen = git.Version{}, p.Paths[i]
		}
	}
	return p.read(ctx, repo, versions)
}

// PolicyAt reads a commit's policy from the default places. Without a commit that is the default policy.
func PolicyAt(ctx context.Context, repo *git.Repo, commit git.SHA) (Policy, error) {
	if commit == "" {
		return ReadPolicy(ctx, repo, repo.EmptyTree(), "")
	}
	tree, err := repo.TreeOf(ctx, commit)
	if err != nil {
		return Policy{}, err
	}
	return ReadPolicy(ctx, repo, tree, "")
}

// ReadPolicyFile reads a policy on disk that stands in for the repository's.
func ReadPolicyFile(file string) (Policy, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return Policy{}, fmt.Errorf("%w; give --policy a readable file", err)
	}
	policy, err := gate.ParsePolicy(data)
	if err != nil {
		return Policy{}, fmt.Errorf("%s: %w", file, err)
	}
	return Policy{Policy: policy, own: policy, Paths: DefaultPolicyPaths, IsNamed: true}, nil
}

// read returns p with the content of versions, which stand at p.Paths.
func (p Policy) read(ctx context.Context, store store, versions []git.Version) (Policy, error) {
	p.Policy, p.own, p.Invalid = gate.DefaultPolicy(), gate.Policy{}, nil
	present := func(v git.Version) bool { return v.Mode != git.Absent }
	i := slices.IndexFunc(versions, present)
	switch {
	case i < 0 && p.required:
		p.Invalid = fmt.Errorf(`%s doesn't exist; add it, or correct the "policy" input`, p.Paths[0])
	case i < 0:
	case slices.ContainsFunc(versions[i+1:], present):
		p.Invalid = fmt.Errorf("both %s and %s exist; delete one", p.Paths[0], p.Paths[1])
	case !git.IsFile(versions[i]):
		p.Invalid = fmt.Errorf("%s is a folder, or is or lies behind a link or a submodule; make it an ordinary file", p.Paths[i])
	default:
		err := store.Read(ctx, []git.BlobID{versions[i].ID}, func(_ git.BlobID, blob git.Blob) {
			if parsed, err := parsePolicy(blob); err != nil {
				p.Invalid = fmt.Errorf("%s: %w", p.Paths[i], err)
			} else {
				p.Policy, p.own = parsed, parsed
			}
		})
		return p, err
	}
	return p, nil
}

func parsePolicy(blob git.Blob) (gate.Policy, error) {
	if blob.Unreadable != "" {
		return gate.Policy{}, errors.New("the file is " + blob.Unreadable + "; shorten it")
	}
	return gate.ParsePolicy(blob.Data)
}

// ErrInvalidPolicy means that the policy in force can't be used, whatever the change.
var ErrInvalidPolicy = errors.New("the policy is invalid")

// Usable fails when the policy is invalid.
func (p Policy) Usable() error {
	if errors.As(p.Invalid, &CentralError{}) {
		return p.Invalid
	}
	if p.Invalid != nil {
		return fmt.Errorf("%w: %w. Repair it in a pull request that changes nothing else", ErrInvalidPolicy, p.Invalid)
	}
	return nil
}

// Unseen says that a partial clone lacks the policy, or returns "".
func (p Policy) Unseen() string {
	if p.unseen == "" {
		return ""
	}
	return fmt.Sprintf(`this partial clone lacks %s, so the default policy applies; "git sparse-checkout add %s" fetches it`, p.unseen, path.Dir(p.unseen))
}

// Warnings say that the policy wasn't seen, and name the globs that miss what their writer meant.
func (p Policy) Warnings() (warnings []string) {
	const most = 10
	if p.unseen != "" {
		warnings = append(warnings, p.Unseen())
	}
	if p.standIn != "" {
		warnings = append(warnings, p.standIn)
	}
	for _, g := range p.ForeignGlobs[:min(len(p.ForeignGlobs), most)] {
		warnings = append(warnings, fmt.Sprintf("the policy's glob %q on line %d misses what it means: %s", g.Glob, g.Line, g.Advice))
	}
	if more := len(p.ForeignGlobs) - most; more > 0 {
		warnings = append(warnings, fmt.Sprintf(`the policy has %d more like these; "provenance-gate doctor" lists them`, more))
	}
	return warnings
}

// PathRules returns the policy's sensitive paths, and its own file, as rules.
func (p Policy) PathRules() []surface.PathRule { return pathRulesOf(p.Policy.Paths) }

func pathRulesOf(entries []gate.SensitivePath) (rules []surface.PathRule) {
	for _, entry := range entries {
		detail := cmp.Or(entry.Reason, "matches "+entry.Glob)
		for _, pattern := range glob.Patterns(entry.Glob) {
			rules = append(rules, surface.PathRule{Rule: surface.RulePolicyPath, Glob: pattern, Tier: entry.Tier, Detail: detail})
		}
	}
	return rules
}

// checkChange fails when a change would leave the policy invalid, or does more than repair an invalid one.
// after holds what stands at p.Paths once the change is merged.
func (p Policy) checkChange(ctx context.Context, store store, changes []git.Change, after []git.Version) error {
	isPolicy := func(c git.Change) bool { return slices.Contains(p.Paths, c.Path) }
	touched := slices.ContainsFunc(changes, isPolicy)
	if !touched || slices.ContainsFunc(changes, func(c git.Change) bool { return !isPolicy(c) }) {
		if err := p.Usable(); err != nil {
			return err
		}
	}
	if !touched && !slices.ContainsFunc(after, func(v git.Version) bool { return v.Mode != git.Absent && !git.IsFile(v) }) {
		return nil
	}
	next, err := p.read(ctx, store, after)
	if err != nil {
		return err
	}
	if next.Invalid != nil {
		return fmt.Errorf("this change would leave the policy invalid: %w", next.Invalid)
	}
	if err := p.checkRepairOfExtends(next); err != nil {
		return err
	}
	return p.checkNewGlobs(ctx, store, changes, next.ForeignGlobs)
}

// checkNewGlobs fails when a change adds a glob in another tool's dialect. It may keep those that were there.
func (p Policy) checkNewGlobs(ctx context.Context, store store, changes []git.Change, foreign []gate.ForeignGlob) error {
	added := globsBeyond(foreign, p.ForeignGlobs)
	if len(added) == 0 {
		return nil
	}
	// The file that is edited may not be the one in force: it may be another branch's, or invalid.
	var edited []git.BlobID
	for _, c := range changes {
		if slices.Contains(p.Paths, c.Path) && git.IsFile(c.Before) {
			edited = append(edited, c.Before.ID)
		}
	}
	err := store.Read(ctx, edited, func(_ git.BlobID, blob git.Blob) {
		if before, err := parsePolicy(blob); err == nil {
			added = globsBeyond(added, before.ForeignGlobs)
		} else {
			added = slices.DeleteFunc(added, func(g gate.ForeignGlob) bool { return bytes.Contains(blob.Data, []byte(g.Glob)) })
		}
	})
	if err != nil || len(added) == 0 {
		return err
	}
	return fmt.Errorf("this change adds a glob to the policy that misses what it means: line %d: glob %q: %s", added[0].Line, added[0].Glob, added[0].Advice)
}

// globsBeyond returns the globs that aren't among the old ones of their section.
func globsBeyond(globs, old []gate.ForeignGlob) []gate.ForeignGlob {
	known := map[[2]string]bool{}
	for _, g := range old {
		known[[2]string{g.Section, g.Glob}] = true
	}
	return slices.DeleteFunc(slices.Clone(globs), func(g gate.ForeignGlob) bool { return known[[2]string{g.Section, g.Glob}] })
}

// afterMerge returns what stands at p.Paths once a fork is merged. On a conflict that is the head's version.
func (p Policy) afterMerge(ctx context.Context, repo *git.Repo, fork Fork, merged mergedEdits) ([]git.Version, error) {
	base, baseErr := repo.Lookup(ctx, fork.BaseTree, p.Paths...)
	tip, tipErr := repo.Lookup(ctx, fork.Tip.Tree, p.Paths...)
	after, headErr := repo.Lookup(ctx, fork.Head.Tree, p.Paths...)
	if err := cmp.Or(baseErr, tipErr, headErr); err != nil {
		return nil, err
	}
	for i, path := range p.Paths {
		if after[i] == base[i] {
			after[i] = tip[i]
		}
		after[i].ID = cmp.Or(merged.inTip[path], after[i].ID)
	}
	return after, nil
}

// ReadOwners reads the CODEOWNERS file that GitHub would use in a tree.
func ReadOwners(ctx context.Context, repo *git.Repo, tree git.TreeID) (owners.File, error) {
	versions, err := repo.Lookup(ctx, tree, owners.Paths...)
	if err != nil {
		return owners.File{}, err
	}
	i := slices.IndexFunc(versions, git.IsFile)
	if i < 0 {
		return owners.File{}, nil
	}
	blob, err := repo.Blob(ctx, versions[i].ID)
	if blob.Unreadable != "" {
		return owners.File{Problems: []string{"CODEOWNERS is ignored, as it is " + blob.Unreadable}}, err
	}
	return owners.Parse(blob.Data), err
}
