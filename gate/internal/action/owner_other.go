//go:build !unix

package action

// giveToOwnerOf has nothing to do: only a container runs the Action as another user than the workspace's.
func giveToOwnerOf(_, _ string) error { return nil }
