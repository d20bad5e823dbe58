package catalogue

import . "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"

// usualCommands are the keys that hold commands in most formats. A value that is no command names no file that runs.
var usualCommands = []Run{
	Argv("**.{command,cmd,entrypoint,entry,exec,program,runtimeExecutable,*-cmd,*-command,*_command,*Command,*Cmd}"),
	Shell("**.{run,script,scripts,commands,cmds,sh,bash,powershell,pwsh,before_script,after_script}"),
	Shell("**.{env,environment,variables,containerEnv,remoteEnv}.NODE_OPTIONS").After("node "),
	File("**.{env,environment,variables,containerEnv,remoteEnv}.{BASH_ENV,LD_PRELOAD,PYTHONSTARTUP}"),
}

func withUsualCommands(runs ...Run) []Run { return append(runs, usualCommands...) }
