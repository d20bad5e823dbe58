package main

import (
	"go/build"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

// mayImport lists all that a package at the bottom may import from this module, directly or not.
var mayImport = map[string][]string{
	"provenance":        {},
	"gate/internal/git": {"gate/internal/backoff", "gate/internal/environ", "gate/internal/lazyregexp"},
}

// mayNotImport lists the packages that must stay above a package.
var mayNotImport = map[string][]string{
	"gate":                 {"gate/internal/git", "gate/internal/github"},
	"gate/surface":         {"gate", "gate/internal/git"},
	"gate/internal/gather": {"gate/internal/github", "gate/internal/render"},
	"gate/internal/pull":   {"gate/internal/render"},
	"gate/internal/audit":  {"gate/internal/render"},
	"gate/internal/setup":  {"gate/internal/render"},
}

func TestImportsPointDown(t *testing.T) {
	for name, allowed := range mayImport {
		for _, imported := range importsOf(t, name) {
			if !slices.Contains(allowed, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
	for name, above := range mayNotImport {
		for _, imported := range importsOf(t, name) {
			if slices.Contains(above, imported) {
				t.Errorf("%s imports %s, which is above it", name, imported)
			}
		}
	}
}

// importsOf returns the folders of this module that a package imports, directly or not. Tests' imports don't count.
func importsOf(t *testing.T, folder string) (all []string) {
	t.Helper()
	info, ok := debug.ReadBuildInfo()
	if !ok {
		t.Fatal("the module's path is unknown")
	}
	for pending := []string{folder}; len(pending) > 0; pending = pending[1:] {
		found, err := build.ImportDir(pending[0], 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range found.Imports {
			imported, isOurs := strings.CutPrefix(path, info.Main.Path+"/")
			if isOurs && !slices.Contains(all, imported) {
				all, pending = append(all, imported), append(pending, imported)
			}
		}
	}
	return all
}
