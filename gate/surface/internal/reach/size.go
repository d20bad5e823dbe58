package reach

// Size implements tree.Sized. Variables can make the paths far longer than the file, so each is measured.
func (r reading) Size() int {
	// The sizes are rough ones of a reference with its origin, of a name in a list, and of a step's other results.
	const referenceSize, nameSize, stepSize = 300, 16, 4
	size := referenceSize + stepSize*r.steps + r.variables.Size()
	for i := range r.references {
		ref := &r.references[i]
		size += referenceSize + ref.TextSize() + len(ref.origin.Key) + len(ref.stem)
		for _, name := range ref.names {
			size += nameSize + len(name)
		}
	}
	return size
}
