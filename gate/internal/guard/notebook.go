package guard

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// cellEdit is a call of NotebookEdit.
type cellEdit struct{ id, source, kind, mode string }

func readNotebookEdit(input object) ([]edit, error) {
	id, idErr := optional[string](input, "cell_id")
	kind, kindErr := optional[string](input, "cell_type")
	mode, modeErr := optional[string](input, "edit_mode")
	source, sourceErr := field[string](input, "new_source")
	if mode == "delete" { // it needs no source
		sourceErr = nil
	}
	c := cellEdit{id: id, source: source, kind: kind, mode: mode}
	return editOf(input, edit{apply: c.apply}, errors.Join(idErr, kindErr, modeErr, sourceErr))
}

// position returns the index of the cell that the edit names, or -1.
func (c cellEdit) position(cells []object) int {
	at := slices.IndexFunc(cells, func(cell object) bool { return c.id != "" && cell.is("id", c.id) })
	for i := 0; i < len(cells) && at < 0; i++ {
		if c.id == "cell-"+strconv.Itoa(i) { // the name of a cell that has no id
			at = i
		}
	}
	return at
}

func (c cellEdit) apply(content string) (string, bool) {
	var notebook object
	if json.Unmarshal([]byte(content), &notebook) != nil {
		return "", false
	}
	cells, err := field[[]object](notebook, "cells")
	if err != nil {
		return "", false
	}
	at := c.position(cells)
	isFound := at >= 0 && cells[at] != nil
	insertsAtTop := c.mode == "insert" && c.id == ""
	if !isFound && !insertsAtTop {
		return "", false
	}
	switch c.mode {
	case "insert":
		cell := object{"cell_type": encode(cmp.Or(c.kind, "code")), "metadata": encode(object{}), "source": encode(c.source)}
		cells = slices.Insert(cells, at+1, cell)
	case "delete":
		cells = slices.Delete(cells, at, at+1)
	case "replace", "":
		cells[at]["source"] = encode(c.source)
		if c.kind != "" {
			cells[at]["cell_type"] = encode(c.kind)
		}
	default:
		return "", false
	}
	notebook["cells"] = encode(cells)
	return string(encode(notebook)), true
}

func encode[T string | object | []object](value T) json.RawMessage {
	encoded, _ := json.Marshal(value) // it holds only strings and JSON that was just parsed
	return encoded
}
