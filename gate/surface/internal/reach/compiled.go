package reach

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// openGoPackage reaches the files of a Go package that is run.
func (r *resolver) openGoPackage(key, dir string) {
	r.ref.Lang = code.Opaque
	r.each(path.Join(key, "*.go"), func(f *tree.File) {
		if !strings.HasSuffix(f.Key, "_test.go") {
			r.run(f, dir)
		}
	})
}
