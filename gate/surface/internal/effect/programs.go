package effect

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// projectProvides reports whether a JavaScript package of the repository has or depends on a program, so that npx only starts it.
func (f *file) projectProvides(program string) bool {
	if f.programs == nil {
		f.programs = map[string]bool{}
		f.budget.Spend(len(f.tree.All) / 16)
		for _, other := range f.tree.All {
			if other.Name() != "package.json" || !other.InHead() || f.budget.Left() < 0 {
				continue
			}
			if content := f.tree.Blobs.Of(other.Head); content != nil {
				f.budget.Spend(content.Cost())
				if manifest, err := content.Parse(syntax.FormatOf(other.Name())); err == nil {
					addPrograms(f.programs, manifest)
				}
			}
		}
	}
	return f.programs[program] || f.programs[catalogue.PackageOfProgram[program]]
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
