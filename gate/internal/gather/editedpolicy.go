package gather

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// IgnoredEdit says that the policy in the work tree at root has an uncommitted edit which p lacks, or returns "".
// head is empty before the first commit. Only a change of meaning counts, and what can't be looked at is no edit.
func (p Policy) IgnoredEdit(ctx context.Context, repo *git.Repo, root string, head git.SHA) string {
	for _, path := range DefaultPolicyPaths {
		file := filepath.Join(root, path)
		if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() || info.Size() > maxEditSize {
			continue
		}
		edited, err := ReadPolicyFile(file)
		isSame := func(other Policy) bool {
			if err != nil || other.Invalid != nil {
				return err != nil && other.Invalid != nil
			}
			return edited.Digest() == other.unjoined().Digest()
		}
		if isSame(p) {
			continue
		}
		if committed, err := PolicyAt(ctx, repo, head); err == nil && !isSame(committed) {
			return fmt.Sprintf("the uncommitted edit of %s is ignored; commit it, or try it with --policy %s", path, fromHere(file))
		}
	}
	return ""
}

// maxEditSize keeps a huge file, which is no policy anyway, from being read for a mere notice.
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
