package guard

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The markers of the apply_patch format.
const (
	beginPatch = "*** Begin Patch"
	endPatch   = "*** End Patch"
	addFile    = "*** Add File: "
	deleteFile = "*** Delete File: "
	updateFile = "*** Update File: "
	moveTo     = "*** Move to: "
	endOfFile  = "*** End of File"
)

// maxComparisons bounds the search for a file's hunks. Past it the edit counts as inexact.
const maxComparisons = 50_000_000

func readPatch(input object) ([]edit, error) {
	text, err := field[string](input, "command", "input", "patch", "patchText")
	if err != nil {
		return nil, err
	}
	return parsePatch(text)
}

// parsePatch refuses whatever it doesn't know, since a line that it passed over could name another file.
func parsePatch(text string) (edits []edit, err error) {
	lines := strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n"), "\n")
	isHereDocument := len(lines) > 2 && strings.HasPrefix(lines[0], "<<") && lines[len(lines)-1] == "EOF"
	if isHereDocument {
		lines = lines[1 : len(lines)-1]
	}
	if len(lines) < 3 || strings.TrimSpace(lines[0]) != beginPatch || strings.TrimSpace(lines[len(lines)-1]) != endPatch {
		return nil, fmt.Errorf("the patch must hold a change between %q and %q", beginPatch, endPatch)
	}
	for lines = lines[1 : len(lines)-1]; len(lines) > 0; {
		end := 1 + slices.IndexFunc(lines[1:], isFileHeader)
		if end == 0 {
			end = len(lines)
		}
		e, err := parseFile(strings.TrimRight(lines[0], " \t\r"), lines[1:end])
		if err != nil {
			return nil, fmt.Errorf("file %d of the patch: %w", len(edits)+1, err)
		}
		edits, lines = append(edits, e), lines[end:]
	}
	return edits, nil
}

// isFileHeader also takes an indented header, which parseFile then refuses: tools differ on whether it is context.
func isFileHeader(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, addFile) || strings.HasPrefix(line, deleteFile) || strings.HasPrefix(line, updateFile)
}

func parseFile(header string, body []string) (e edit, err error) {
	switch {
	case strings.HasPrefix(header, addFile):
		var content strings.Builder
		for _, line := range body {
			added, ok := strings.CutPrefix(line, "+")
			if !ok {
				return e, errors.New(`each line of a new file must start with "+"`)
			}
			content.WriteString(added + "\n")
		}
		e = writing(content.String())
		e.path = header[len(addFile):]
	case strings.HasPrefix(header, deleteFile) && len(body) == 0:
		e.path = header[len(deleteFile):]
	case strings.HasPrefix(header, updateFile):
		e.path = header[len(updateFile):]
		if len(body) > 0 && strings.HasPrefix(body[0], moveTo) {
			e.from, e.path = e.path, body[0][len(moveTo):]
			body = body[1:]
		}
		var list hunks
		if list, err = parseHunks(body); err != nil {
			return e, err
		}
		e.apply = list.apply
	default:
		return e, errors.New("it must start with an Add, Update or Delete header at the start of a line")
	}
	if e.path == "" || e.path != strings.TrimSpace(e.path) || e.from != strings.TrimSpace(e.from) {
		return e, errors.New("its path is empty or has space around it")
	}
	return e, nil
}

type hunk struct {
	// anchor is a line that comes before the hunk, or "".
	anchor   string
	old, new []string
	atEnd    bool
}

type hunks []hunk

func parseHunks(body []string) (list hunks, err error) {
	for _, line := range body {
		if anchor, ok := strings.CutPrefix(line+" ", "@@ "); ok {
			list = append(list, hunk{anchor: strings.TrimSuffix(anchor, " ")})
			continue
		}
		if len(list) == 0 || list[len(list)-1].atEnd {
			if line == "" {
				continue
			}
			list = append(list, hunk{})
		}
		h := &list[len(list)-1]
		signEnd := min(len(line), 1) // an empty line is context
		sign, text := line[:signEnd], line[signEnd:]
		switch {
		case line == endOfFile:
			h.atEnd = true
		case sign == "+":
			h.new = append(h.new, text)
		case sign == "-":
			h.old = append(h.old, text)
		case sign == "", sign == " " && !strings.HasPrefix(strings.TrimSpace(text), moveTo):
			h.old, h.new = append(h.old, text), append(h.new, text)
		default:
			return nil, errors.New(`each line of a hunk must start with " ", "+" or "-"`)
		}
	}
	return list, nil
}

// apply takes the first exact match of each hunk. The agent's tool goes on to looser matches, which aren't guessed at.
func (list hunks) apply(content string) (string, bool) {
	var rest, done, appended []string
	if content != "" {
		rest = strings.Split(strings.TrimSuffix(content, "\n"), "\n")
	}
	budget := maxComparisons
	for _, h := range list {
		if h.anchor != "" {
			at := slices.Index(rest, h.anchor)
			if at < 0 {
				return "", false
			}
			done, rest = append(done, rest[:at+1]...), rest[at+1:]
		}
		if len(h.old) == 0 {
			appended = append(appended, h.new...)
			continue
		}
		at := h.find(rest, &budget)
		if at < 0 {
			return "", false
		}
		done = append(done, rest[:at]...)
		done = append(done, h.new...)
		rest = rest[at+len(h.old):]
	}
	return strings.Join(slices.Concat(done, rest, appended, []string{""}), "\n"), true
}

func (h hunk) find(lines []string, budget *int) int {
	last := len(lines) - len(h.old)
	for at := 0; at <= last && *budget > 0; at++ {
		*budget--
		if lines[at] != h.old[0] || h.atEnd && at != last {
			continue
		}
		*budget -= len(h.old)
		if slices.Equal(lines[at:at+len(h.old)], h.old) {
			return at
		}
	}
	return -1
}
