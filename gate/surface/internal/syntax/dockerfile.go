package syntax

import "strings"

// parseDockerfile returns a list of one-key maps, since the order of instructions matters.
// A here-document follows its instruction's text after a newline.
func parseDockerfile(src string) (*Node, error) {
	root := &Node{Kind: List}
	add := func(name, value string, line int) {
		root.Add("", &Node{Kind: Map, Line: line}).Add(name, text(value, line))
	}
	lines := strings.Split(strings.ReplaceAll(src, "\r\n", "\n"), "\n")
	escape, i := `\`, 0
	for live := true; i < len(lines); i++ {
		comment, ok := strings.CutPrefix(strings.TrimSpace(lines[i]), "#")
		name, value := cutAny(comment, "=")
		if !ok {
			break
		}
		switch name = strings.ToLower(name); {
		case name != "escape" && name != "syntax":
			// After a plain comment, Docker takes a directive for another comment.
			live = live && name == "check" && value != ""
		case !live:
			add(name, "# "+value, i+1)
		case name == "syntax":
			add(name, value, i+1)
		case value == "`":
			escape = value
			add(name, value, i+1)
		}
	}
	for ; i < len(lines); i++ {
		var instruction strings.Builder
		first := i + 1
		for more := true; more && i < len(lines); i++ {
			line := strings.TrimRight(lines[i], " \t")
			if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] == '#' {
				if instruction.Len() == 0 {
					first = i + 2
				}
				continue
			}
			if more = !strings.HasSuffix(line, escape+escape); more {
				line, more = strings.CutSuffix(line, escape)
			}
			instruction.WriteString(line)
		}
		name, value := cutAny(strings.TrimSpace(instruction.String()), " \t")
		name = strings.ToUpper(name)
		if !strings.ContainsAny(value, `"'`) {
			value = strings.Join(strings.Fields(value), " ")
		}
		start := i
		if name == "RUN" || name == "COPY" || name == "ADD" || name == "ONBUILD" {
			i = skipHeredocs(lines, i, value)
		}
		if name != "" {
			add(name, strings.Join(append([]string{value}, lines[start:i]...), "\n"), first)
		}
		i--
	}
	return root, nil
}

// skipHeredocs returns the index of the line after the here-documents that an instruction opens.
func skipHeredocs(lines []string, i int, instruction string) int {
	// A blank may follow the operator, except in arithmetic, where it is a shift.
	if !strings.Contains(instruction, "((") {
		instruction = strings.ReplaceAll(strings.ReplaceAll(instruction, "<< ", "<<"), "<<- ", "<<-")
	}
	for word := range strings.FieldsSeq(instruction) {
		opener, ok := strings.CutPrefix(strings.TrimLeft(word, "0123456789"), "<<")
		name := strings.Trim(opener, `-"'`)
		for done := !ok || name == "" || name[0] == '<'; !done && i < len(lines); i++ {
			done = lines[i] == name || opener[0] == '-' && strings.TrimLeft(lines[i], "\t") == name
		}
	}
	return i
}
