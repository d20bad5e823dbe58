package surface

import "context"

// Mode is a git file mode.
type Mode uint32

// The modes that a tree's leaves can have.
const (
	Absent     Mode = 0
	Regular    Mode = 0o100644
	Executable Mode = 0o100755
	Symlink    Mode = 0o120000
	Submodule  Mode = 0o160000
	// Folder stands for files that aren't listed, such as installed packages. A reference into it ends there, with a finding.
	Folder Mode = 0o040000
)

// BlobID names content in a Store. Equal ids mean equal content; nothing else may be read into one.
type BlobID string

// Version is the state of one path. The zero value is "no such file".
type Version struct {
	Mode Mode
	ID   BlobID
}

// Entry is a file in a tree. Paths are relative to the root, use "/" and may hold any byte but NUL.
type Entry struct {
	Path string
	Version
}

// Change is what happened to one path. A rename is a deletion and an addition.
type Change struct {
	Path          string
	Before, After Version
}

// MaxBlobSize is the size past which a Store doesn't return a file's content.
const MaxBlobSize = 16 << 20

// Blob is a file's content, or the reason why there is none.
type Blob struct {
	Data []byte
	// Unreadable is empty, or says why Data is missing: too large, or absent from the repository.
	Unreadable string
}

// Store reads file content. A call may cost a network round trip, so callers ask for all that they need at once.
type Store interface {
	// Read calls visit once for each distinct id, in any order and from one goroutine. visit may keep the data.
	Read(ctx context.Context, ids []BlobID, visit func(BlobID, Blob)) error
}
