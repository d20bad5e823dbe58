package reach

import (
	"cmp"
	"errors"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// Origin is a part of a file that runs something.
type Origin struct {
	Tier    model.Tier
	Trigger model.Trigger
	// Key names the part, if the file has keys.
	Key string
	// task is the name by which other files run it.
	task string
	// startsApp marks a command that starts the application.
	startsApp bool
}

// reference is something that a part of a file runs.
type reference struct {
	code.Ref
	origin *Origin
}

// reading is what a file runs.
type reading struct {
	references []reference
	// steps is the work that it took to find out.
	steps int
	// err means that there may be more.
	err error
}

func (r reading) cost() int { return r.steps + visitCost*len(r.references) }

// scan returns the references that read finds with a fresh reader, and counts the work.
func (r *reading) scan(read func(*code.Reader)) []code.Ref {
	r.steps++
	if r.steps > limit.Steps || len(r.references) > limit.References {
		r.err = limit.ErrExceeded
		return nil
	}
	reader := code.NewReader(catalogue.Tools())
	read(reader)
	r.steps += reader.Steps()
	if reader.Exceeded {
		r.err = limit.ErrExceeded
	}
	return reader.Refs
}

func (r *reading) add(origin *Origin, refs ...code.Ref) {
	for _, ref := range refs {
		r.references = append(r.references, reference{ref, origin})
	}
}

// readScript returns what a file runs when it is run as lang.
func readScript(name string, lang code.Lang, c *tree.Content) (found reading) {
	if c.IsUnreadable() {
		// A file that nothing marks as a script, and that is too large to be one, is a program's binary.
		isRunAsScript := lang != code.Unknown && lang != code.Other && lang != code.Markdown
		if isRunAsScript || code.LangOf(name) != code.Unknown {
			found.err = c.Err
		}
		return found
	}
	if lang == code.Unknown { // a shell runs a text file that has no #! line itself
		lang = catalogue.Tools().Detect(name, c.Text(), code.Shell)
	}
	found.add(&Origin{}, found.scan(func(r *code.Reader) { r.Source(lang, c.Text()) })...)
	found.steps += c.Cost()
	return found
}

// readCommand returns what the command of a caller's rule runs.
func readCommand(r *rule.Rule, given classify.PathRule) (found reading) {
	origin := &Origin{Tier: r.Tier, Trigger: r.Trigger, Key: given.Key}
	found.add(origin, found.scan(func(reader *code.Reader) { reader.Shell(given.Command) })...)
	return found
}

// readUnderRule returns what a sensitive file runs.
func readUnderRule(v view.View, c *tree.Content) (found reading) {
	if c.IsUnreadable() {
		mayBeBinary := v.Format() == syntax.None && code.LangOf(v.Name) == code.Unknown
		if !mayBeBinary && v.Mode() != rule.ByMarks && !mayBeData(v) {
			found.err = c.Err
		}
		return found
	}
	whole := Origin{Tier: v.Rule.Tier, Trigger: v.Rule.Trigger, startsApp: v.Rule.ImportsApp}
	switch {
	case v.Mode() == rule.ByMarks:
		mark := v.Rule.Marks[0]
		whole.Key = mark.Name
		mark.Lines(c.Text(), func(_ int, line string) {
			found.add(&whole, found.scan(func(r *code.Reader) { r.Shell(strings.TrimPrefix(line, mark.Text)) })...)
		})
	case v.RunsText():
		found.addText(v, c, whole)
	}
	if v.RunsKeys() && v.MayRunKeys(c) {
		found.addKeys(v, c, whole)
	}
	return found
}

// mayBeData reports whether the file is a document that counts only for the folder that it is in, such as a data set or a
// template, so that no tool is known to run what it names.
func mayBeData(v view.View) bool {
	return v.Rule.Kind.CountsAnyChange() && v.Rule.Syntax.Format == syntax.None && v.Format() != syntax.None
}

// addText reads a file as a program or as instructions. In instructions, commands run only where the rule has marks for
// them, and then at the marks' tier.
func (r *reading) addText(v view.View, c *tree.Content, whole Origin) {
	lang := v.Rule.Text.Lang
	isProse := lang == code.Markdown
	if !isProse && v.Format() != syntax.Dockerfile {
		lang = catalogue.Tools().Detect(v.Name, c.Text(), lang)
	}
	for _, ref := range r.scan(func(reader *code.Reader) { reader.Source(lang, c.Text()) }) {
		switch {
		case !isProse || ref.Lang == code.Markdown:
			r.add(&whole, ref)
		case v.Rule.Marks != nil:
			mark := v.Rule.Marks[0]
			r.add(&Origin{Tier: cmp.Or(mark.Tier, whole.Tier), Trigger: whole.Trigger, Key: mark.Name}, ref)
		}
	}
}

// addKeys follows the keys of a document.
func (r *reading) addKeys(v view.View, c *tree.Content, whole Origin) {
	const stepsPerValue = 4
	values := limit.NewBudget(0)
	switch root, err := v.Parse(c, values); {
	case err == nil:
		d := &document{reading: r, view: v, root: root, whole: whole, scopes: map[*syntax.Node]*scope{}}
		v.EachRun(root, d.follow)
	case mayBeData(v):
	case errors.Is(err, limit.ErrExceeded):
		r.err = err
	default: // the tool may read what this parser can't, so every path in the text is taken to be run
		r.add(&whole, r.scan(func(reader *code.Reader) { reader.Mentions(c.Text()) })...)
	}
	r.steps += stepsPerValue * -values.Left()
}
