package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var notebooks = []Rule{
	{
		ID: "r-startup", Tier: Critical, Trigger: ToolStart,
		Summary: "R loads these files without a prompt when it starts in the directory.",
		Globs:   ".Rprofile .Renviron .RData renv/activate.R",
		Yes:     ".Rprofile", No: "analysis.R",
		Lang: code.Other,
	},
	{
		ID: "repl-startup", Tier: High, Trigger: ToolStart,
		Summary: "REPLs, debuggers and latexmk run these files when they start in the directory, some only after an opt-in.",
		Globs:   ".iex.exs .{pdbrc,gdbinit,lldbinit,irbrc,pryrc,ghci,ocamlinit} startup.m {,.}latexmkrc",
		Yes:     ".pdbrc", No: "gdbinit.md",
		Lang: code.Other,
	},
	{
		ID: "binder", Tier: High, Trigger: WorkspaceStart,
		Summary: "repo2docker runs these scripts when it builds the image and starts a session.",
		Globs:   "{,.}binder/{postBuild,start} /postBuild",
		Yes:     "binder/postBuild", No: "start",
		Lang: code.Shell,
	},
	{
		ID: "jupyter-config", Tier: High, Trigger: ToolStart,
		Summary: "Jupyter and IPython run these files when a server or kernel starts, if they are on its configuration path.",
		Globs:   "jupyter_*_config.py jupyter_config.py ipython_config.py profile_default/startup/** kernels/*/kernel.json",
		Yes:     "jupyter_server_config.py", No: "kernel.json",
		Keys: []Key{{Path: "argv env"}}, Runs: []Run{{Path: "argv", Form: Argv}},
	},
	{
		ID: "notebook", Tier: Medium, Trigger: OnRequest,
		Summary: "A notebook's shell escapes run with its cells, and scripts in its saved output run in a browser that trusts it.",
		Globs:   "*.ipynb",
		Yes:     "analysis.ipynb", No: "analysis.py",
		Format: syntax.JSON, Generated: true,
		Keys: []Key{
			{Path: "cells.source", When: When{Is: "!* *=␣!* %%{bash,sh,script,system,javascript,js,writefile}* %{system,sx,run,pip,conda}␣* *get_ipython().system*"}, Compare: Gain},
			{Path: "cells.outputs.data.application/javascript", Compare: Gain},
			{Path: "cells.outputs.data.text/html", When: When{Is: "*<script*"}, Compare: Gain},
		},
	},
	{
		ID: "literate-document", Tier: Medium, Trigger: OnRequest,
		Summary: "Quarto and R Markdown run a document's shell chunks and a project's render scripts.",
		Globs:   "*.{qmd,Rmd} _quarto.{yml,yaml}",
		Yes:     "report.qmd _quarto.yml", No: "report.md",
		Keys: []Key{{Path: "**.{pre-render,post-render,filters}"}},
		Marks: []Mark{
			{Name: "shell chunk", Text: "```{bash", Block: true}, {Name: "shell chunk", Text: "```{sh", Block: true},
			{Name: "shell call", Text: "system("}, {Name: "shell call", Text: "system2("},
		},
		Lang: code.Opaque, Runs: []Run{{Path: "**.{pre-render,post-render}", Form: Lines}},
	},
}
