package surface

import "context"

// CompareWithoutShortcuts is Compare with every reference looked up in every version of each file.
func CompareWithoutShortcuts(ctx context.Context, store Store, c Comparison) (map[string][]Finding, error) {
	t := treeOf(store, c)
	t.TakesNoShortcuts = true
	return findAll(ctx, t, c)
}
