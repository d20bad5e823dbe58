package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// draft is a workflow file on its way through an update.
type draft struct {
	// workflow is what text says.
	*workflow
	// text has plain line ends; crlf is set when the file doesn't.
	text string
	crlf bool
	// onDisk is the text before the update, or empty for a new file.
	onDisk string
	// changes tell the user what was done.
	changes []string
}

func newDraft(name, text string) (*draft, error) {
	d := &draft{workflow: &workflow{path: name}, crlf: strings.Contains(text, "\r\n")}
	return d, d.setText(strings.ReplaceAll(text, "\r\n", "\n"))
}

func (d *draft) setText(text string) (err error) {
	d.text = text
	d.workflow, err = parseWorkflow(d.path, workflowfile.Read([]byte(text)))
	return err
}

// edit applies a change of the YAML tree to the text.
func (d *draft) edit(change func(tree *yaml.Node)) error {
	tree, err := parseTree(d.text)
	if err != nil {
		return err
	}
	change(tree)
	text, err := rewrite(d.text, tree)
	if err != nil {
		return fmt.Errorf("can't rewrite %s: %w; if it has a YAML anchor, write its value out wherever it is used", d.path, err)
	}
	return d.setText(text)
}

func (d *draft) record(format string, args ...any) {
	change := fmt.Sprintf(format, args...)
	if !slices.Contains(d.changes, change) {
		d.changes = append(d.changes, change)
	}
}

// isNamed reports whether the file has one of init's names, in either spelling.
func (d *draft) isNamed(name string) bool {
	return strings.TrimSuffix(path.Base(d.path), path.Ext(d.path))+".yml" == name
}

func (d *draft) file() File {
	if d.crlf {
		return File{d.path, strings.ReplaceAll(d.text, "\n", "\r\n")}
	}
	return File{d.path, d.text}
}

// readDrafts reads a work tree's workflows. It passes over a broken one only if that has nothing to do with the gate.
func readDrafts(root *os.Root) ([]*draft, error) {
	ownNames := []string{gateFile, signalFile, sweepFile}
	for _, name := range ownNames {
		if _, _, err := targetFor(root, workflowFolder+"/"+name); err != nil {
			return nil, err
		}
	}
	entries, err := fs.ReadDir(root.FS(), workflowFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; make the folder readable", err)
	}
	var drafts []*draft
	for _, entry := range entries {
		name := workflowFolder + "/" + entry.Name()
		if !entry.Type().IsRegular() || !workflowfile.IsPath(name) {
			continue
		}
		data, err := root.ReadFile(name)
		if err != nil {
			return nil, fmt.Errorf("%w; make it readable", err)
		}
		text, decodeErr := textenc.Decode(data)
		d, parseErr := newDraft(name, string(text))
		err = errors.Join(decodeErr, parseErr)
		switch {
		case err == nil:
			d.onDisk = d.text
			drafts = append(drafts, d)
		case slices.ContainsFunc(ownNames, d.isNamed) || workflowfile.Read(data).MayAffectGate():
			return nil, fmt.Errorf("%s; repair it", describeInvalid(name, err))
		}
	}
	return drafts, nil
}
