package catalogue

import (
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// Tools returns the programs and variables that commands are read with.
func Tools() *code.Tools { return tools() }

var tools = sync.OnceValue(func() *code.Tools { return code.NewTools(programs, variables) })

type (
	words   = []string
	roles   = []code.Role
	ruleIDs = []model.RuleID
	options = code.Options
)

// Lists that several rows share.
var (
	nodeLoads    = words{"-r", "--require", "--import", "--loader", "--experimental-loader", "--preload"}
	npmChdir     = words{"--prefix", "-C", "--dir", "--cwd"}
	npmAll       = words{"-w", "--workspace", "--workspaces", "-ws", "--filter", "-F", "-r", "--recursive"}
	npmOptions   = options{Chdir: npmChdir, Other: npmOther, AllPackages: npmAll}
	npmOther     = words{"-w", "--workspace", "--filter", "-F", "--loglevel", "--registry"}
	installTasks = words{"preinstall", "install", "postinstall", "prepare"}

	pythonRunOptions = options{
		Module: words{"-m", "--module"}, Chdir: words{"--directory", "-C"},
		Other: words{
			"--with", "--python", "-p", "--group", "--extra", "--package", "--project", "--env-file", "--from", "--index",
			"--only-group", "-e", "-n", "--name",
		},
	}
	scriptOptions = options{Code: words{"-e", "-r"}, Other: words{"-d", "-cp", "-classpath"}, NoRun: words{"-l"}}
)

var programs = []code.Program{
	// Shells
	{
		Names: words{"sh", "bash", "zsh", "dash", "ksh", "ash"}, Roles: roles{code.RunsFile}, Lang: code.Shell,
		Options: options{Code: words{"-c"}, Load: words{"--rcfile", "--init-file"}, Other: words{"-o", "-O", "+o"}, NoRun: words{"-n"}},
	},
	{Names: words{"source", "."}, Roles: roles{code.RunsFile}, Lang: code.Shell},
	{
		Names: words{"pwsh", "powershell", "fish", "nu"}, Roles: roles{code.RunsFile}, Lang: code.Batch,
		Options: options{Code: words{"-c", "-Command", "-command"}, Other: words{"-ExecutionPolicy", "-executionpolicy", "-ep"}},
	},
	{Names: words{"cmd"}, Roles: roles{code.OnlyReads}, Lang: code.Batch, Options: options{Code: words{"/c", "/C", "/k", "/K"}}},
	{
		Names: words{
			"exec", "command", "builtin", "nohup", "time", "then", "do", "else", "if", "elif", "while", "until", "!",
			"call", "start", "setsid", "stdbuf", "chronic",
		},
		Roles: roles{code.RunsCommand}, SameShell: true, Options: options{NoRun: words{"-v", "-V"}},
	},
	{
		Names: words{"env", "sudo", "doas", "nice", "ionice", "xargs", "xvfb-run", "tini", "dumb-init"}, Roles: roles{code.RunsCommand},
		Options: options{Chdir: words{"-C", "--chdir"}, Other: words{"-u", "-g", "-n", "-I", "-P", "-L", "-d"}},
	},
	{
		Names: words{"timeout", "flock", "gosu", "su-exec", "chroot"}, Roles: roles{code.RunsCommand}, Skip: 1,
		Options: options{Shell: words{"-c"}, Other: words{"-s", "-k", "-w"}},
	},
	{Names: words{"eval", "trap", "watch"}, Roles: roles{code.RunsShell, code.RunsCommand}, SameShell: true},
	{Names: words{"su"}, Roles: roles{code.OnlyReads}, Options: options{Shell: words{"-c", "--command"}}},
	{Names: words{"find"}, Roles: roles{code.OnlyReads}, Options: options{Command: words{"-exec", "-execdir"}}},
	{Names: words{"run-parts"}, Roles: roles{code.RunsDirectory}, EveryOperand: true},
	{Names: words{"awk", "gawk", "sed"}, Roles: roles{code.OnlyReads}, Lang: code.Other, Options: options{Load: words{"-f"}}},

	// Environments
	{Names: words{"source_env", "source_env_if_exists"}, Roles: roles{code.RunsFile}, Lang: code.Shell},
	{Names: words{"path_add"}, Roles: roles{code.RunsDirectory}, EveryOperand: true},
	{Names: words{"dotenv_if_exists"}, Roles: roles{code.ReadsConfig}, Rules: ruleIDs{"dotenv"}, EveryOperand: true},
	{Names: words{"direnv exec"}, Roles: roles{code.RunsCommand}, Skip: 1},
	{
		Names: words{"dotenv", "dotenvx run", "env-cmd"}, Roles: roles{code.RunsCommand}, Rules: ruleIDs{"dotenv"},
		Options: options{Config: words{"-e", "-f"}},
	},
	{Names: words{"asdf exec", "devbox run"}, Roles: roles{code.RunsCommand}},
	{Names: words{"mise exec", "mise x"}, Roles: roles{code.RunsShell, code.RunsCommand}, EveryOperand: true},
	{Names: words{"mise run", "mise r"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"mise"}},
	{Names: words{"nix-shell"}, Roles: roles{code.OnlyReads}, Options: options{Shell: words{"--run", "--command"}}},

	// JavaScript
	{
		Names: words{
			"node", "nodejs", "tsx", "tsx watch", "ts-node", "ts-node-esm", "babel-node", "esno", "vite-node", "jiti", "zx",
			"nodemon", "deno", "deno run",
		},
		Roles: roles{code.RunsFile}, Lang: code.JavaScript,
		Options: options{
			Code: words{"-e", "--eval", "-p", "--print"}, Load: nodeLoads, Shell: words{"--exec", "-x"},
			Other: words{
				"--env-file", "--conditions", "-C", "--project", "-P", "--tsconfig", "--config", "--import-map", "--ext",
				"--max-old-space-size",
			},
			NoRun: words{"-c", "--check", "--test"},
		},
	},
	{
		Names: words{"deno test", "deno lint", "deno fmt", "deno check", "deno compile", "bun test", "bun build"},
		Roles: roles{code.OnlyReads}, Lang: code.JavaScript, Options: options{Load: words{"--preload"}},
	},
	{Names: words{"deno task"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"deno"}},
	{
		Names: words{"bun", "bun run"}, Roles: roles{code.RunsFile, code.RunsTask}, Lang: code.JavaScript, Rules: ruleIDs{"package-json"},
		Options: options{
			Code: words{"-e", "--eval"}, Load: nodeLoads, Chdir: words{"--cwd"}, Other: words{"--filter"}, AllPackages: words{"--filter"},
		},
	},
	{
		Names: words{
			"npx", "pnpx", "bunx", "bun x", "npm exec", "npm x", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "corepack", "c8", "nyc",
		},
		Roles: roles{code.RunsCommand}, Options: options{Shell: words{"-c", "--call"}, Other: words{"-p", "--package", "--reporter"}},
	},
	{Names: words{"cross-env"}, Roles: roles{code.RunsCommand}},
	{Names: words{"cross-env-shell"}, Roles: roles{code.RunsShell, code.RunsCommand}},
	{
		Names: words{"concurrently"}, Roles: roles{code.RunsShell}, EveryOperand: true,
		Options: options{Other: words{"-n", "--names", "-c", "--prefix-colors", "-p"}},
	},
	{Names: words{"npm"}, Roles: roles{code.OnlyReads}, Options: npmOptions},
	{
		Names: words{"npm run", "npm run-script", "pnpm run", "yarn run", "node --run"},
		Roles: roles{code.RunsTask}, Rules: ruleIDs{"package-json"}, Options: npmOptions,
	},
	{
		Names: words{"pnpm", "yarn"}, Roles: roles{code.RunsTask, code.RunsCommand}, Rules: ruleIDs{"package-json"},
		DefaultTasks: installTasks, Options: npmOptions,
	},
	{
		Names: words{"npm install", "npm i", "npm ci", "pnpm install", "pnpm i", "yarn install", "bun install"},
		Roles: roles{code.OnlyReads}, Rules: ruleIDs{"package-json"}, Tasks: installTasks,
		Options: options{Chdir: npmChdir, NoRun: words{"-g", "--global", "--ignore-scripts"}},
	},
	{
		Names: words{"npm test", "npm t"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"package-json"}, Tasks: words{"test"},
		Options: options{Chdir: npmChdir, AllPackages: npmAll},
	},
	{
		Names: words{"npm start"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"package-json"}, Tasks: words{"start"},
		Options: options{Chdir: npmChdir, AllPackages: npmAll},
	},
	{Names: words{"npm-run-all", "run-s", "run-p", "nr"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"package-json"}, EveryOperand: true},
	{
		Names: words{"turbo", "lerna run", "yarn workspace", "yarn workspaces"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"package-json"},
		EveryOperand: true, AllPackages: true, Options: options{Other: words{"--filter", "-F", "--scope"}},
	},
	{
		Names: words{"eslint", "stylelint"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"eslint"},
		Options: options{Config: words{"-c", "--config"}},
	},
	{
		Names: words{"prettier"}, Roles: roles{code.OnlyReads}, Lang: code.JavaScript, Rules: ruleIDs{"prettier"},
		Options: options{Config: words{"--config"}, Load: words{"--plugin"}},
	},
	{
		Names: words{"jest", "vitest", "mocha", "playwright"}, Roles: roles{code.OnlyReads},
		Lang: code.JavaScript, Rules: ruleIDs{"js-test-config"},
		Options: options{Config: words{"-c", "--config"}, Load: append(words{"--globalSetup", "--setupFiles"}, nodeLoads...)},
	},
	{
		Names: words{"webpack", "rollup", "vite", "tsup", "gulp", "grunt"}, Roles: roles{code.OnlyReads}, Lang: code.JavaScript,
		Options: options{Load: words{"-c", "--config", "--gulpfile", "--gruntfile"}},
	},

	// Python
	{
		Names: words{"python", "py", "pypy", "pythonw", "ipython", "coverage run"}, Roles: roles{code.RunsFile}, Lang: code.Python,
		Options: options{Code: words{"-c"}, Module: words{"-m"}, Other: words{"-W", "-X", "--source", "--rcfile"}},
	},
	{
		Names: words{"uv run", "uvx", "poetry run", "pipenv run", "pdm run", "hatch run", "pipx run", "conda run", "rye run"},
		Roles: roles{code.RunsCommand}, Options: pythonRunOptions,
	},
	{
		Names: words{"pixi run"}, Roles: roles{code.RunsTask, code.RunsCommand}, Rules: ruleIDs{"pyproject", "nix-shell"},
		Options: pythonRunOptions,
	},
	{Names: words{"pyenv exec"}, Roles: roles{code.RunsCommand}},
	{Names: words{"uv", "poetry"}, Roles: roles{code.OnlyReads}, Options: options{Chdir: words{"--directory", "-C"}}},
	{
		Names: words{"pip", "pip install", "uv pip"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"pip-requirements"},
		Options: options{Config: words{"-r", "--requirement", "-c", "--constraint"}},
	},
	{Names: words{"pytest", "nox"}, Roles: roles{code.OnlyReads}, Lang: code.Python, Options: options{Load: words{"-p", "--noxfile"}}},

	// Ruby
	{
		Names: words{"ruby", "jruby"}, Roles: roles{code.RunsFile}, Lang: code.Ruby,
		Options: options{Code: words{"-e"}, Load: words{"-r"}, Chdir: words{"-C"}, Other: words{"-I"}, NoRun: words{"-c"}},
	},
	{Names: words{"bundle exec", "rbenv exec"}, Roles: roles{code.RunsCommand}},
	{
		Names: words{"rspec", "rubocop", "rake"}, Roles: roles{code.OnlyReads}, Lang: code.Ruby,
		Options: options{Load: words{"-r", "--require", "--rakefile"}},
	},

	// Go
	{Names: words{"go"}, Roles: roles{code.OnlyReads}, Options: options{Chdir: words{"-C"}}},
	{
		Names: words{"go run"}, Roles: roles{code.RunsGoPackage},
		Options: options{Chdir: words{"-C"}, Other: words{"-tags", "-ldflags", "-gcflags", "-mod", "-modfile"}},
	},

	// Rust
	{Names: words{"cargo run"}, Roles: roles{code.OnlyReads}, Options: options{Crate: words{"--manifest-path", "-p", "--package"}}},
	{Names: words{"cargo xtask"}, Roles: roles{code.OnlyReads}, Crate: "xtask"},

	// JVM
	{
		Names: words{"java"}, Roles: roles{code.RunsFile}, Lang: code.Other,
		Options: options{Main: words{"-jar"}, Other: words{"-cp", "-classpath", "--class-path"}},
	},
	{Names: words{"groovy", "kotlin"}, Roles: roles{code.RunsFile}, Lang: code.Other, Options: scriptOptions},
	{Names: words{"gradle", "gradlew"}, Roles: roles{code.OnlyReads}, Lang: code.Other, Options: options{Load: words{"-I", "--init-script"}}},

	// PHP
	{Names: words{"php"}, Roles: roles{code.RunsFile}, Lang: code.Other, Options: scriptOptions},
	{
		Names: words{"composer", "composer run", "composer run-script"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"composer"},
		Options: options{Chdir: words{"-d", "--working-dir"}},
	},
	{
		Names: words{"composer install", "composer update"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"composer"},
		Tasks: words{"pre-install-cmd", "post-install-cmd", "post-update-cmd", "post-autoload-dump"},
	},
	{Names: words{"composer exec"}, Roles: roles{code.RunsCommand}},

	// .NET
	{Names: words{"dotnet script", "dotnet fsi"}, Roles: roles{code.RunsFile}, Lang: code.Other, Options: scriptOptions},

	// Other languages
	{
		Names: words{"perl"}, Roles: roles{code.RunsFile}, Lang: code.Other,
		Options: options{Code: words{"-e", "-E"}, Other: words{"-I", "-M"}, NoRun: words{"-c"}},
	},
	{
		Names: words{"lua", "luajit", "rscript", "julia", "elixir", "mix run", "swift", "dart", "dart run", "tclsh", "expect", "osascript"},
		Roles: roles{code.RunsFile}, Lang: code.Other, Options: scriptOptions,
	},
	{Names: words{"r"}, Roles: roles{code.OnlyReads}, Lang: code.Other, Options: options{Code: words{"-e"}, Load: words{"-f", "--file"}}},
	{Names: words{"swift build", "swift test", "dart analyze", "dart format", "dart test"}, Roles: roles{code.OnlyReads}},

	// Task runners and build tools
	{
		Names: words{"make", "gmake"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"make"},
		EveryOperand: true, DefaultTasks: words{code.DefaultTask},
		Options: options{Config: words{"-f", "--file", "--makefile"}, Chdir: words{"-C", "--directory"}, Other: words{"-I", "-o", "-W"}},
	},
	{
		Names: words{"just"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"just"},
		EveryOperand: true, DefaultTasks: words{code.DefaultTask},
		Options: options{Config: words{"-f", "--justfile"}, Chdir: words{"-d", "--working-directory"}},
	},
	{
		Names: words{"task", "go-task"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"taskfile"},
		EveryOperand: true, DefaultTasks: words{code.DefaultTask},
		Options: options{Config: words{"-t", "--taskfile"}, Chdir: words{"-d", "--dir"}},
	},
	{Names: words{"cmake"}, Roles: roles{code.OnlyReads}, Lang: code.Other, Options: options{Load: words{"-P"}}},

	// Containers
	{
		Names: words{
			"docker run", "docker exec", "podman run", "docker compose run", "docker compose exec", "docker-compose run", "docker-compose exec",
		},
		Roles: roles{code.RunsCommand}, Skip: 1,
		Options: options{
			Shell: words{"--entrypoint"},
			Other: words{
				"-v", "--volume", "-e", "--env", "--env-file", "-w", "--workdir", "-u", "--user", "-p", "--name", "--network",
				"--platform", "--mount",
			},
		},
	},
	{
		Names: words{"docker build", "docker buildx build", "podman build", "buildah bud", "buildah build"},
		Roles: roles{code.ReadsConfig}, Rules: ruleIDs{"dockerfile"}, EveryOperand: true,
		Options: options{Config: words{"-f", "--file"}, Other: words{"-t", "--tag", "--build-arg", "--platform", "--target"}},
	},
	{
		Names: words{"docker-compose", "docker compose"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"compose"},
		DefaultConfig: true, Options: options{Config: words{"-f", "--file"}},
	},

	// Git
	{Names: words{"git"}, Roles: roles{code.OnlyReads}, Options: options{Chdir: words{"-C"}}},
	{
		Names: words{"git config core.hooksPath", "git config core.hookspath", "husky", "husky install"},
		Roles: roles{code.RunsDirectory}, EveryOperand: true,
	},
	{
		Names: words{"pre-commit", "prek"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"pre-commit"},
		Options: options{Config: words{"-c", "--config"}},
	},

	// Agents
	{
		Names: words{"claude"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"claude-settings"},
		Options: options{Config: words{"--settings", "--mcp-config"}},
	},
}

var variables = []code.Variable{
	// Shells
	{Names: words{"PATH"}, Holds: code.HoldsSearchPath},
	{Names: words{"BASH_ENV"}, Holds: code.HoldsFile, Lang: code.Shell},
	{Names: words{"LD_PRELOAD", "DYLD_INSERT_LIBRARIES"}, Holds: code.HoldsFile},
	// JavaScript
	{Names: words{"NODE_OPTIONS"}, Holds: code.HoldsOptions, Program: "node"},
	// Python
	{Names: words{"PYTHONSTARTUP"}, Holds: code.HoldsFile},
	// Rust
	{Names: words{"RUSTC_WRAPPER"}, Holds: code.HoldsFile},
	// Git
	{Names: words{"GIT_SSH", "GIT_ASKPASS"}, Holds: code.HoldsFile},
}
