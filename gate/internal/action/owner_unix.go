//go:build unix

package action

import (
	"os"
	"syscall"
)

// giveToOwnerOf gives a file that root made to the owner of a folder. Nobody else can give a file away.
func giveToOwnerOf(folder, name string) error {
	info, err := os.Stat(folder)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return os.Lchown(name, int(owner.Uid), int(owner.Gid))
}
