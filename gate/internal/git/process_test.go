package git

import (
	"context"
	"errors"
	"testing"
)

func TestAStreamEndsWithItsContextThoughGitsChildLivesOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// The child writes until the test ends. Killing git leaves it running, as with a wrapper script or a launcher.
	child := "alias.child=!while test -d \"$FOLDER\"; do echo hi; sleep 1; done"
	r := emptyRepo(t)
	c := call{args: []string{"-c", child, "child"}, env: append(r.env, "FOLDER="+t.TempDir()), take: func([]byte) { cancel() }}
	if _, _, err := c.run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
