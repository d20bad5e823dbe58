package shell

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

type writer func(*reader, invocation)

// writers are the programs whose arguments say what they write.
var writers = map[string]writer{
	"cp": copies(""), "install": install, "rsync": rsync, "mv": move, "ln": link,
	"rm": removes, "rimraf": removes, "trash": removes, "unlink": removes, "shred": removes, "rmdir": touches("", 0),
	"mkdir": makeFolders, "touch": create, "truncate": truncate,
	"chmod": touches("", 1), "chown": touches("", 1), "chgrp": touches("", 1),
	"sed": sed, "gsed": sed, "perl": editsInPlace("-e -E -I -M -m"), "ruby": editsInPlace("-e -I -r"), "awk": awk, "gawk": awk, "yq": yq,
	"ed": edits, "ex": edits, "sponge": sponge, "dd": dd, "sort": writesTo("-o --output"),
	"curl": curl, "wget": wget, "tar": tar, "unzip": unzip, "patch": patch,
	"apply_patch": applyPatch, "applypatch": applyPatch,
	"npm": packageManager, "pnpm": packageManager, "bun": packageManager, "crontab": crontab,
}

const targetFolder = "-t --target-directory"

// eachDestination pairs the sources of a program such as cp with where they go.
func (r *reader) eachDestination(o options, visit func(source, path string)) {
	sources, folder := o.operands, o.last("-t", "--target-directory")
	if folder == "" && len(sources) < 2 {
		return
	}
	if folder == "" {
		last := len(sources) - 1
		folder, sources = sources[last], sources[:last]
		isFolder := len(sources) > 1 || strings.HasSuffix(folder, "/") || r.isFolder(r.abs(folder))
		if !isFolder || o.has("-T", "--no-target-directory") {
			visit(sources[0], r.abs(folder))
			return
		}
	}
	for _, source := range sources {
		visit(source, r.abs(folder+"/"+filepath.Base(source)))
	}
}

func copies(valued string) writer {
	return func(r *reader, in invocation) {
		r.eachDestination(optionsOf(in.args, targetFolder+" -S "+valued), func(source, path string) { r.copy(r.abs(source), path) })
	}
}

func install(r *reader, in invocation) {
	const valued = "-m -o -g --mode --owner --group"
	if optionsOf(in.args, valued).has("-d", "--directory") {
		touches(valued, 0)(r, in)
		return
	}
	copies(valued)(r, in)
}

func rsync(r *reader, in invocation) {
	o := optionsOf(in.args, "-e -f --rsh --filter --exclude --include --exclude-from --include-from")
	isRemote := func(name string) bool { return strings.Contains(name, ":") }
	if len(o.operands) < 2 || isRemote(o.operands[len(o.operands)-1]) || o.has("-n", "--dry-run") {
		return
	}
	for i, source := range o.operands[:len(o.operands)-1] {
		if strings.HasSuffix(source, "/") { // the folder's content, not the folder
			o.operands[i] += "."
		}
	}
	r.eachDestination(options{operands: o.operands}, func(source, path string) { r.copy(r.abs(source), path) })
}

func move(r *reader, in invocation) {
	r.eachDestination(optionsOf(in.args, targetFolder+" -S"), func(source, path string) {
		r.copy(r.abs(source), path)
		r.delete(r.abs(source))
	})
}

func link(r *reader, in invocation) {
	o := optionsOf(in.args, targetFolder+" -S")
	if len(o.operands) == 1 && !o.has("-t", "--target-directory") {
		o.operands = append(o.operands, ".")
	}
	r.eachDestination(o, func(source, path string) {
		target := r.abs(source)
		if o.has("-s", "--symbolic") && !filepath.IsAbs(source) {
			target = filepath.Join(filepath.Dir(path), source)
		}
		// What a link leads to can change later, so its content is unknown.
		r.write(path, unknown, false)
		if isKnown(path) && isKnown(target) {
			r.links[filepath.Clean(path)] = target
		}
	})
}

func removes(r *reader, in invocation) {
	for _, file := range optionsOf(in.args, "").operands {
		r.delete(r.abs(file))
	}
}

// touches is for a program that changes no content. skips is the number of operands before the paths.
func touches(valued string, skips int) writer {
	return func(r *reader, in invocation) {
		o := optionsOf(in.args, valued)
		first := skips
		if o.has("-x", "-w", "-r") { // a mode such as -x reads as an option
			first = 0
		}
		for _, file := range o.operands[min(first, len(o.operands)):] {
			r.touch(r.abs(file))
		}
	}
}

func makeFolders(r *reader, in invocation) {
	for _, name := range optionsOf(in.args, "-m --mode").operands {
		if folder := r.abs(name); !r.isFolder(folder) {
			r.touch(folder)
			r.made[filepath.Clean(folder)] = true
		}
	}
}

func create(r *reader, in invocation) {
	for _, file := range optionsOf(in.args, "-d -r -t --date --reference").operands {
		r.write(r.abs(file), "", true)
	}
}

func truncate(r *reader, in invocation) {
	o := optionsOf(in.args, "-s -r --size --reference")
	content := unknown
	if o.last("-s", "--size") == "0" {
		content = ""
	}
	for _, file := range o.operands {
		r.write(r.abs(file), content, false)
	}
}

func (r *reader) overwrite(files ...string) {
	for _, file := range files {
		if file != "" && file != "-" {
			r.write(r.abs(file), unknown, false)
		}
	}
}

// editsInPlace is for an interpreter with -i, whose program is given by -e.
func editsInPlace(valued string) writer {
	return func(r *reader, in invocation) {
		args, isInPlace := withoutInPlace(in.args, "07lnpaw")
		o := leadingOptions(args, valued)
		if isInPlace && o.has("-e", "-E") {
			r.overwrite(o.operands...)
		}
	}
}

func awk(r *reader, in invocation) {
	o := optionsOf(in.args, "-i -f -v -F --include")
	if !slices.Contains(o.all("-i", "--include"), "inplace") || len(o.operands) == 0 {
		return
	}
	if !o.has("-f") {
		o.operands = o.operands[1:]
	}
	r.overwrite(o.operands...)
}

func yq(r *reader, in invocation) {
	o := optionsOf(in.args, "-o -p -I")
	if o.has("-i", "--inplace", "--in-place") && len(o.operands) > 1 {
		r.overwrite(o.operands[len(o.operands)-1])
	}
}

func edits(r *reader, in invocation) { r.overwrite(optionsOf(in.args, "-c -p").operands...) }

func sponge(r *reader, in invocation) {
	o := optionsOf(in.args, "")
	for _, file := range o.operands {
		r.write(r.abs(file), in.input, o.has("-a"))
	}
}

func dd(r *reader, in invocation) {
	for _, arg := range in.args {
		if file, isOutput := strings.CutPrefix(arg, "of="); isOutput {
			r.overwrite(r.withHome(file))
		}
	}
}

// withHome expands "~/" in a path that wasn't a word of its own, such as the one in "of=~/a".
func (r *reader) withHome(file string) string {
	if rest, ok := strings.CutPrefix(file, "~/"); ok {
		return r.Get("HOME").Str + "/" + rest
	}
	return file
}

func writesTo(outputs string) writer {
	return func(r *reader, in invocation) {
		r.overwrite(optionsOf(in.args, outputs).all(strings.Fields(outputs)...)...)
	}
}

// saveDownloads writes each address's file under its own name.
func (r *reader) saveDownloads(addresses []string, folder string) {
	for _, address := range addresses {
		address, _, _ = strings.Cut(address, "?")
		if strings.Contains(address, "://") {
			r.overwrite(cmp.Or(folder, ".") + "/" + path.Base(address))
		}
	}
}

func curl(r *reader, in invocation) {
	o := optionsOf(in.args, "-o -D -c -H -d -X -u -A -w -F -T -b -e -m -x --output --output-dir --header --data")
	folder := o.last("--output-dir")
	for _, file := range o.all("-o", "--output") {
		if folder != "" && file != "-" {
			file = folder + "/" + file
		}
		r.overwrite(file)
	}
	r.overwrite(o.all("-D", "-c")...)
	if o.has("-O", "--remote-name") {
		r.saveDownloads(o.operands, folder)
	}
}

func wget(r *reader, in invocation) {
	o := optionsOf(in.args, "-O -P -o -t -T -U --output-document --directory-prefix --header")
	r.overwrite(o.all("-O", "--output-document", "-o")...)
	if !o.has("-O", "--output-document", "--spider") {
		r.saveDownloads(o.operands, o.last("-P", "--directory-prefix"))
	}
}

func tar(r *reader, in invocation) {
	args := slices.Clone(in.args)
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") { // its first options need no dash
		args[0] = "-" + args[0]
	}
	o := optionsOf(args, "-f -C --file --directory")
	switch {
	case o.has("-x", "--extract") && !o.has("-O"):
		r.touch(r.abs(cmp.Or(o.last("-C", "--directory"), ".") + "/" + unknown))
	case o.has("-c", "--create"):
		r.overwrite(o.last("-f", "--file"))
	}
}

func unzip(r *reader, in invocation) {
	o := optionsOf(in.args, "-d -P")
	if !o.has("-l", "-p", "-t") {
		r.touch(r.abs(cmp.Or(o.last("-d"), ".") + "/" + unknown))
	}
}

func crontab(r *reader, in invocation) {
	if !optionsOf(in.args, "-u").has("-l") {
		r.touch("/var/spool/cron")
	}
}
