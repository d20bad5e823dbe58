package gather

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

// seenStore reads an unchanged file that a partial clone lacks as empty. An unreadable file might run any other,
// so every change would be held.
type seenStore struct {
	store
	changes []git.Change
}

func (s seenStore) Read(ctx context.Context, ids []git.BlobID, visit func(git.BlobID, git.Blob)) error {
	return s.store.Read(ctx, ids, func(id git.BlobID, blob git.Blob) {
		isOfChange := func(c git.Change) bool { return c.Before.ID == id || c.After.ID == id }
		if blob.Unreadable == git.NotInClone && !slices.ContainsFunc(s.changes, isOfChange) {
			blob = git.Blob{}
		}
		visit(id, blob)
	})
}

func (c *Change) warnOfUnseen(files []git.Entry) {
	c.Warnings = append(c.Warnings, unseenWarning(c.repo, files)...)
}

// unseenWarning says which of the files a partial clone kept from being read, if any.
func unseenWarning(repo *git.Repo, files []git.Entry) []string {
	const named = 3
	unseen := repo.Unseen(files)
	if len(unseen) == 0 {
		return nil
	}
	names := strings.Join(unseen[:min(len(unseen), named)], ", ")
	if len(unseen) > named {
		names += ", …"
	}
	return []string{fmt.Sprintf(
		`this partial clone lacks %s (%s), so scripts that only these files run aren't found; "git sparse-checkout add FOLDER" fetches them`,
		plural.Count(len(unseen), "file"), names)}
}
