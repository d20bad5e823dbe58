package judge

import (
	"errors"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Link is a reference, with the part of the file that makes it.
type Link struct {
	code.Ref
	*Origin
}

// Origin is a part of a file that runs something.
type Origin struct {
	Tier    rules.Tier
	Trigger rules.Trigger
	// Key names the part, if the file has keys, and Task is the name by which other files run it.
	Key, Task string
	// App marks a command that starts the application.
	App bool
}

// Reading is what a file runs.
type Reading struct {
	Links []Link
	// Steps is the work that it took to find out.
	Steps int
	// Err means that there may be more.
	Err error
}

// ReadScript returns what a file runs when it is run as lang.
func ReadScript(name string, lang code.Lang, c *Content) Reading {
	if errors.Is(c.Err, ErrUnreadable) {
		// A file that nothing marks as a script, and that is too large to be one, is a program's binary.
		if (lang == code.Unknown || lang == code.Other || lang == code.Markdown) && code.LangOf(name) == code.Unknown {
			return Reading{}
		}
		return Reading{Err: c.Err}
	}
	if lang == code.Unknown {
		// A shell runs a text file that has no #! line itself.
		lang = catalogue.Tools().Detect(name, c.Text, code.Shell)
	}
	l := linker{}
	l.read(&Origin{}, func(r *code.Reader) { r.Source(lang, c.Text) })
	l.Steps += len(c.Text) / BytesPerValue
	return l.Reading
}

// Follows reports whether the file can refer to others, and so has to be read even when it hasn't changed.
func (s Subject) Follows() bool {
	switch {
	case s.Rule.Generated:
		return false
	case s.MarksOnly():
		return s.Rule.Marks[0].Runs
	case s.Format() != syntax.None && (s.Rule.Commands || s.Rule.Runs != nil):
		return true
	}
	return s.code()
}

// code reports whether the file's text is read as a program or as instructions.
func (s Subject) code() bool {
	switch lang := code.LangOf(s.Name); {
	case s.Rule.Lang == code.Opaque:
		return false
	case s.Rule.Lang == code.Markdown:
		return lang == code.Markdown || s.Name[0] == '.' || strings.HasSuffix(s.Name, ".txt")
	case s.Format() != syntax.None:
		return s.Format() == syntax.Dockerfile
	default:
		return lang != code.Markdown && (lang != code.Unknown || s.Rule.Lang != code.Unknown || !strings.Contains(s.Name, "."))
	}
}

// mayBeData reports whether the file is a document that counts only for the folder that it is in,
// such as a data set or a template, so that no tool is known to run what it names.
func (s Subject) mayBeData() bool {
	return s.Rule.Whole && s.Rule.Format == syntax.None && s.Format() != syntax.None
}

// Read returns what the file runs.
func (s Subject) Read(c *Content) Reading {
	if errors.Is(c.Err, ErrUnreadable) {
		if s.Format() == syntax.None && code.LangOf(s.Name) == code.Unknown || s.MarksOnly() || s.mayBeData() {
			return Reading{}
		}
		return Reading{Err: c.Err}
	}
	l := linker{Subject: s}
	file := &Origin{Tier: s.Rule.Tier, Trigger: s.Rule.Trigger, App: s.Rule.App}
	switch {
	case s.MarksOnly():
		mark := s.Rule.Marks[0]
		file.Key = mark.Name
		markedLines(mark, c.Text, func(_ int, line string) {
			l.read(file, func(r *code.Reader) { r.Shell(strings.TrimPrefix(line, mark.Text)) })
		})
	case s.code():
		lang := s.Rule.Lang
		if lang != code.Markdown && s.Format() != syntax.Dockerfile {
			lang = catalogue.Tools().Detect(s.Name, c.Text, lang)
		}
		l.read(file, func(r *code.Reader) { r.Source(lang, c.Text) })
		l.raiseInlineShell(file)
	}
	if s.Format() != syntax.None && (s.Rule.Commands || s.Rule.Runs != nil) {
		l.keyed(c, file)
	}
	return l.Reading
}

// keyed follows the keys of a document.
func (l *linker) keyed(c *Content, file *Origin) {
	const stepsPerValue = 4
	l.Parsed = new(int)
	switch root, err := l.parse(c); {
	case err == nil:
		l.document(root, file)
	case l.mayBeData():
	case errors.Is(err, limit.ErrExceeded):
		l.Err = err
	default:
		// The tool may read what this parser can't, so every path in the text is taken to be run.
		l.read(file, func(r *code.Reader) { r.Mentions(c.Text) })
	}
	l.Steps += stepsPerValue * *l.Parsed
}

type linker struct {
	Subject
	Reading
	scopes map[*syntax.Node]*scope
}

func (l *linker) read(origin *Origin, read func(*code.Reader)) {
	if l.Steps++; l.Steps > limit.Steps || len(l.Links) > limit.References {
		l.Err = limit.ErrExceeded
		return
	}
	r := code.NewReader(catalogue.Tools())
	read(r)
	if l.Steps += r.Steps(); r.Exceeded {
		l.Err = limit.ErrExceeded
	}
	for _, ref := range r.Refs {
		l.Links = append(l.Links, Link{ref, origin})
	}
}

// raiseInlineShell gives the commands in instructions the tier of the rule's marks, and leaves the imports at its own.
func (l *linker) raiseInlineShell(file *Origin) {
	if l.Rule.Lang != code.Markdown {
		return
	}
	l.Links = slices.DeleteFunc(l.Links, func(link Link) bool { return link.Lang != code.Markdown && l.Rule.Marks == nil })
	for i, link := range l.Links {
		if link.Lang != code.Markdown {
			l.Links[i].Origin = &Origin{Tier: l.Rule.Marks[0].Tier, Trigger: file.Trigger, Key: l.Rule.Marks[0].Name}
		}
	}
}
