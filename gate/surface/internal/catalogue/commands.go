package catalogue

import (
	"slices"

	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// usualCommands are the keys that hold commands in most formats. A value that is no command names no file that runs.
var usualCommands = []Run{
	Argv("**.*command", "**.*cmd", "**.entry{,point}", "**.{exec,program,runtimeExecutable}"),
	Shell("**.run", "**.script", "**.scripts", "**.{before,after}_script", "**.commands", "**.cmds", "**.{sh,bash,powershell,pwsh}"),
}

func withUsualCommands(runs ...Run) []Run { return slices.Concat(runs, usualCommands) }
