package shell

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/jsonedit"
)

// packageManager follows the subcommands that set a key of package.json or of .npmrc.
func packageManager(r *reader, in invocation) {
	o := optionsOf(in.args, "-C -w -L --prefix --dir --workspace --location")
	if o.startsWith("pm") { // bun's word before "pkg"
		o.operands = o.operands[1:]
	}
	manifest := r.nearest(r.abs(cmp.Or(o.last("-C", "-w", "--prefix", "--dir", "--workspace"), ".")), "package.json")
	switch {
	case o.startsWith("pkg", "set"):
		for _, assignment := range o.operands[2:] {
			key, text, _ := strings.Cut(assignment, "=")
			value := json.RawMessage(text)
			if !o.has("--json") {
				value = quotedJSON(text)
			}
			r.modify(manifest, settingKey(strings.Split(key, "."), value, isKnown(assignment)))
		}
	case o.startsWith("pkg", "delete"):
		for _, key := range o.operands[2:] {
			r.modify(manifest, settingKey(strings.Split(key, "."), nil, isKnown(key)))
		}
	case o.startsWith("set-script") && len(o.operands) == 3:
		name, script := o.operands[1], o.operands[2]
		r.modify(manifest, settingKey([]string{"scripts", name}, quotedJSON(script), isKnown(name+script)))
	case o.startsWith("config", "set"), o.startsWith("config", "delete"), o.startsWith("set"):
		if o.last("-L", "--location") == "project" {
			r.overwrite(filepath.Join(filepath.Dir(manifest), ".npmrc"))
		} else {
			r.touch(r.withHome("~/.npmrc"))
		}
	}
}

func quotedJSON(text string) json.RawMessage {
	quoted, _ := json.Marshal(text) // every string can be encoded
	return quoted
}

// nearest returns the first path of a name that exists in a folder or above it, or else the one in the folder.
func (r *reader) nearest(folder, name string) string {
	for dir := filepath.Clean(folder); isKnown(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil || r.contents[path] != "" {
			return path
		}
	}
	return filepath.Join(folder, name)
}

// settingKey returns an edit that sets a key of a JSON file, or deletes it for nil.
func settingKey(key []string, value json.RawMessage, isKnown bool) func(string) (string, bool) {
	return func(old string) (string, bool) {
		doc, err := jsonedit.Parse([]byte(old))
		if err != nil || !isKnown || strings.ContainsAny(strings.Join(key, ""), `[\`) {
			return "", false
		}
		node, last := doc.Root(), len(key)-1
		for _, name := range key[:last] {
			inner, exists := node.Get(name)
			if !exists {
				inner, err = node.Add(name, struct{}{})
			}
			if err != nil || !inner.IsObject() {
				return "", false
			}
			node = inner
		}
		node.Delete(key[last])
		if value != nil {
			_, err = node.Add(key[last], value)
		}
		return string(doc.Bytes()), err == nil
	}
}
