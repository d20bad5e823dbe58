package syntax

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// parseComposer reads composer.json, and adds "callbacks": for each script that names a class, the files in which
// Composer's autoloader looks for it.
func parseComposer(src string) (*Node, error) {
	root, err := Parse(JSON, src)
	scripts := root.Get("scripts")
	if err != nil || scripts == nil {
		return root, err
	}
	callbacks := &Node{Kind: Map, Line: scripts.Line}
	autoloads := []*Node{root.Get("autoload"), root.Get("autoload-dev")}
	mappings := len(autoloads[0].Texts()) + len(autoloads[1].Texts())
	work := 0
	for _, script := range scripts.Kids {
		for command := range script.Scalars() {
			class, isClass := classOf(command.Text)
			if !isClass {
				continue
			}
			work += mappings + len(root.Kids)
			if work > limit.Values || len(class) > limit.Expansion {
				return nil, limit.ErrExceeded
			}
			files := append(classFiles(autoloads[0], class), classFiles(autoloads[1], class)...)
			if files != nil {
				callbacks.Add(script.Key, list(files, command.Line))
			}
		}
	}
	if callbacks.Kids != nil {
		root.Add("callbacks", callbacks)
	}
	return root, nil
}

// classOf returns the class of a static method such as A\B::run, or of a console command such as A\BCommand.
func classOf(command string) (class string, isClass bool) {
	class, _, isMethod := strings.Cut(strings.TrimPrefix(command, `\`), "::")
	isCommand := strings.Contains(class, `\`) && strings.HasSuffix(class, "Command")
	return class, (isMethod || isCommand) && !strings.Contains(command, " ")
}

func classFiles(autoload *Node, class string) (files []string) {
	fileOf := func(name string) string { return strings.ReplaceAll(name, `\`, "/") + ".php" }
	for _, standard := range []string{"psr-4", "psr-0"} {
		for dir := range autoload.Get(standard).Scalars() {
			prefix := dir.Key
			if dir.Parent.Kind == List {
				prefix = dir.Parent.Key
			}
			rest, matches := strings.CutPrefix(class, prefix)
			if standard == "psr-0" { // the whole name is the path, and an underscore in its last part is a slash
				last := strings.LastIndexByte(class, '\\') + 1
				rest = class[:last] + strings.ReplaceAll(class[last:], "_", "/")
			}
			if matches {
				files = append(files, path.Join(".", dir.Text, fileOf(rest)))
			}
		}
	}
	// A class map is built by searching files, so a file may hold any class. In a folder, the usual name is a guess.
	name := path.Base(fileOf(class))
	var named, others []string
	for _, entry := range autoload.Get("classmap").Texts() {
		switch {
		case path.Base(entry) == name:
			named = append(named, entry)
		case path.Ext(entry) == ".php" || path.Ext(entry) == ".inc":
			others = append(others, entry)
		default:
			files = append(files, path.Join(entry, name), path.Join(entry, "**", name))
		}
	}
	if named == nil && !strings.HasPrefix(class, `Composer\`) {
		named = others
	}
	return append(files, named...)
}
