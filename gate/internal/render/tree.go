package render

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
)

// branch returns what starts an item of a tree, and what continues below it.
func branch(last bool) (start, below string) {
	if last {
		return "└── ", "    "
	}
	return "├── ", "│   "
}

// leaf is a file in a tree, with what is said about it.
type leaf struct{ path, note string }

// tree draws sorted paths. A folder with one file shares its line, and folders stop nesting before the page ends.
func (p *page) tree(leaves []leaf, indent string) {
	const maxIndent = 80
	for len(leaves) > 0 {
		n := 1
		if slash := strings.IndexByte(leaves[0].path, '/'); slash >= 0 && len(indent) < maxIndent {
			folder := leaves[0].path[:slash+1]
			for n < len(leaves) && strings.HasPrefix(leaves[n].path, folder) {
				n++
			}
		}
		group := leaves[:n]
		leaves = leaves[n:]
		start, below := branch(len(leaves) == 0)
		if n == 1 {
			p.line(indent, start, escape.Line(group[0].path), "  ", group[0].note)
			continue
		}
		folder := commonFolder(group[0].path, group[n-1].path)
		for i := range group {
			group[i].path = group[i].path[len(folder):]
		}
		p.line(indent, start, escape.Line(folder))
		p.tree(group, indent+below)
	}
}

func commonFolder(a, b string) string {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:strings.LastIndexByte(a[:n], '/')+1]
}
