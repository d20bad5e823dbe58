package code

import "strings"

// markdown reads an agent's instructions for @path imports and !`command` lines. Other code in them is only shown.
func (r *Reader) markdown(src string) {
	if !strings.Contains(src, "@") && !strings.Contains(src, "!`") && !strings.Contains(src, "```!") {
		return
	}
	fence, runs, number := "", false, 0
	var block []string
	runBlock := func(end int) {
		r.hereDocument(Shell, literal(strings.Join(block, "")), r.firstLine+end-1-len(block))
		block = nil
	}
	for line := range strings.Lines(src) {
		number++
		r.at(number)
		trimmed := strings.TrimSpace(line)
		switch {
		case fence != "" && strings.HasPrefix(trimmed, fence):
			fence = ""
			runBlock(number)
		case fence != "" && runs:
			block = append(block, line)
		case fence == "" && opensFence(trimmed):
			info := strings.TrimLeft(trimmed, trimmed[:1])
			fence, runs = trimmed[:len(trimmed)-len(info)], info == "!"
		default:
			r.markdownLine(trimmed, fence != "")
		}
	}
	runBlock(number + 1)
}

func (r *Reader) markdownLine(line string, fenced bool) {
	if !strings.Contains(line, "@") && !strings.Contains(line, "!`") {
		return
	}
	spans := strings.Split(line, "`")
	for i, span := range spans {
		if i%2 == 1 && i < len(spans)-1 {
			if strings.HasSuffix(spans[i-1], "!") {
				r.Inline(Shell, span)
			}
			continue
		}
		for word := range strings.FieldsSeq(span) {
			name, ok := strings.CutPrefix(strings.TrimLeft(word, "([*_"), "@")
			name, _, _ = strings.Cut(strings.TrimRight(name, ".,;:!?)]*_"), "#")
			// Source code that is quoted to an agent is read as an example, not obeyed.
			if ok && !fenced && name != "" && !isScript(name) && !strings.Contains(name, "*") {
				r.add(File, Markdown, literal(name).from(here))
				r.add(File, Markdown, literal(name))
			}
		}
	}
}

func opensFence(line string) bool {
	isFence := strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
	return isFence && !strings.Contains(strings.TrimLeft(line, "`"), "`")
}
