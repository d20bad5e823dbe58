package git

import (
	"fmt"
	"os"
	"testing"
)

func emptyRepo(t *testing.T) *Repo {
	t.Helper()
	r, err := newRepo(os.Environ(), false, map[string]string{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

func storedObject(t *testing.T, r *Repo, kind, content string) SHA {
	t.Helper()
	id, err := r.write(kind, []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return SHA(id)
}

// commitText writes the parents as they are given, also a malformed one.
func commitText(r *Repo, date int, message string, parents ...SHA) string {
	text := fmt.Sprintf("tree %s\n", r.EmptyTree())
	for _, parent := range parents {
		text += fmt.Sprintf("parent %s\n", parent)
	}
	return text + fmt.Sprintf("author A <a@example.com> %d +0000\ncommitter A <a@example.com> %[1]d +0000\n\n%s", date, message)
}

func datedCommit(t *testing.T, r *Repo, date int, message string, parents ...SHA) SHA {
	t.Helper()
	return storedObject(t, r, "commit", commitText(r, date, message, parents...))
}
