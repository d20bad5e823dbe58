package catalogue

import "github.com/provenancegate/provenance-gate/gate/surface/internal/code"

// windows is PowerShell and cmd.
var windows = Ecosystem{
	Programs: []code.Program{
		{
			Names: words{"pwsh", "powershell"}, Roles: roles{code.RunsFile}, Lang: code.PowerShell,
			Options: options{Code: words{"-c", "-Command", "-command"}, Other: words{"-ExecutionPolicy", "-executionpolicy", "-ep"}},
		},
		{Names: words{"cmd"}, Roles: roles{code.OnlyReads}, Lang: code.Cmd, Options: options{Code: words{"/c", "/C", "/k", "/K"}}},
	},
}
