package guard

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// withGeminiPaths adds the files that Gemini may write in place of the one named, as it corrects a path after its hook.
func withGeminiPaths(edits []edit, cwd string) (all []edit) {
	for _, e := range edits {
		for _, spelling := range geminiSpellings(e.path) {
			paths := []string{spelling}
			_, err := os.Lstat(joinPath(cwd, spelling))
			if err != nil && !e.replaces && !filepath.IsAbs(spelling) {
				paths = append(paths, filesEndingIn(cwd, spelling)...)
			}
			for _, path := range paths {
				e.path = path
				all = append(all, e)
			}
		}
	}
	return all
}

// geminiSpellings returns a path as given, without a mention's "@", and decoded as a URL is.
func geminiSpellings(given string) []string {
	spellings := []string{given}
	if rest, isMention := strings.CutPrefix(given, "@"); isMention && rest != "" {
		spellings = append(spellings, strings.TrimLeft(rest, `/\`))
	}
	if rest, isURL := strings.CutPrefix(given, "file://"); isURL {
		spellings = append(spellings, rest)
	}
	// Gemini decodes again each time that it resolves the path.
	const mostDecodings = 12
	for i := 0; i < len(spellings) && i < mostDecodings; i++ {
		if decoded, err := url.PathUnescape(spellings[i]); err == nil && decoded != spellings[i] {
			spellings = append(spellings, decoded)
		}
	}
	return slices.DeleteFunc(spellings, func(spelling string) bool { return spelling == "" })
}

// filesEndingIn returns the files that Gemini's search for a missing file could find. Like it, this goes breadth first.
func filesEndingIn(root, ending string) (found []string) {
	const (
		mostFolders = 2000
		mostFiles   = 20
	)
	ending = strings.ReplaceAll(ending, `\`, "/")
	folders := []string{"."}
	for i := 0; i < len(folders) && i < mostFolders && len(found) < mostFiles; i++ {
		entries, _ := fs.ReadDir(os.DirFS(root), folders[i]) // if this fails, it fails for Gemini too
		for _, entry := range entries {
			inner := path.Join(folders[i], entry.Name())
			switch {
			case entry.IsDir() && entry.Name() != ".git" && !worktree.IsInstalled(inner):
				folders = append(folders, inner)
			case !entry.IsDir() && entry.Name() == path.Base(ending) && strings.HasSuffix(inner, ending):
				found = append(found, inner)
			}
		}
	}
	return found
}
