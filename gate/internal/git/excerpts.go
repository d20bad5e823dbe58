package git

import (
	"context"
	"strings"
)

// excerptContext is how many unchanged lines an excerpt has on each side of a hunk.
const excerptContext = 2

// Excerpt is a file's changed lines and those around them, for a person who asks to see them.
type Excerpt struct {
	Lines []DiffLine
	// IsBinary and IsTooLarge say why there are none.
	IsBinary, IsTooLarge bool
}

// DiffLine is a line of a diff. A deleted one has no Line, and an added one no BaseLine.
type DiffLine struct {
	BaseLine, Line int
	Text           string
}

// Excerpts returns an excerpt of each change.
func (r *Repo) Excerpts(ctx context.Context, changes []Change) ([]Excerpt, error) {
	work, err := r.patchWorkOf(ctx, changes)
	if err != nil {
		return nil, err
	}
	patches, err := r.patches(ctx, work, excerptContext)
	if err != nil {
		return nil, err
	}
	excerpts := make([]Excerpt, len(changes))
	for i, patch := range patches {
		excerpts[i] = Excerpt{Lines: linesIn(patch), IsBinary: strings.Contains(patch, "\nBinary files "), IsTooLarge: work.isTooLarge[i]}
	}
	return excerpts, nil
}

func linesIn(patch string) (lines []DiffLine) {
	hunks := hunksIn(patch)
	var baseLine, headLine, started int
	for line := range strings.Lines(patch) {
		sign, text := line[0], strings.TrimSuffix(line[1:], "\n")
		switch {
		case sign == '@' && started < len(hunks):
			baseLine, headLine = hunks[started].BaseLine, hunks[started].Line
			started++
		case started == 0: // the file's header
		case sign == '-':
			lines = append(lines, DiffLine{BaseLine: baseLine, Text: text})
			baseLine++
		case sign == '+':
			lines = append(lines, DiffLine{Line: headLine, Text: text})
			headLine++
		case sign == ' ':
			lines = append(lines, DiffLine{BaseLine: baseLine, Line: headLine, Text: text})
			baseLine++
			headLine++
		}
	}
	return lines
}
