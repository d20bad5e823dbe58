package gather

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// IgnoredEdit says that the policy in the work tree at root has an uncommitted edit which p lacks, or returns "".
// head is empty before the first commit. Only a change of meaning counts. An edit that can't be read is not reported.
func (p Policy) IgnoredEdit(ctx context.Context, repo *git.Repo, root string, head git.SHA) string {
	for _, edited := range p.differingIn(root) {
		committed, err := PolicyAt(ctx, repo, head)
		if err == nil && !edited.means(committed) {
			file := fromHere(filepath.Join(root, edited.path))
			return fmt.Sprintf("the uncommitted edit of %s is ignored; commit it, or try it with --policy %s", edited.path, file)
		}
	}
	return ""
}

// DiffersOnDisk reports whether a folder, or one above it, has another policy than p. If none has, there is no need to
// ask git for the work tree's root.
func (p Policy) DiffersOnDisk(dir string) bool {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	for err == nil && p.differingIn(dir) == nil {
		if dir == filepath.Dir(dir) {
			return false
		}
		dir = filepath.Dir(dir)
	}
	return true
}

// policyOnDisk is a policy file of a work tree.
type policyOnDisk struct {
	path    string
	policy  Policy
	isValid bool
}

func (d policyOnDisk) means(other Policy) bool {
	if !d.isValid || other.Invalid != nil {
		return !d.isValid && other.Invalid != nil
	}
	return d.policy.Digest() == other.unjoined().Digest()
}

func (p Policy) differingIn(root string) (differing []policyOnDisk) {
	for _, path := range DefaultPolicyPaths {
		file := filepath.Join(root, path)
		info, err := os.Lstat(file)
		if err != nil || !info.Mode().IsRegular() || info.Size() > maxEditSize {
			continue
		}
		policy, err := ReadPolicyFile(file)
		found := policyOnDisk{path: path, policy: policy, isValid: err == nil}
		if !found.means(p) {
			differing = append(differing, found)
		}
	}
	return differing
}

// maxEditSize keeps a huge file, which can't be a policy anyway, from being read only for a notice.
const maxEditSize = 2 << 20

// fromHere spells a file as it can be typed in the current folder.
func fromHere(file string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, file); err == nil && len(relative) < len(file) {
			return relative
		}
	}
	return file
}
