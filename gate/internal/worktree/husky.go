package worktree

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// huskyHook is the SHA-256 of each hook that Husky 9.1.7 generates, and huskyFiles has those of its other files.
// Final newlines are left out.
const huskyHook = "34fe496008be71d8fdd446b2cce81e4bb0406109c130eafc583fbd9fe33244e2"

var huskyFiles = map[string]string{
	".gitignore": "684888c0ebb17f374298b65ee2807526c066094c701bcc7ebbe1c1095f494fc1",
	"h":          "d80994934f440d579303d6590fa1ce7bc0d31c650179d2089dea5191d1ab10d1",
	"husky.sh":   "21122903fca7209a13c991e5be68780636e28f1b8f0ae7ea07ed0065dfe37268",
}

// matchHusky counts Husky's generated files as unchanged. They only hand over to the hooks in .husky, which are judged.
func (t *Tree) matchHusky() {
	for p, standing := range t.Standing {
		isGenerated := standing == Ignored && strings.HasSuffix("/"+path.Dir(p), "/.husky/_")
		if !isGenerated || !git.IsFile(t.Disk[p]) || t.Base[p].Mode != git.Absent {
			continue
		}
		want, ok := huskyFiles[path.Base(p)]
		if !ok {
			want = huskyHook
		}
		data, err := ReadFile(t.abs(p))
		script := strings.TrimRight(withoutStamp(string(data), t.checkout.Root), "\n")
		if err == nil && fmt.Sprintf("%x", sha256.Sum256([]byte(script))) == want {
			t.Disk[p] = t.Keep(git.Blob{}) // following its PATH would list all of node_modules/.bin
			t.Base[p] = t.Disk[p]
		}
	}
}
