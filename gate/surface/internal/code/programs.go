package code

import (
	"strings"
	"sync"
)

// role says what a program does with its operands.
type role uint8

const (
	tool        role = iota // nothing that runs: it reads, lints, compiles or tests them
	interpreter             // runs the first
	wrapper                 // runs them as a command
	commands                // runs each as a line of shell
	runner                  // runs the task of that name
	goPackage               // runs the Go package or files
	directory               // runs, or puts on the path, the files in that directory
	configured              // reads them under the program's rule
)

// words are separated by spaces, and unlike patterns are matched exactly.
type words string

func (w words) has(word string) bool {
	for rest := string(w); rest != ""; {
		var first string
		if first, rest, _ = strings.Cut(rest, " "); first == word {
			return true
		}
	}
	return false
}

// program describes a command line. In names, "npm/run" is a subcommand.
type program struct {
	names words
	role  role
	lang  Lang
	as    RuleID
	// skip is the number of operands before the one that matters.
	skip int
	// many is set when every operand counts, inline when the program acts on the calling shell,
	// and implicit when it reads its rule's usual file unasked.
	many, inline, implicit bool
	// tasks run when no operand names one.
	tasks words
	// builds is the directory of a crate that the program compiles and runs.
	builds string

	// Options, by what their value is.
	code   words // code in lang
	module words // a Python module to run
	loads  words // a file of code
	runs   words // a command
	config words // a file read under the rule as
	chdir  words // the working directory
	crate  words // a crate to compile and run: its manifest, or a directory of its name
	valued words // anything else
	// Options, by what they mean.
	stops words // the operand is checked, not run
	all   words // the task runs in many packages
}

// always stands in program.all for a program that needs no option to run a task in every package.
const always words = "always"

func (p *program) takesValue(option string) bool {
	return p.code.has(option) || p.module.has(option) || p.loads.has(option) || p.runs.has(option) ||
		p.config.has(option) || p.chdir.has(option) || p.crate.has(option) || p.valued.has(option)
}

const (
	nodeLoads    words = "-r --require --import --loader --experimental-loader --preload"
	npmChdir     words = "--prefix -C --dir --cwd"
	npmValued    words = "-w --workspace --filter -F --loglevel --registry"
	npmAll       words = "-w --workspace --workspaces -ws --filter -F -r --recursive"
	installTasks words = "preinstall install postinstall prepare"
	uvValued     words = "--with --python -p --group --extra --package --project --env-file --from --index --only-group -e -n --name"
)

var programTable = [...]program{
	{names: "sh bash zsh dash ksh ash", role: interpreter, lang: Shell, code: "-c", loads: "--rcfile --init-file", valued: "-o -O +o", stops: "-n"},
	{names: "source . source_env source_env_if_exists", role: interpreter, lang: Shell},
	{names: "pwsh powershell fish nu", role: interpreter, lang: Batch, code: "-c -Command -command", valued: "-ExecutionPolicy -executionpolicy -ep"},
	{names: "cmd", lang: Batch, code: "/c /C /k /K"},
	{
		names: "node nodejs tsx tsx/watch ts-node ts-node-esm babel-node esno vite-node jiti zx nodemon deno deno/run",
		role:  interpreter, lang: JavaScript, code: "-e --eval -p --print", loads: nodeLoads, runs: "--exec -x",
		valued: "--env-file --conditions -C --project -P --tsconfig --config --import-map --ext --max-old-space-size", stops: "-c --check --test",
	},
	{names: "deno/test deno/lint deno/fmt deno/check deno/compile bun/test bun/build", lang: JavaScript, loads: "--preload"},
	{names: "bun bun/run", role: interpreter, lang: JavaScript, as: AsPackageJSON, code: "-e --eval", loads: nodeLoads, chdir: "--cwd", valued: "--filter", all: "--filter"},
	{names: "python py pypy pythonw ipython coverage/run", role: interpreter, lang: Python, code: "-c", module: "-m", valued: "-W -X --source --rcfile"},
	{names: "ruby jruby", role: interpreter, lang: Ruby, code: "-e", loads: "-r", chdir: "-C", valued: "-I", stops: "-c"},
	{names: "perl", role: interpreter, lang: Other, code: "-e -E", valued: "-I -M", stops: "-c"},
	{
		names: "php lua luajit rscript julia elixir mix/run groovy kotlin swift dart dart/run tclsh expect osascript dotnet/script dotnet/fsi",
		role:  interpreter, lang: Other, code: "-e -r", valued: "-d -cp -classpath", stops: "-l",
	},
	{names: "java", role: interpreter, lang: Other, loads: "-jar", valued: "-cp -classpath --class-path"},
	{names: "r", lang: Other, code: "-e", loads: "-f --file"},
	{names: "swift/build swift/test dart/analyze dart/format dart/test"},
	{names: "awk gawk sed cmake", lang: Other, loads: "-f -P"},
	{names: "go", chdir: "-C"},
	{names: "go/run", role: goPackage, chdir: "-C", valued: "-tags -ldflags -gcflags -mod -modfile"},
	{names: "cargo"},
	{names: "cargo/run", crate: "--manifest-path -p --package"},
	{names: "cargo/xtask", builds: "xtask"},
	{names: "find", lang: Shell, runs: "-exec -execdir"},

	{names: "exec command builtin nohup time then do else if elif while until ! call start setsid stdbuf chronic", role: wrapper, inline: true, stops: "-v -V"},
	{names: "env cross-env sudo doas nice ionice xargs xvfb-run tini dumb-init", role: wrapper, chdir: "-C --chdir", valued: "-u -g -n -I -P -L -d"},
	{names: "timeout flock gosu su-exec chroot direnv/exec", role: wrapper, skip: 1, runs: "-c", valued: "-s -k -w"},
	{
		names: "docker/run docker/exec podman/run docker/compose/run docker/compose/exec docker-compose/run docker-compose/exec", role: wrapper, skip: 1,
		valued: "-v --volume -e --env --env-file -w --workdir -u --user -p --name --network --platform --mount", runs: "--entrypoint",
	},
	{names: "dotenv dotenvx/run env-cmd", role: wrapper, as: AsDotenv, config: "-e -f"},
	{names: "npx pnpx bunx bun/x npm/exec npm/x pnpm/exec pnpm/dlx yarn/exec yarn/dlx corepack c8 nyc", role: wrapper, runs: "-c --call", valued: "-p --package --reporter"},
	{names: "uv/run uvx poetry/run pipenv/run pdm/run hatch/run pipx/run conda/run rye/run pixi/run", role: wrapper, module: "-m --module", chdir: "--directory -C", valued: uvValued},
	{names: "bundle/exec composer/exec rbenv/exec pyenv/exec asdf/exec devbox/run", role: wrapper},
	{names: "mise/exec mise/x", role: commands, many: true, inline: true},
	{names: "uv poetry", chdir: "--directory -C"},
	{names: "eval trap watch cross-env-shell", role: commands, inline: true},
	{names: "concurrently", role: commands, many: true, valued: "-n --names -c --prefix-colors -p"},
	{names: "su nix-shell", runs: "-c --run --command"},
	{names: "path_add run-parts", role: directory},

	{names: "npm", chdir: npmChdir, valued: npmValued, all: npmAll},
	{names: "npm/run npm/run-script pnpm/run yarn/run node/--run", role: runner, as: AsPackageJSON, chdir: npmChdir, valued: npmValued, all: npmAll},
	{names: "pnpm yarn", role: runner, lang: JavaScript, as: AsPackageJSON, tasks: installTasks, chdir: npmChdir, valued: npmValued, all: npmAll},
	{names: "npm/install npm/i npm/ci pnpm/install pnpm/i yarn/install bun/install", as: AsPackageJSON, tasks: installTasks, chdir: npmChdir, stops: "-g --global --ignore-scripts"},
	{names: "npm/test npm/t", as: AsPackageJSON, tasks: "test", chdir: npmChdir, all: npmAll},
	{names: "npm/start", as: AsPackageJSON, tasks: "start", chdir: npmChdir, all: npmAll},
	{names: "npm-run-all run-s run-p nr", role: runner, as: AsPackageJSON, many: true},
	{names: "turbo lerna/run yarn/workspace yarn/workspaces", role: runner, as: AsPackageJSON, many: true, valued: "--filter -F --scope", all: always},
	{names: "deno/task", role: runner, as: AsDeno},
	{names: "composer composer/run composer/run-script", role: runner, as: AsComposer, chdir: "-d --working-dir"},
	{names: "composer/install composer/update", as: AsComposer, tasks: "pre-install-cmd post-install-cmd post-update-cmd post-autoload-dump"},
	{names: "make gmake", role: runner, as: AsMake, many: true, tasks: DefaultTask, config: "-f --file --makefile", chdir: "-C --directory", valued: "-I -o -W"},
	{names: "just", role: runner, as: AsJust, many: true, tasks: DefaultTask, config: "-f --justfile", chdir: "-d --working-directory"},
	{names: "task go-task", role: runner, as: AsTaskfile, many: true, tasks: DefaultTask, config: "-t --taskfile", chdir: "-d --dir"},
	{names: "mise/run mise/r", role: runner, as: AsMise},

	{names: "pip pip/install uv/pip", as: AsRequirements, config: "-r --requirement -c --constraint"},
	{names: "docker/build docker/buildx/build podman/build buildah/bud buildah/build", role: configured, as: AsDockerfile, config: "-f --file", valued: "-t --tag --build-arg --platform --target"},
	{names: "docker docker/buildx podman buildah coverage mix dotnet direnv dotenvx pipenv pdm hatch pipx conda rye pixi bundle rbenv pyenv asdf devbox mise lerna"},
	{names: "docker-compose docker/compose", as: AsCompose, config: "-f --file", implicit: true},
	{names: "dotenv_if_exists", role: configured, as: AsDotenv},
	{names: "pre-commit prek", as: AsPreCommit, config: "-c --config"},
	{names: "eslint stylelint", lang: JavaScript, as: AsESLint, config: "-c --config"},
	{names: "prettier", lang: JavaScript, as: AsPrettier, config: "--config", loads: "--plugin"},
	{names: "jest vitest mocha playwright", lang: JavaScript, as: AsTestRunner, config: "-c --config", loads: nodeLoads + " --globalSetup --setupFiles"},
	{names: "webpack rollup vite tsup gulp grunt", lang: JavaScript, loads: "-c --config --gulpfile --gruntfile"},
	{names: "pytest nox", lang: Python, loads: "-p --noxfile"},
	{names: "rspec rubocop rake", lang: Ruby, loads: "-r --require --rakefile"},
	{names: "gradle gradlew", lang: Other, loads: "-I --init-script"},
	{names: "claude", as: AsClaude, config: "--settings --mcp-config"},
	{names: "git", chdir: "-C"},
	{names: "git/config"},
	{names: "git/config/core.hooksPath git/config/core.hookspath husky husky/install", role: directory},
}

var programs = sync.OnceValue(func() map[string]*program {
	byName := make(map[string]*program, 4*len(programTable))
	for i := range programTable {
		for name := range strings.FieldsSeq(string(programTable[i].names)) {
			byName[strings.ReplaceAll(name, "/", " ")] = &programTable[i]
		}
	}
	return byName
})
