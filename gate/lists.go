package gate

import "slices"

// filter returns a new list of the items to keep, which is never nil.
func filter[T any](items []T, keep func(T) bool) []T {
	return nonNil(slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) }))
}

// sortedSet sorts items in place and drops repeats. It never returns nil, which JSON would show as null.
func sortedSet[S ~string](items []S) []S {
	slices.Sort(items)
	return nonNil(slices.Compact(items))
}

func nonNil[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
