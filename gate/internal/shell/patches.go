package shell

import (
	"cmp"
	"os"
	"strings"
)

func patch(r *reader, in invocation) {
	o := optionsOf(in.args, "-p -i -d -o --strip --input --directory --output")
	if o.has("--dry-run") {
		return
	}
	diff := in.input
	if file := o.last("-i", "--input"); file != "" {
		diff = r.content(r.abs(file))
	}
	if len(o.operands) > 0 {
		r.overwrite(o.operands[0])
		return
	}
	r.applyDiff(diff, o.last("-p", "--strip") != "0", cmp.Or(o.last("-d", "--directory"), "."))
}

// applyDiff writes the files that a unified diff names.
func (r *reader) applyDiff(diff string, hasPrefixes bool, folder string) {
	previous := ""
	for line := range strings.Lines(diff) {
		old, isOld := strings.CutPrefix(previous, "--- ")
		now, isNew := strings.CutPrefix(line, "+++ ")
		previous = line
		if !isOld || !isNew {
			continue
		}
		for _, header := range []string{old, now} {
			if name := nameIn(header, hasPrefixes); name != "" {
				r.overwrite(folder + "/" + name)
			}
		}
	}
}

func nameIn(header string, hasPrefix bool) string {
	name, _, _ := strings.Cut(strings.TrimRight(header, "\r\n"), "\t")
	_, rest, hasFolder := strings.Cut(name, "/")
	switch {
	case name == os.DevNull:
		return ""
	case hasPrefix && hasFolder:
		return rest
	}
	return name
}

func applyPatch(r *reader, in invocation) {
	if text := cmp.Or(strings.Join(in.args, " "), in.input); isKnown(r.dir) && text != unknown {
		r.Patches = append(r.Patches, Patch{r.dir, text})
	}
}
