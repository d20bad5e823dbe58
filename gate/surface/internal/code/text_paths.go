package code

import (
	"path"
	"strings"
)

// This file takes apart a text that is a path.

var (
	// ownPath is that of the file being read, and selfStem its name without the extension.
	ownPath  = here.plus("/").then(self)
	selfStem = self.then(self)
)

func withSlashes(name text) text { return name.replace(literal(`\`), literal("/")) }

func withoutExtension(name text) text {
	return name.apply(func(s string) string { return strings.TrimSuffix(s, path.Ext(s)) })
}

// parentOf is parent for a path that may end with a slash or be relative.
func parentOf(file text) text {
	file = file.apply(func(s string) string { return strings.TrimRight(s, "/") })
	if file.base().is("..") || file.is(".") {
		return file.plus("/..")
	}
	return file.parent()
}

func leafOf(file text) text {
	if file == here || file == root || file == started {
		return unknown
	}
	return file.base()
}

func stemOf(file text) text {
	if file.has(self) {
		return file.replace(self, selfStem)
	}
	return withoutExtension(file)
}

// entered returns the directory after a cd. Going in and out again gives the same text, so that it isn't one more possibility.
func entered(dir, name text) text {
	if !name.is("..") {
		return name.from(dir)
	}
	last := dir.base()
	isNamed := !hasReserved(last.source()) && strings.Trim(last.source(), "./~") != "" && !last.contains("*")
	above, endsInName := strings.CutSuffix(dir.source(), last.source())
	if !isNamed || !endsInName || above == "/" {
		return name.from(dir)
	}
	return fragment(strings.TrimSuffix(above, "/"))
}
