package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
)

// orgRow is a repository's line in a table. Its first cell is painted with the style.
type orgRow struct {
	style style
	cells []string
}

// orgTable aligns rows under a heading, and escapes them. A row stays on one line, so that it can be searched for.
func (p *page) orgTable(heading []string, rows []orgRow) {
	rows = append([]orgRow{{bold, heading}}, rows...)
	widths := make([]int, len(heading))
	for _, row := range rows {
		for i, cell := range row.cells {
			widths[i] = max(widths[i], visibleWidth(escape.Line(cell)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row.cells {
			text := escape.Line(cell)
			padding := strings.Repeat(" ", widths[i]-visibleWidth(text)+2)
			if i == 0 {
				text = p.paint(row.style, text)
			}
			line.WriteString(text + padding)
		}
		p.line(strings.TrimRight(line.String(), " "))
	}
}

// repositoryCount writes a count of repositories, unless it is 0, and what follows from it.
func (p *page) repositoryCount(count int, kind, advice string) {
	if count == 0 {
		return
	}
	label := fmt.Sprintf("%5d %-15s", count, kind)
	p.wrapped(label, strings.Repeat(" ", len(label)), escape.Line(advice))
}

// failedRows lists the repositories that failed in a table with so many columns: the name second, and the error last.
func failedRows(failed []org.Failure, columns int) (rows []orgRow) {
	for _, f := range failed {
		cells := make([]string, columns)
		cells[0], cells[1], cells[columns-1] = "failed", f.Repository, f.Error
		rows = append(rows, orgRow{red, cells})
	}
	return rows
}
