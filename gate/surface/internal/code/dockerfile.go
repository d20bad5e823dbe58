package code

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// dockerfile reads an image's commands, and traces the paths in them back through COPY to the build context.
func (r *Reader) dockerfile(src string) {
	root, err := syntax.Parse(syntax.Dockerfile, src)
	if err != nil {
		r.Exceeded = true
		return
	}
	image := image{workdir: "/", copies: map[string][]string{}}
	for _, step := range root.Kids {
		name, text := step.Kids[0].Key, step.Kids[0].Text
		switch name {
		case "WORKDIR":
			image.workdir = image.absolute(r.path(text))
		case "ENV", "ARG":
			for word := range strings.FieldsSeq(text) {
				if variable, value, ok := strings.Cut(word, "="); ok && variable != "PATH" {
					r.Set(variable, strings.Trim(value, `"'`))
				}
			}
		case "COPY", "ADD":
			if !strings.Contains(text, "--from") {
				image.copy(r, text)
			}
		case "RUN", "ENTRYPOINT", "CMD":
			image.run(r, name, text)
		}
	}
}

type image struct {
	workdir string
	// copies maps a path in the image to the paths in the context that were put there.
	copies map[string][]string
}

func (im *image) absolute(name string) string {
	if strings.HasPrefix(name, "/") || len(im.workdir) > 1000 {
		return path.Clean(name)
	}
	return path.Join(im.workdir, name)
}

// operands returns an instruction's text without its flags, and its words if it is in JSON form.
func operands(text string) (string, []string) {
	for strings.HasPrefix(text, "--") {
		_, text, _ = strings.Cut(text, " ")
	}
	var argv []string
	if !strings.HasPrefix(text, "[") || json.Unmarshal([]byte(text), &argv) != nil {
		return text, nil
	}
	return text, argv
}

func (im *image) copy(r *Reader, text string) {
	text, names := operands(text)
	if names == nil {
		names = strings.Fields(text)
	}
	if len(names) < 2 {
		return
	}
	to := im.absolute(r.path(names[len(names)-1]))
	for _, from := range names[:len(names)-1] {
		from = r.path(from)
		inside := path.Join(to, path.Base(from))
		im.copies[to], im.copies[inside] = union(im.copies[to], from), union(im.copies[inside], from)
	}
}

func (im *image) run(r *Reader, instruction, text string) {
	inner := Reader{tools: r.tools, vars: r.vars, steps: r.steps}
	text, argv := operands(text)
	if argv != nil {
		inner.Argv(argv)
	} else {
		if strings.HasPrefix(text, "<<") {
			text = "sh " + text
		}
		inner.Shell(text)
		argv = strings.Fields(text)
	}
	r.steps, r.Exceeded = inner.steps, r.Exceeded || inner.Exceeded
	if len(argv) > 0 {
		inner.Refs = append(inner.Refs, Ref{Kind: File, Path: Path{"/usr/local/bin/" + argv[0]}}, Ref{Kind: File, Path: Path{"/usr/bin/" + argv[0]}})
	}
	for _, found := range inner.Refs {
		ref := draft{found.Kind, found.Lang, found.Dir.text, found.Path.text, found.Task, found.As, found.App}
		// CMD starts the application, which is ordinary source unless it is a shell script.
		if lang := LangOf(ref.Path); instruction == "CMD" && (lang != Unknown && lang != Shell || ref.Lang != Unknown && ref.Lang != Shell) {
			continue
		}
		ref.App = instruction != "RUN"
		inImage := im.absolute(Join(ref.Dir, ref.Path))
		for at := inImage; ref.Path != "" && !r.spend(1+len(at)/32); at = path.Dir(at) {
			for _, from := range im.copies[at] {
				traced := ref
				traced.Dir, traced.Path = "", Somewhere+"/"+path.Join(from, strings.TrimPrefix(inImage, at))
				r.add(traced)
			}
			if len(at) <= 1 {
				break
			}
		}
		if !strings.HasPrefix(ref.Path, "/") {
			ref.Dir = Join(Somewhere, ref.Dir)
			r.add(ref)
		}
	}
}
