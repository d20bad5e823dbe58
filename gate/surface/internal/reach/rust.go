package reach

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file follows Cargo's commands to the programs that they run, and those to their modules and libraries.

// rustProgram is a binary or an example, by the file that it starts at.
type rustProgram struct {
	*crate
	file *tree.File
	// isMain marks the crate's own program.
	isMain bool
}

// openCargoProject reaches the program that `cargo run` picks, given the manifest or the directory at key.
func (r *resolver) openCargoProject(all *crates, key, dir string) {
	if path.Base(key) == "cargo.toml" {
		key = tree.Parent(key)
	}
	var programs []rustProgram
	for _, c := range r.pickCrates(all, key) {
		programs = append(programs, r.programsOf(c)...)
	}
	// Among several crates' programs, Cargo runs only a default member's.
	isAmbiguous := r.ref.Selection() == code.Selection{} && slices.ContainsFunc(programs, func(p rustProgram) bool {
		return p.isOld && programs[0].isOld && p.dir != programs[0].dir
	})
	for _, p := range programs {
		switch {
		case isAmbiguous && !r.isDefaultMember(all, p.crate):
		case all.product[p.dir] && p.isMain:
			r.runApplication(p.file, dir)
		case p.isNamedAsTool() || !r.isOnlyBuilt():
			r.run(p.file, dir)
		}
	}
}

// pickCrates returns the crates among which Cargo looks for the program.
func (r *resolver) pickCrates(all *crates, dir string) (picked []*crate) {
	member := fold.Lower(r.ref.Selection().Member)
	if strings.Trim(member, "*") == "" && member != "" || !r.spend(len(all.all), r.by, r.via) {
		return nil
	}
	if member != "" {
		picked = slices.DeleteFunc(slices.Clone(all.all), func(c *crate) bool { return !pattern.Wild(member, c.name) })
		if len(picked) > 0 {
			return picked
		}
		return []*crate{{dir: keyFrom(dir, member), name: member}} // Its manifest may be generated.
	}
	if !r.ref.Path.IsZero() && all.byDir[dir] == nil {
		return []*crate{{dir: dir, name: path.Base(dir)}}
	}
	for _, nearest := range all.nearest(dir) {
		isWorkspace := nearest.name == "" || nearest.root.Get("workspace", "default-members") != nil
		for _, c := range all.all {
			if c.name != "" && (c == nearest || isWorkspace && isWithin(c.dir, nearest.dir)) {
				picked = append(picked, c)
			}
		}
	}
	return picked
}

// programsOf returns the programs of a crate that the reference picks.
func (r *resolver) programsOf(c *crate) (programs []rustProgram) {
	table, folder := "bin", "src/bin"
	name := fold.Lower(cmp.Or(r.ref.Selection().Binary, textOf(c.root, "package", "default-run")))
	if r.ref.Selection().Example != "" {
		table, folder, name = "example", "examples", fold.Lower(r.ref.Selection().Example)
	}
	main := keyFrom(c.dir, "src/main.rs")
	switch {
	case name == "" && r.hasOld(main):
		name = c.name
	case name == "": // Cargo takes the only one.
		name = "*"
	case strings.Trim(name, "*") == "":
		return nil
	}
	files := []string{path.Join(folder, name+".rs"), path.Join(folder, name, "main.rs")}
	if table == "bin" && pattern.Wild(name, c.name) {
		files = append(files, "src/main.rs")
	}
	if c.root == nil && c.dir != "" && table == "bin" && r.ref.Selection().Binary == "" { // Without a manifest, any file may be the first.
		files = append(files, "src/**.rs")
	}
	for _, target := range kidsOf(c.root, table) {
		if pattern.Wild(name, fold.Lower(textOf(target, "name"))) && textOf(target, "path") != "" {
			files = append(files, textOf(target, "path"))
		}
	}
	if !r.affordsPaths(files...) {
		return nil
	}
	for _, file := range files {
		r.each(keyFrom(c.dir, file), func(f *tree.File) {
			isOwn := f.Key == main || name == "*" || name == c.name || productNames.Match(name)
			programs = append(programs, rustProgram{c, f, table == "bin" && isOwn})
		})
	}
	return programs
}

// rustModuleKeys returns where a declared module may be: beside a crate's first file or a mod.rs, and below any other file.
func (r *resolver) rustModuleKeys() []string {
	f := r.from.File
	in := func(dir string) []string {
		key := keyFrom(dir, r.ref.Path.String())
		return []string{key + ".rs", key + "/mod.rs"}
	}
	below := in(strings.TrimSuffix(f.Key, ".rs"))
	ownsFolder := slices.Contains([]string{"main.rs", "lib.rs", "mod.rs"}, f.Name()) || r.from.Rule != nil
	switch {
	case ownsFolder:
		return in(f.Dir())
	case slices.ContainsFunc(below, r.hasOld):
		return below
	}
	return append(below, in(f.Dir())...)
}

func (r *resolver) openRustName() {
	if r.ref.Kind == code.Alias {
		for _, dir := range r.workdirs() {
			r.openCargoAlias(r.existing(dir), r.ref.Task, 0)
		}
		return
	}
	r.withCrates(func(all *crates) {
		for _, c := range all.nearest(r.from.File.Dir()) {
			r.openUsedCrate(all, c)
		}
	})
}

// openUsedCrate reaches the library that a file of a crate names, unless it is the product's.
func (r *resolver) openUsedCrate(all *crates, c *crate) {
	name := r.ref.Path.Name()
	run := func(f *tree.File) { r.run(f, r.from.Dir) }
	ownKey, ownName := c.library()
	isShownByExample := strings.Contains("/"+r.from.File.Key, "/examples/") && !c.isNamedAsTool()
	if ownName == name && !all.product[c.dir] && !isShownByExample {
		r.each(ownKey, run)
	}
	for _, used := range c.uses[name] {
		// A build script runs all of its dependencies, and only a large one is left to be the product's.
		isForBuild := used.table == "build-dependencies"
		for _, library := range all.byDir[used.dir] {
			key, _ := library.library()
			switch {
			case !all.product[used.dir], isForBuild && !r.isLarge(used.dir, ".rs"):
				r.each(key, run)
			case isForBuild:
				r.each(key, func(f *tree.File) { r.runApplication(f, r.from.Dir) })
			}
		}
	}
}

// openCargoAlias follows a command that the settings in a directory or above it may define.
func (r *resolver) openCargoAlias(dir, command string, depth int) {
	name, arguments, _ := strings.Cut(command, " ")
	var configs tree.Files
	for at := dir; ; at = tree.Parent(at) {
		configs = slices.Concat(configs, r.tree.At(path.Join(at, ".cargo/config.toml")), r.tree.At(path.Join(at, ".cargo/config")))
		if at == "" {
			break
		}
	}
	r.whenRead(configs, func() {
		isDefined := false
		for _, f := range configs {
			for _, version := range f.Versions(tree.Regular, tree.Executable) {
				alias := r.document(f, version, syntax.TOML).Get("alias", name)
				if alias != nil {
					isDefined = true
					r.through(f, version, alias.Line).runCargo(dir, strings.Join(alias.Texts(), " ")+" "+arguments, depth+1)
				}
			}
		}
		if !isDefined && name == "xtask" { // The alias is so usual that people keep it in their own settings.
			r.runCargo(dir, "run --package xtask", depth+1)
		}
	})
}

// runCargo follows the arguments that an alias stands for.
func (r *resolver) runCargo(dir, arguments string, depth int) {
	const longestChain = 6
	if depth > longestChain || !r.spend(visitCost+len(arguments), r.by, r.via) {
		return // Cargo refuses an alias that leads back to itself.
	}
	reader := code.NewReader(catalogue.Tools())
	reader.Argv(append([]string{"cargo"}, strings.Fields(arguments)...))
	for _, ref := range reader.Refs {
		switch {
		case ref.Kind == code.Alias:
			r.openCargoAlias(dir, ref.Task, depth)
		case ref.Kind == code.Project && ref.CopiedTo.IsZero():
			ref.Dir = r.ref.Dir
			r.redirected(ref).resolve()
		}
	}
}
