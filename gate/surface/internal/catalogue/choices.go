package catalogue

import (
	"slices"

	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// This file says which settings choose a program, in any tool's file. They add to the keys that a rule's Runs know.

// programVariables choose a program, load code, or move the folder in which a tool finds its own settings.
var programVariables = KeyPaths{
	"PATH", "HOME", "SHELL", "env.ENV", "BASH_FUNC_*", "ZDOTDIR", "PROMPT_COMMAND", "LD_*", "DYLD_*", "VISUAL", "BROWSER",
	"GIT_{SSH,ASKPASS,DIR,EXTERNAL_DIFF,CONFIG*,TEMPLATE_DIR}", "PYTHON{HOME,STARTUP,USERBASE,BREAKPOINT}", "PYTEST_PLUGINS",
	"*JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "RUBY{OPT,LIB}", "PERL5{OPT,LIB}", "BUNDLE_GEMFILE", "GOFLAGS", "RUSTC",
	"*_{HOME,CONFIG,CONFIG_DIR,CONFIG_CONTENT,ENV_FILE,SHELL_PREFIX}", "BASH_ENV",
}

// ProgramKeys are the keys whose text chooses a program.
var ProgramKeys = under(KeyPaths{"**"}, slices.Concat(programVariables, KeyPaths{
	"*{command,commands,cmd}", "*{executable,interpreter,binary,exe}", "*{path,shell,pager,wrapper,runner,linker}", "*{helper,_hooks}",
	"*{preload,pnpmfile}", "*node{options,-options,_options,args}", "{runtime,tsdk,venv,home}", "packageManager",
	"{git,python,node-gyp}", "{init,on}{-module,load-script}", "{rustc,rustdoc,credential-provider}",
	"*{plugin,plugins}{,.name,.path,.spec}", "{alternateTools,MSBuildOverride}.*", "hooks.**.{id,url,prompt}", "remotes.git_url",
	"terminal.integrated.{profiles,automationProfile,shellArgs}.**",
	"{bin,goroot,sysroot,*javaHome,java.home,*gemfile,*commandLine,rterm.*}", "go.{lint,format}Tool", "options.cwd",
	"*servers.*.env.{npm_config_registry,UV_*INDEX*,PIP_*INDEX*}", "component.configurations.configuration.@id",
})...)

// EnablingKeys are the keys that let programs start which are named elsewhere, unless they are switched off.
var EnablingKeys = under(KeyPaths{"**"},
	"enabled{Plugins,McpjsonServers}.**", "enableAllProjectMcpServers", "allowAutomaticTasks",
	"{dangerouslyAllowAllBuilds,enableScripts}",
	"allow-plugins.**", "gypfile", "dependenciesMeta.*.built", "lib.proc{-,_}macro",
)

// DisablingKeys are the keys that keep programs from starting, unless they are switched off.
var DisablingKeys = under(KeyPaths{"**"}, "disableAllHooks", "disabledMcpjsonServers", "ignore{-,}{scripts,pnpmfile}")

// InstallScriptKeys say in a lock file that a package has an install script.
const InstallScriptKeys = "packages.*.{hasInstallScript,requiresBuild}"

// Moments are the names of keys that say that what they hold starts by itself.
var Moments = Values{
	"*hook*", "*server*", "mcp", "*plugin*", "on*", "pre*", "post*", "before*", "after*", "*start*", "init*", "setup*", "install*",
	"require", "env", "*helper", "binary", "executable", "interpreter",
}

// BuildApprovals list the packages whose install scripts may run.
var BuildApprovals = under(KeyPaths{"**"}, "{onlyBuiltDependencies,trustedDependencies}", "{allowBuilds,allowScripts}.**", "configDependencies.*")

// ProgramPaths are values that are the path of a program or a library, under any key.
var ProgramPaths = Values{
	"*.sh", "*.bash", "*.zsh", "*.ps1", "*.bat", "*.cmd", "*.py", "*.rb", "*.js", "*.cjs", "*.mjs",
	"*.exe", "*.dll", "*.so", "*.dylib", "*.jar", "*.wasm", "*/bin/*", "*/.bin/*", "bin/*",
}

// ProgramOptions are the options, among a tool's arguments, that make it load or start a program.
var ProgramOptions = Values{
	"--require*", "--import", "--import=*", "--loader*", "--plugin*", "--load-plugins*", "--init-hook*", "--query-driver*", "-toolexec*", "-exec",
	"-exec=*", "-javaagent*", "-agentpath*", "-dcmake_*_compiler*", "-dcmake_toolchain_file*",
}

// NoChoice are the values that choose nothing.
var NoChoice = slices.Concat(switchedOff.Is, Values{"", "null", "~", "none", "deny"})

// UsualBuilders are the build backends that nearly every Python package has one of.
var UsualBuilders = Values{
	"setuptools.build_meta", "hatchling.build", "poetry.core.masonry.api", "flit_core.buildapi", "pdm.backend", "uv_build", "maturin",
}

// NoPrograms are the files that a folder of programs may also hold.
var NoPrograms = Values{
	"*.md", "*.mdc", "*.txt", "*.patch", "*.diff", "*.png", "*.jpg", "*.gif", "*.svg", ".gitignore", ".gitkeep", "license",
	"*.jsonl", "*.ndjson", "*.csv", "*.tsv", "*.log", "*.snap",
}

// SampleFolders hold projects that few people open.
var SampleFolders = Values{"test", "tests", "__tests__", "test*data", "*fixture*", "example*", "sample*", "template*", "demo*"}
