package judge

import (
	"cmp"
	"errors"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Edit is a file before and after a change.
type Edit struct {
	Before, After *Content
	// Inventory asks what After holds rather than what changed, and leaves dependencies out.
	Inventory bool
}

// verb is what happened to a file or a key.
type verb string

const (
	added     verb = "added"
	changed   verb = "changed"
	removed   verb = "removed"
	reordered verb = "reordered"
)

func (e Edit) say(what string, how verb) string {
	if e.Inventory {
		return what
	}
	return what + " " + string(how)
}

// Describe says what happened to the file as a whole.
func (e Edit) Describe() string {
	switch {
	case e.Inventory:
		return "whole file"
	case e.Before == nil:
		return "file added"
	case e.After == nil:
		return "file deleted"
	}
	return "file changed"
}

// Compare returns what counts in an edit.
func (s Subject) Compare(e Edit) []Finding {
	if e.After != nil && errors.Is(e.After.Err, ErrUnreadable) {
		return []Finding{s.whole("file " + ErrUnreadable.Error())}
	}
	found := s.compareMarks(e)
	if s.Whole() && !s.sameText(e) {
		found = append(found, s.whole(e.Describe()))
	}
	if s.Format() == syntax.None || s.keys() == nil && s.Rule.Switches == nil {
		return found
	}
	after, err := s.parse(e.After)
	if err != nil {
		return append(found, s.whole(unparsed("file", err)))
	}
	before, err := s.parse(e.Before)
	switch {
	case err != nil:
		// What the old version meant is unknown, so a rule may have gone from it.
		found = append(found, s.whole(unparsed("earlier version", err)))
	case s.rearmed(e):
		found = append(found, s.whole("encoding changed, and with it what the tool reads"))
	}
	found = append(found, s.compareSwitches(before, after)...)
	if (e.Before == nil || e.After == nil) && !s.Whole() && s.Rule.Keys == nil {
		// Listing each key of a file in which all of them count would say no more than this.
		return append(found, s.whole(e.Describe()))
	}
	return append(found, s.compareKeys(e, s.withoutIgnored(before), s.withoutIgnored(after))...)
}

func unparsed(what string, err error) string {
	if errors.Is(err, limit.ErrExceeded) {
		return what + " is too large or too deeply nested to compare"
	}
	return what + " " + err.Error()
}

func (s Subject) whole(detail string) Finding {
	return Finding{Rule: s.Rule.ID, Tier: s.Rule.Tier, Trigger: s.Rule.Trigger, Detail: detail}
}

func (s Subject) withoutIgnored(root *syntax.Node) *syntax.Node {
	if s.Rule.Ignore == "" {
		return root
	}
	return prune(root, listCursor(s.Rule.Ignore))
}

// rearmed reports whether a change of encoding decides if the file is read at all. JSON and TOML readers take
// only UTF-8, so leaving UTF-16 brings every key to life, and entering it drops an agent's or editor's restrictions.
func (s Subject) rearmed(e Edit) bool {
	if format := s.Format(); e.Before == nil || e.After == nil || format != syntax.JSON && format != syntax.TOML {
		return false
	}
	return e.Before.wide != e.After.wide && (e.Before.wide || s.Rule.Tier == rules.Critical)
}

// sameText reports whether the tool reads the same thing after the edit.
func (s Subject) sameText(e Edit) bool {
	b, a := e.Before, e.After
	if b == nil || a == nil || b.Err != nil || a.Err != nil || b.wide != a.wide || a.binary() || b.binary() {
		return false
	}
	// To a shell, to make and to the kernel's #! a carriage return or a byte-order mark is a character like any other.
	if lang := catalogue.Tools().Detect(s.Name, a.Text, s.Rule.Lang); lang == code.Shell || lang == code.Unknown || strings.HasPrefix(a.Text, "#!") {
		return false
	}
	before, after := strings.ReplaceAll(b.Text, "\r\n", "\n"), strings.ReplaceAll(a.Text, "\r\n", "\n")
	for before != after && before != "" && after != "" {
		var old, line string
		old, before, _ = strings.Cut(before, "\n")
		line, after, _ = strings.Cut(after, "\n")
		if old != line && (!s.Rule.Bumps.Matches(strings.TrimSpace(line)) || strings.ContainsAny(line, "/;`") || unversioned(old) != unversioned(line)) {
			return false
		}
	}
	return before == after
}

// markedLines calls visit for each line that has the mark.
func markedLines(mark rules.Mark, text string, visit func(number int, line string)) {
	if !strings.Contains(text, mark.Text) {
		return
	}
	number, first := 0, 0
	var parts []string
	for full := range strings.Lines(text) {
		number++
		for line := range strings.FieldsFuncSeq(full, syntax.IsLineBreak) {
			if parts == nil {
				if first = number; !strings.HasPrefix(line, mark.Text) && (mark.Leading || !strings.Contains(line, mark.Text)) {
					continue
				}
			}
			if line = strings.TrimSpace(line); line == "" {
				continue
			}
			if parts = append(parts, line); mark.Until == "" || mark.Until.Matches(line) {
				visit(first, strings.Join(parts, " "))
				parts = nil
			}
		}
	}
	if parts != nil {
		visit(first, strings.Join(parts, " "))
	}
}

func (s Subject) compareMarks(e Edit) (found []Finding) {
	for _, mark := range s.Rule.Marks {
		old, shown := map[string]int{}, 0
		if !mark.Block || strings.ReplaceAll(e.Before.text(), "\r\n", "\n") == strings.ReplaceAll(e.After.text(), "\r\n", "\n") {
			markedLines(mark, e.Before.text(), func(_ int, line string) { old[line]++ })
		}
		how := added
		if strings.Contains(e.Before.text(), mark.Text) {
			how = changed
		}
		markedLines(mark, e.After.text(), func(number int, line string) {
			if old[line]--; old[line] < 0 && shown < limit.Findings {
				shown++
				f := s.whole(e.say(mark.Name, how))
				f.Tier, f.Line = cmp.Or(mark.Tier, f.Tier), number
				found = append(found, f)
			}
		})
	}
	return found
}
