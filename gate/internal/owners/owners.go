// Package owners reads CODEOWNERS as GitHub does.
package owners

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hmarr/codeowners"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
)

// Paths are the places where GitHub looks, in order.
var Paths = []string{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"}

// maxSize is the size past which GitHub ignores the file.
const maxSize = 3 << 20

// File is a parsed CODEOWNERS file. The zero value owns nothing.
type File struct {
	rules []rule
	// Problems describe what was skipped.
	Problems []string
}

type rule struct {
	pattern codeowners.Rule
	owners  []gate.Approver
}

// Parse reads line by line, since GitHub skips an invalid line and the library would reject the file.
func Parse(data []byte) File {
	text, err := textenc.Decode(data)
	if err != nil || textenc.Garbled(text) {
		return File{Problems: []string{"CODEOWNERS is ignored because of its encoding; save it as UTF-8"}}
	}
	if len(data) > maxSize {
		return File{Problems: []string{"CODEOWNERS is ignored, as on GitHub, because it is over 3 MB; shorten it"}}
	}
	var f File
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
	for i, line := range strings.Split(lines, "\n") {
		if problem := f.add(line); problem != "" {
			f.Problems = append(f.Problems, fmt.Sprintf("CODEOWNERS line %d: %s", i+1, problem))
		}
	}
	return f
}

func (f *File) add(line string) (problem string) {
	line, _, _ = strings.Cut(line, "#")
	fields := strings.Fields(strings.ReplaceAll(line, `\ `, "\x00"))
	if len(fields) == 0 {
		return ""
	}
	pattern := strings.ReplaceAll(fields[0], "\x00", " ")
	if strings.HasPrefix(pattern, "./") {
		pattern = pattern[1:]
	}
	brackets := strings.NewReplacer(`\[`, "[", `\]`, "]")
	unescaped := strings.ContainsAny(strings.NewReplacer(`\[`, "", `\]`, "").Replace(pattern), "[]")
	parsed, err := codeowners.ParseFile(strings.NewReader(plain(brackets.Replace(pattern))))
	if err != nil || len(parsed) != 1 || unescaped || strings.HasPrefix(pattern, "!") {
		return `skipped, as GitHub doesn't support the pattern; write it without "!" and "[ ]"`
	}
	r := rule{pattern: parsed[0]}
	for _, field := range fields[1:] {
		owner, err := gate.ParseApprover(strings.TrimSuffix(field, ","))
		switch {
		case err == nil && owner != gate.Codeowners:
			r.owners = append(r.owners, owner)
		case strings.Index(field, "@") > 0:
			problem = "an owner given as a mail address can't approve; write their @login"
		default:
			return "skipped, as an owner is not a @login or an @org/team; separate owners with spaces"
		}
	}
	f.rules = append(f.rules, r)
	return problem
}

// plain respells the characters that the library rejects and GitHub accepts, the same way in patterns and paths.
func plain(text string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || strings.IndexByte(`*?./_+-\()`, c) >= 0 {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "@%02x@", c)
		}
	}
	return out.String()
}

// Of returns the owners of path: those on the last line that matches it.
func (f File) Of(path string) []gate.Approver {
	path = plain(path)
	for _, r := range slices.Backward(f.rules) {
		if ok, _ := r.pattern.Match(path); ok { // Match has no failing path
			return r.owners
		}
	}
	return nil
}
