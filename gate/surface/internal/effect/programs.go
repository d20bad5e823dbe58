package effect

import (
	"path"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// programs are those that the repository's JavaScript packages have or depend on, so that npx only starts them.
type programs func() map[string]bool

// programsIn reads the manifests when a command first asks. Those past the limit on work count as having no programs.
func programsIn(t *tree.Tree) programs {
	return sync.OnceValue(func() map[string]bool {
		found := map[string]bool{}
		budget := limit.NewBudget(limit.Work)
		for _, f := range t.All {
			content := t.Blobs.Of(f.Head)
			if f.Name() != "package.json" || content == nil || budget.Left() < 0 {
				continue
			}
			budget.Spend(content.Cost())
			if manifest, err := content.Parse(syntax.JSON); err == nil {
				addPrograms(found, manifest)
			}
		}
		return found
	})
}

func (p programs) has(program string) bool {
	return p()[program] || p()[catalogue.PackageOfProgram[program]]
}

// addPrograms adds the names that a manifest's programs are likely to have: acme for acme, acme-cli, @acme/test and @any/acme.
func addPrograms(programs map[string]bool, manifest *syntax.Node) {
	for _, table := range []string{"dependencies", "devDependencies", "optionalDependencies", "bin"} {
		for entry := range manifest.Get(table).Scalars() {
			name := fold.Lower(entry.Key)
			scope := strings.TrimPrefix(path.Dir(name), "@")
			for _, program := range []string{name, path.Base(name), scope, strings.TrimSuffix(scope, "s"), strings.TrimSuffix(name, "-cli")} {
				programs[program] = program != ""
			}
		}
	}
}
