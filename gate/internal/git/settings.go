package git

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// Setting is one line of git's configuration. The key's section and name are in lower case.
type Setting struct{ Key, Value string }

// On reports whether the setting is anything but false.
func (s Setting) On() bool {
	return !slices.Contains([]string{"", "false", "no", "off", "0"}, strings.ToLower(s.Value))
}

func parseSettings(out string) (settings []Setting) {
	for _, record := range records(out) {
		key, value, hasValue := strings.Cut(record, "\n")
		if !hasValue {
			value = "true"
		}
		settings = append(settings, Setting{key, value})
	}
	return settings
}

// ParseSettings reads the text of one configuration file, without following its includes.
func (r *Repo) ParseSettings(ctx context.Context, text string) ([]Setting, error) {
	out, err := r.git(ctx, call{args: []string{"config", "--file", "-", "--no-includes", "--list", "-z"}, stdin: text})
	return parseSettings(out), err
}

// Habits are the settings that make a work tree differ from its commit when nobody has changed it.
type Habits struct {
	NoFileMode, NoSymlinks, AutoCRLF, Sparse bool
	// Comment starts a comment in a commit message.
	Comment      string
	excludesFile string
}

// Habits reads the user's and the repository's settings.
func (c *Checkout) Habits(ctx context.Context) (Habits, error) {
	out, _, err := c.clone.run(ctx, "", "config", "--list", "-z")
	h := Habits{Comment: "#", excludesFile: "~/.config/git/ignore"}
	if dir := environ.List(c.clone.env).Get("XDG_CONFIG_HOME"); dir != "" {
		h.excludesFile = filepath.Join(dir, "git", "ignore")
	}
	for _, s := range parseSettings(out) {
		switch s.Key {
		case "core.filemode":
			h.NoFileMode = !s.On()
		case "core.symlinks":
			h.NoSymlinks = !s.On()
		case "core.autocrlf":
			h.AutoCRLF = s.On()
		case "core.sparsecheckout":
			h.Sparse = s.On()
		case "core.commentchar", "core.commentstring":
			if s.Value != "auto" {
				h.Comment = s.Value
			}
		case "core.excludesfile":
			h.excludesFile = s.Value
		}
	}
	return h, err
}

// SettingPath returns the file that a setting names, where a relative path starts at dir.
func (c *Checkout) SettingPath(dir, value string) string {
	if rest, ok := strings.CutPrefix(value, "~/"); ok {
		dir, value = environ.List(c.clone.env).Get("HOME"), rest
	}
	if filepath.IsAbs(value) {
		return value
	}
	return dir + string(filepath.Separator) + value // not cleaned: ".." may follow a link
}

// ExcludeFile returns the repository's own list of what to ignore, which is never committed.
func (c *Checkout) ExcludeFile() string { return filepath.Join(c.CommonDir, "info", "exclude") }

// excludesSetting returns a setting with which the scratch repository ignores what the clone does.
func (c *Checkout) excludesSetting(h Habits) (string, error) {
	var patterns string
	for _, file := range []string{c.SettingPath(c.Root, h.excludesFile), c.ExcludeFile()} {
		text, _ := readIfPresent(file) // without it more is listed, never less
		patterns += text + "\n"
	}
	excludes := filepath.Join(c.dir, "excludes")
	return "core.excludesFile=" + excludes, os.WriteFile(excludes, []byte(patterns), 0o600)
}

// Ignored returns those of the paths that git ignores.
func (c *Checkout) Ignored(ctx context.Context, h Habits, paths []string) ([]string, error) {
	excludes, err := c.excludesSetting(h)
	if err != nil {
		return nil, err
	}
	// "./" keeps a leading colon from being read as a pattern.
	out, err := c.inWorkTree(ctx, "./"+strings.Join(paths, "\x00./")+"\x00", "-c", excludes, "check-ignore", "--no-index", "--stdin", "-z")
	if foundNothing(err) {
		return nil, nil
	}
	ignored := records(out)
	for i := range ignored {
		ignored[i] = strings.TrimPrefix(ignored[i], "./")
	}
	return ignored, err
}

// Normalised returns those of the paths whose line endings git converts when it stages them.
func (c *Checkout) Normalised(ctx context.Context, h Habits, paths []string) (normalised []string, err error) {
	if len(paths) == 0 {
		return nil, nil
	}
	out, err := c.inWorkTree(ctx, strings.Join(paths, "\x00")+"\x00", "check-attr", "--stdin", "-z", "text", "eol")
	const fields = 6 // path, attribute and value, twice
	for answer := range slices.Chunk(records(out), fields) {
		if len(answer) < fields {
			break
		}
		path, text, eol := answer[0], answer[2], answer[5]
		if text != "unset" && (h.AutoCRLF || text != "unspecified" || eol != "unspecified") {
			normalised = append(normalised, path)
		}
	}
	return normalised, err
}
