package shell

import (
	"slices"
	"strings"
)

// setter is a subcommand that writes a tool's settings.
type setter struct {
	program, subcommand string
	// with is an option that it needs, or "".
	with string
	file string
}

var setters = []setter{
	{"go", "env", "-w", "~/.config/go/env"},
	{"pip", "config set", "", "~/.config/pip/pip.conf"},
	{"pip3", "config set", "", "~/.config/pip/pip.conf"},
	{"yarn", "config set", "", ".yarnrc.yml"},
	{"gh", "config set", "", "~/.config/gh/config.yml"},
	{"gh", "alias set", "", "~/.config/gh/config.yml"},
	{"claude", "mcp add", "", ".mcp.json"},
	{"claude", "mcp add-json", "", ".mcp.json"},
	{"codex", "mcp add", "", "~/.codex/config.toml"},
	{"gemini", "mcp add", "", ".gemini/settings.json"},
}

// outputOptions are how most programs are told where to write.
const outputOptions = "-o --output --out --outfile --output-file --out-dir --outdir --output-dir"

// unlisted follows a program that is not in writers. Only its output's path counts, as the content is mostly a build's.
func (r *reader) unlisted(in invocation) {
	o := optionsOf(in.args, "")
	at := slices.IndexFunc(setters, func(s setter) bool {
		return s.program == in.name && o.startsWith(strings.Fields(s.subcommand)...) && (s.with == "" || o.has(s.with))
	})
	if at >= 0 {
		r.overwrite(r.withHome(setters[at].file))
		return
	}
	if onlyReads(in) || isOneOf(in.name, "docker podman kubectl ssh") { // whose paths are another machine's
		return
	}
	for _, output := range optionsOf(in.args, outputOptions).all(strings.Fields(outputOptions)...) {
		if output != "" && !strings.HasPrefix(output, "-") {
			r.touch(r.abs(r.withHome(output)))
		}
	}
}
