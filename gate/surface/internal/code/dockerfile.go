package code

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// dockerfile reads an image's commands, and traces the paths in them back through COPY to the build context.
func (r *Reader) dockerfile(src string) {
	file, err := syntax.Parse(syntax.Dockerfile, src)
	if err != nil {
		// It may be a template, or be meant for another front end.
		r.Mentions(src)
		return
	}
	image := image{Reader: r, workdir: literal("/"), copies: map[text][]text{}}
	for _, step := range file.Kids {
		instruction, line := step.Kids[0].Key, step.Kids[0].Text
		switch instruction {
		case "WORKDIR":
			image.workdir = image.absolute(r.Path(line).text)
		case "ENV", "ARG":
			for word := range strings.FieldsSeq(line) {
				variable, value, ok := strings.Cut(word, "=")
				if ok && variable != "PATH" {
					r.Set(variable, strings.Trim(value, `"'`))
				}
			}
		case "COPY", "ADD":
			if !strings.Contains(line, "--from") {
				image.copy(line)
			}
		case "RUN", "ENTRYPOINT", "CMD":
			image.run(instruction, line)
		}
	}
}

type image struct {
	*Reader
	workdir text
	// copies maps a path in the image to the paths in the context that were put there.
	copies map[text][]text
}

func (im *image) absolute(name text) text {
	const longestWorkdir = 1000
	if !strings.HasPrefix(name.String(), "/") && im.workdir.size() <= longestWorkdir {
		name = im.workdir.plus("/").then(name)
	}
	return name.apply(path.Clean)
}

// operands returns an instruction's line without its flags, and its words.
func operands(line string) (rest string, words []string, isJSON bool) {
	for strings.HasPrefix(line, "--") {
		_, line, _ = strings.Cut(line, " ")
	}
	if strings.HasPrefix(line, "[") && json.Unmarshal([]byte(line), &words) == nil {
		return line, words, true
	}
	return line, strings.Fields(line), false
}

func (im *image) copy(line string) {
	_, names, _ := operands(line)
	if len(names) < 2 {
		return
	}
	to := im.absolute(im.Path(names[len(names)-1]).text)
	for _, name := range names[:len(names)-1] {
		from := im.Path(name).text
		inside := to.plus("/").then(from.apply(path.Base)).apply(path.Clean)
		im.copies[to] = union(im.copies[to], from)
		im.copies[inside] = union(im.copies[inside], from)
	}
}

func (im *image) run(instruction, line string) {
	inner := NewReader(im.tools)
	inner.vars, inner.steps = im.vars, im.steps
	line, argv, isJSON := operands(line)
	switch {
	case isJSON:
		inner.Argv(argv)
	case strings.HasPrefix(line, "<<"):
		inner.Shell("sh " + line)
	default:
		inner.Shell(line)
	}
	if len(argv) > 0 {
		inner.add(File, Unknown, literal("/usr/local/bin/"+argv[0]))
		inner.add(File, Unknown, literal("/usr/bin/"+argv[0]))
	}
	im.steps = inner.steps
	im.exceeds(inner.Exceeded)
	mayBeShell := func(lang Lang) bool { return lang == Unknown || lang == Shell }
	for _, ref := range inner.Refs {
		name := ref.Path.text.String()
		// CMD starts the application, which is ordinary source unless it is a shell script.
		if instruction == "CMD" && !(mayBeShell(ref.Lang) && mayBeShell(LangOf(name))) {
			continue
		}
		ref.App = instruction != "RUN"
		if !ref.Path.IsZero() {
			im.trace(ref)
		}
		if !strings.HasPrefix(name, "/") {
			ref.Dir = Path{ref.Dir.text.from(unknown)}
			im.Add(ref)
		}
	}
}

// trace adds the paths in the context that were copied to a path in the image, or to a directory above it.
func (im *image) trace(ref Ref) {
	inImage := im.absolute(ref.Path.text.from(ref.Dir.text))
	for at := inImage; !im.spend(1 + at.size()/32); at = at.apply(path.Dir) {
		below, _ := inImage.cutPrefix(at)
		for _, from := range im.copies[at] {
			inContext := from.plus("/").then(below).apply(path.Clean)
			ref.Dir, ref.Path = Path{}, Path{unknown.plus("/").then(inContext)}
			im.Add(ref)
		}
		if at.size() <= 1 {
			return
		}
	}
}
