// Package judge applies one rule to one file's content: what a change alters, what it disguises and what the file runs.
package judge

import (
	"bytes"
	"errors"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// ErrUnreadable is the error of content that the store couldn't give.
var ErrUnreadable = errors.New("can't be read")

// BytesPerValue is the length of text that takes as long to search as one value takes to parse.
const BytesPerValue = 32

// Content is one version of a file. A nil Content is no file.
type Content struct {
	// Text is UTF-8 without a byte-order mark, unless the file is binary.
	Text string
	// Err is ErrUnreadable, or syntax.ErrSyntax for a broken encoding.
	Err error
	// wide marks UTF-16 or UTF-32.
	wide bool
}

// NewContent decodes a file.
func NewContent(data []byte) *Content {
	text, err := textenc.Decode(data)
	if err != nil {
		return &Content{Text: string(data), Err: syntax.ErrSyntax}
	}
	return &Content{Text: string(text), wide: !bytes.HasSuffix(data, text) || len(text) == 0 && len(data) == 2}
}

func (c *Content) text() string {
	if c == nil {
		return ""
	}
	return c.Text
}

// Size returns the length of the text.
func (c *Content) Size() int { return len(c.text()) }

func (c *Content) binary() bool {
	text := c.text()
	return strings.ContainsRune(text[:min(len(text), 8000)], 0)
}

// Subject is a file as one rule sees it.
type Subject struct {
	Rule *rules.Rule
	// Name is the file's folded base name, and Project the folded directory that its relative paths start from.
	Name, Project string
	// Parsed, if set, is raised by the number of values that are parsed.
	Parsed *int
}

// Format returns the syntax that the file is read in.
func (s Subject) Format() syntax.Format { return s.Rule.FormatOf(s.Name) }

// MarksOnly reports whether nothing but marked lines counts in the file.
func (s Subject) MarksOnly() bool { return s.Rule.MarksOnly(s.Name) }

// Whole reports whether every change to the text counts.
func (s Subject) Whole() bool { return s.Rule.Whole || s.Format() == syntax.None && !s.MarksOnly() }

func (s Subject) parse(c *Content) (*syntax.Node, error) {
	if c == nil {
		return nil, nil
	}
	if c.Err != nil {
		return nil, c.Err
	}
	root, err := syntax.Parse(s.Format(), c.Text)
	if err == nil && s.Rule.Dotted {
		root, err = syntax.SplitDots(root)
	}
	if s.Parsed != nil {
		if *s.Parsed += len(c.Text) / BytesPerValue; err == nil {
			*s.Parsed += root.Count()
		} else if errors.Is(err, limit.ErrExceeded) {
			*s.Parsed += limit.Values
		}
	}
	return root, err
}

// Finding is one thing that counts in a file.
type Finding struct {
	Rule    rules.ID
	Tier    rules.Tier
	Trigger rules.Trigger
	Line    int
	Detail  string
	// Task is the name by which other files run the key that changed, if there is one.
	Task string
}

// Raise returns a finding of a rule that has no globs.
func Raise(id rules.ID, line int, detail string) Finding {
	rule := rules.Lookup(id)
	return Finding{Rule: id, Tier: rule.Tier, Trigger: rule.Trigger, Line: line, Detail: detail}
}
