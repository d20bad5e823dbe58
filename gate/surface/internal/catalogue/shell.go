package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// shell is what shells and REPLs find by name, and the folder names that all languages share.
func shell() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "dotfiles", Category: Workspaces, Tier: Medium, Trigger: ShellStart,
				Summary: "Shells and git read these from the home directory, so they take effect in a dotfiles repository.",
				Globs: Globs{".bashrc", ".bash_profile", ".bash_login", ".profile", ".zshrc", ".zshenv", ".zprofile",
					".ripgreprc", ".gitconfig"},
				Kind: WholeFile, Text: ReadAs(code.Shell),
			},
			{
				ID: "shadow-program", Category: Workspaces, Tier: Critical, Trigger: OpenFolder,
				Summary: "Windows looks for a program in the current directory before it searches `PATH`.",
				Globs: windowsPrograms("git", "node", "npm", "npx", "python", "python3", "py", "rg", "gh", "code",
					"cmd", "powershell", "pwsh", "where"),
				Kind: WholeFile, Text: Detected,
			},
			{
				ID: "installed-tree", Category: Workspaces, Tier: Critical, Trigger: OpenFolder,
				Summary: "Editors run the interpreter of a virtual environment that they find, and npx runs what `node_modules` holds.",
				Globs:   Globs{".venv/**", "/venv/**", "venv/{bin,Scripts,lib,lib64}/**", "pyvenv.cfg", "node_modules/**"},
				Kind:    Vendored,
			},
			{
				ID: "repl-startup", Category: Notebooks, Tier: High, Trigger: ToolStart,
				Summary: "REPLs, debuggers and latexmk run these files when they start in the directory, some only after an opt-in.",
				Globs: Globs{".iex.exs", ".pdbrc", ".gdbinit", ".lldbinit", ".irbrc", ".pryrc", ".ghci", ".ocamlinit",
					"startup.m", "{,.}latexmkrc"},
				Kind: WholeFile, Text: ReadAs(code.Other),
			},
		},
		SourceFolders: Values{"src", "source", "lib", "app", "test", "tests"},
		ToolFolders: Values{".*", "scripts", "script", "tools", "tooling", "hack", "ci", "bin", "build", "build-*",
			"config", "configs", "tasks", "hooks", "tool", "devtools", "*-tools", "*_tools", "*-scripts", "*_scripts", "_ext",
			"build_*", "buildscripts", "buildtools", "ci-*", "ci_*", "eng", "xtask", "automation"},
		Programs: []code.Program{
			{
				Names: words{"sh", "bash", "zsh", "dash", "ksh", "ash"}, Roles: roles{code.RunsFile}, Lang: code.Shell,
				Options: options{
					Code: words{"-c"}, Load: words{"--rcfile", "--init-file"}, Other: words{"-o", "-O", "+o"}, NoRun: words{"-n"}, Input: words{"-s"},
				},
			},
			{Names: words{"source", "."}, Roles: roles{code.RunsFile}, Lang: code.Shell, SameShell: true},
			{Names: words{"fish", "nu"}, Roles: roles{code.RunsFile}, Lang: code.Batch, Options: options{Code: words{"-c"}}},
			{
				Names: words{
					"exec", "command", "builtin", "nohup", "time", "then", "do", "else", "if", "elif", "while", "until", "!",
					"call", "start", "setsid", "stdbuf", "chronic",
				},
				Roles: roles{code.RunsCommand}, SameShell: true, Options: options{NoRun: words{"-v", "-V"}},
			},
			{
				Names: words{"env", "nice", "ionice", "xvfb-run", "tini", "dumb-init"}, Roles: roles{code.RunsCommand},
				Options: options{Chdir: words{"-C", "--chdir"}, Other: words{"-u", "-g", "-n"}},
			},
			{Names: words{"sudo", "doas"}, Roles: roles{code.RunsCommand}, Options: options{Chdir: words{"-D", "--chdir"}, Other: words{"-u", "-g"}}},
			{
				Names: words{"xargs", "parallel"}, Roles: roles{code.RunsCommand}, TakesInput: true,
				Options: options{Place: words{"-I"}, Other: words{"-n", "-P", "-L", "-d", "-j"}},
			},
			{
				Names: words{"timeout", "flock", "gosu", "su-exec", "chroot"}, Roles: roles{code.RunsCommand}, Skip: 1,
				Options: options{Shell: words{"-c"}, Other: words{"-s", "-k", "-w"}},
			},
			{Names: words{"eval", "trap", "watch"}, Roles: roles{code.RunsShell, code.RunsCommand}, SameShell: true},
			{Names: words{"su"}, Roles: roles{code.OnlyReads}, Options: options{Shell: words{"-c", "--command"}}},
			{Names: words{"run-parts"}, Roles: roles{code.RunsDirectory}, EveryOperand: true},
		},
		Variables: []code.Variable{
			{Names: words{"PATH"}, Holds: code.HoldsSearchPath},
			{Names: words{"BASH_ENV"}, Holds: code.HoldsFile, Lang: code.Shell},
			{Names: words{"LD_PRELOAD", "DYLD_INSERT_LIBRARIES"}, Holds: code.HoldsFile},
		},
	}
}

// windowsPrograms returns the files in the root that Windows would run for the names.
func windowsPrograms(names ...pattern.Glob) (globs Globs) {
	for _, name := range names {
		globs = append(globs, "/"+name+".{exe,bat,cmd,com}")
	}
	return globs
}
