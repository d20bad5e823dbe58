// Package code reads commands and programs for the files that they run. It knows no tree: paths stay symbolic.
package code

import (
	"cmp"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// Marks that a symbolic path may hold. No path in a real command has these bytes.
const (
	Root      = "\x01" // first only: the repository's root
	Here      = "\x02" // first only: the directory of the file being read
	Somewhere = "\x03" // an unknown value; when first, a directory that may be the root, Here or the working directory
)

// Kind says how a reference is looked up.
type Kind uint8

// The kinds of reference.
const (
	File    Kind = iota + 1 // a file that is run; Path may be a glob
	Import                  // a file that a program imports, which counts unless it is ordinary source
	Package                 // a directory of Go files
	Tree                    // every file below a directory
	Config                  // a file, or a directory holding one, that is read under the rule As
	Task                    // the task of a file that is read under the rule As; with no Path, the nearest such file
	AllTask                 // the task of every file below Dir that the rule As matches
	OwnTask                 // the task of the file being read
)

// DefaultTask is the task that a runner picks when it is given none.
const DefaultTask = "default"

// Ref is a reference to something that runs.
type Ref struct {
	Kind Kind
	Lang Lang
	// Dir is the working directory, from the one that the file being read was started in.
	Dir Path
	// Path is relative to Dir, unless it starts with a mark or a slash.
	Path Path
	// Task has * for an unknown part.
	Task string
	As   model.RuleID
	// App marks the start of the application, whose imports are ordinary source.
	App bool
}

// Join returns the symbolic path of name as seen from dir.
func Join(dir, name string) string {
	if dir == "" || anchored(name) {
		return name
	}
	return dir + "/" + name
}

func anchored(name string) bool {
	return name != "" && strings.Contains(Root+Here+Somewhere+"/~", name[:1])
}

// Lang is the language that a file is run as.
type Lang uint8

// The languages. Unknown leaves it to the file's first line and name; Opaque files refer to nothing.
const (
	Unknown Lang = iota
	Opaque
	Shell
	Batch // PowerShell, cmd and other line-by-line command languages
	JavaScript
	Python
	Ruby
	Markdown
	Docker
	CMake // the arguments of one CMake command
	Other // any language with quoted strings and calls
)

// LangOf returns the language that a lower-case file name implies.
func LangOf(name string) Lang {
	switch path.Ext(name) {
	case ".sh", ".bash", ".zsh", ".ksh", ".command":
		return Shell
	case ".ps1", ".psm1", ".bat", ".cmd", ".fish", ".nu":
		return Batch
	case ".js", ".cjs", ".mjs", ".jsx", ".ts", ".cts", ".mts", ".tsx":
		return JavaScript
	case ".py":
		return Python
	case ".rb", ".rake", ".gemspec", ".podspec":
		return Ruby
	case ".md", ".mdc", ".markdown":
		return Markdown
	case ".gradle", ".kts", ".groovy", ".lua", ".vim", ".el", ".r", ".pl", ".php", ".exs", ".rs", ".nix", ".swift",
		".pkl", ".gyp", ".gypi", ".star":
		return Other
	}
	return Unknown
}

type draft struct {
	Kind            Kind
	Lang            Lang
	Dir, Path, Name string
	As              model.RuleID
	App             bool
}

func (r *Reader) add(d draft) {
	if d.Name != "" && strings.Trim(d.Name, Somewhere) == "" {
		return
	}
	r.Add(Ref{cmp.Or(d.Kind, File), d.Lang, Path{d.Dir}, Path{d.Path}, strings.ReplaceAll(d.Name, Somewhere, "*"), d.As, d.App})
}
