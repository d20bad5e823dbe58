package reach

import (
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// matrix holds the values of each dotted key in a job's matrix.
type matrix map[string][]string

// matrixOf returns nil for a job without a matrix, or with one that is partly computed and so may have any value.
func matrixOf(job *syntax.Node) matrix {
	table := job.Get("strategy", "matrix")
	if table == nil {
		return nil
	}
	values := matrix{}
	for value := range table.Scalars() {
		var keys []string
		for _, step := range value.Path()[len(table.Path()):] {
			keys = append(keys, step.Key)
		}
		if strings.Contains(value.Text, "${{") {
			return nil
		}
		if len(keys) > 0 && keys[0] != "exclude" {
			key := strings.TrimPrefix(strings.Join(keys, "."), "include.")
			values[key] = append(values[key], value.Text)
		}
	}
	return values
}

// usedIn returns the values of the matrix's variables that a text uses.
func (m matrix) usedIn(text string) (assignments []assignment) {
	if !strings.Contains(text, "matrix.") {
		return nil
	}
	used := slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(key string) bool { return !strings.Contains(text, "matrix."+key) })
	for _, key := range used {
		name := code.MatrixVariable(key)
		for _, value := range m[key] {
			assignments = append(assignments, assignment{name: name, value: value, keepsOthers: true})
		}
		// The values of several keys aren't combined in every way.
		if len(used) > 1 || len(m[key]) > limit.Reassigned {
			assignments = append(assignments, assignment{name: name, value: "${_}", keepsOthers: true})
		}
	}
	return assignments
}
