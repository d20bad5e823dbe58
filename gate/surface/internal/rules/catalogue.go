package rules

import (
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Categories is every rule, in the order of the reference.
var Categories = []Category{
	{"Alarms and limits", alarms},
	{"Agent settings, hooks and MCP servers", agentSettings},
	{"Agent instructions and skills", agentInstructions},
	{"Editors", editors},
	{"Workspaces and shells", workspaces},
	{"Git and hook managers", gitHooks},
	{"JavaScript packages", javascriptPackages},
	{"Python packages", pythonPackages},
	{"Other packages", otherPackages},
	{"Build tools", buildTools},
	{"Test runners and linters", checkers},
	{"Notebooks and REPLs", notebooks},
	{"CI and releases", pipelines},
	{"Containers and deployment", deployment},
	{"Governance", governance},
}

var byID = sync.OnceValue(func() map[ID]*Rule {
	m := make(map[ID]*Rule, 256)
	for _, c := range Categories {
		for i := range c.Rules {
			m[c.Rules[i].ID] = &c.Rules[i]
		}
	}
	return m
})

// Lookup returns the rule with the given id, or nil.
func Lookup(id ID) *Rule { return byID()[id] }

// CommandKeys are the keys that hold commands in most formats. A value that is no command names no file that runs.
var CommandKeys = []Run{
	{Path: "**.{command,cmd,entrypoint,entry,exec,program,runtimeExecutable,*-cmd,*-command,*_command,*Command,*Cmd}", Form: Argv},
	{Path: "**.{run,script,scripts,commands,cmds,sh,bash,powershell,pwsh,before_script,after_script}", Form: Lines},
	{Path: "**.{env,environment,variables,containerEnv,remoteEnv}.NODE_OPTIONS", Form: Lines, Prefix: "node "},
	{Path: "**.{env,environment,variables,containerEnv,remoteEnv}.{BASH_ENV,LD_PRELOAD,PYTHONSTARTUP}"},
}

// Values that several tables use.
const (
	on  pattern.List = "true yes on 1"
	off pattern.List = "false no off 0"
	// jsConfig are the extensions of a configuration file that is a program.
	jsConfig = "{js,cjs,mjs,ts,cts,mts}"
)

var (
	jsModule = code.Ref{Lang: code.JavaScript}
	prose    = code.Ref{Lang: code.Markdown}
	subtree  = code.Ref{Kind: code.Tree}
	ownTask  = code.Ref{Kind: code.OwnTask}
	// included is read under the rule of the file that names it.
	included = code.Ref{Kind: code.Config}
)
