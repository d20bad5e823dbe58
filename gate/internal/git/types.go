package git

// SHA is a commit's full id.
type SHA string

// Short returns the id as people read it.
func (s SHA) Short() string { return string(s[:min(len(s), 7)]) }

// TreeID names a tree.
type TreeID string

// BlobID names a file's content.
type BlobID string

// Mode is a file mode.
type Mode uint32

// The modes that git tells apart.
const (
	Absent     Mode = 0
	Folder     Mode = 0o040000
	Regular    Mode = 0o100644
	Executable Mode = 0o100755
	Symlink    Mode = 0o120000
	Submodule  Mode = 0o160000
)

// The parts of a mode.
const (
	kindBits    Mode = 0o170000
	fileKind    Mode = 0o100000
	ownerCanRun Mode = 0o000100
)

// Version is the state of one path. The zero value is "no such file".
type Version struct {
	Mode Mode
	ID   BlobID
}

// IsFile reports whether a version is an ordinary file.
func IsFile(v Version) bool { return v.Mode&kindBits == fileKind }

// Entry is a file in a tree.
type Entry struct {
	Path string
	Version
}

// Change is what happened to one path. A rename is a deletion and an addition.
type Change struct {
	Path          string
	Before, After Version
}

// MaxBlobSize is the size past which a file's content isn't read.
const MaxBlobSize = 16 << 20

// Blob is a file's content, or the reason why there is none.
type Blob struct {
	Data       []byte
	Unreadable string
}
