package catalogue

import "github.com/provenancegate/provenance-gate/gate/surface/internal/code"

// windows is PowerShell and cmd. The cmdlets and built-in commands that run or move a file are part of their readers.
func windows() *Ecosystem {
	return &Ecosystem{
		Programs: []code.Program{
			{
				Names: words{"pwsh", "powershell"}, Roles: roles{code.RunsFile}, Lang: code.PowerShell,
				Options: options{Code: words{"-command"}, Main: words{"-file"}, Chdir: words{"-workingdirectory"}},
			},
			{Names: words{"cmd"}, Roles: roles{code.Receives}, Lang: code.Cmd, Options: options{Code: words{"/c", "/C", "//c", "//C", "/k", "/K"}}},
			{
				Names: words{
					"test-path", "get-filehash", "get-itemproperty", "set-itemproperty", "remove-item", "unblock-file", "select-string",
					"compress-archive", "expand-archive", "compare-object", "measure-object", "format-list", "format-table", "out-host", "out-null",
					"get-help", "get-module", "remove-module", "get-authenticodesignature", "set-authenticodesignature",
					"new-modulemanifest", "update-modulemanifest", "test-modulemanifest", "import-powershelldatafile", "publish-module", "publish-script",
					"invoke-scriptanalyzer", "invoke-formatter", "invoke-pester",
					"del", "erase", "rd", "md", "dir", "attrib", "icacls", "findstr", "fc", "where", "certutil", "signtool",
				},
				Roles: roles{code.OnlyReads},
			},
		},
		Variables: []code.Variable{
			{Names: words{"PSModulePath", "PSMODULEPATH"}, Holds: code.HoldsModulePath, Lang: code.PowerShell},
		},
	}
}
