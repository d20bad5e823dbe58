package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var sphinxVersions = Values{"version =*", "release =*"}

// notebooks covers documents that hold code: Jupyter, Quarto, R and the builders of documentation.
func notebooks() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "notebook", Category: Notebooks, Tier: Medium, Trigger: OnRequest,
				Summary: "A notebook's shell escapes run with its cells, and scripts in its saved output run in a browser that trusts it.",
				Globs:   Globs{"*.ipynb"},
				Kind:    Generated, Syntax: Always(syntax.JSON),
				Keys: []Key{
					Gained("cells.source").If(Condition{Is: Values{"!*", "*= !*", "*get_ipython().system*", "%system *", "%sx *", "%run *",
						"%pip *", "%conda *", "%%bash*", "%%sh*", "%%script*", "%%system*", "%%javascript*", "%%js*", "%%writefile*"}}),
					Gained("cells.outputs.data.application/javascript"),
					Gained("cells.outputs.data.text/html").If(Condition{Is: Values{"*<script*"}}),
				},
			},
			{
				ID: "jupyter-config", Category: Notebooks, Tier: High, Trigger: ToolStart,
				Summary: "Jupyter and IPython run these files when a server or kernel starts, if they are on its configuration path.",
				Globs:   Globs{"jupyter{,_*}_config.py", "ipython_config.py", "profile_default/startup/**", "kernels/*/kernel.json"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Keys: []Key{Changed("argv", "env")},
				Runs: []Run{Argv("argv")},
			},
			{
				ID: "literate-document", Category: Notebooks, Tier: Medium, Trigger: OnRequest,
				Summary: "Quarto and R Markdown run a document's shell chunks and a project's render scripts.",
				Globs:   Globs{"*.{qmd,Rmd}", "_quarto.{yml,yaml}"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: NotFollowed,
				Keys: []Key{Changed("**.{pre-render,post-render,filters}")},
				Marks: []Mark{
					{Name: "shell chunk", Text: "```{bash", Block: true}, {Name: "shell chunk", Text: "```{sh", Block: true},
					{Name: "shell call", Text: "system("}, {Name: "shell call", Text: "system2("},
				},
				Runs: []Run{Shell("**.{pre-render,post-render}")},
			},
			{
				ID: "r-startup", Category: Notebooks, Tier: Critical, Trigger: ToolStart,
				Summary: "R loads these files without a prompt when it starts in the directory.",
				Globs:   Globs{".Rprofile", ".Renviron", ".RData", "renv/activate.R"},
				Kind:    WholeFile, Text: ReadAs(code.Other),
			},
			{
				ID: "docs-build", Category: BuildTools, Tier: High, Trigger: Build,
				Summary: "MkDocs, Sphinx and Jekyll run these hooks and plugins when the documentation is built.",
				Globs:   Globs{"mkdocs.{yml,yaml}", "_plugins/*.rb", "source/conf.py", "{doc,docs,documentation}/**/conf.py"},
				Homes:   Names{"conf.py"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Bumps: sphinxVersions,
				Keys:  []Key{Changed("hooks", "plugins", "INHERIT")},
				// MkDocs runs !!python tags, which can also be written with an escape, in full, or under another handle.
				Marks: []Mark{
					{Name: "Python tag", Text: "!!p"}, {Name: "Python tag", Text: "!!%"},
					{Name: "Python tag", Text: "!<"}, {Name: "Python tag", Text: "%TAG", Block: true},
				},
				Runs: []Run{File("hooks", "plugins.gen-files.scripts"), Include("INHERIT")},
			},
			{
				ID: "sphinx-conf", Category: BuildTools, Tier: High, Trigger: Build,
				Summary: "Sphinx runs the conf.py of a documentation folder, whatever the folder is called.",
				Globs:   Globs{"conf.py"}, IsFallback: true,
				Except:   append(Globs{"{test,tests}/*/*/conf.py"}, fixtures...),
				Projects: Projects{Holding: []string{"index.rst", "index.md", "contents.rst", "_static/*", "_templates/*"}},
				Kind:     WholeFile, Text: Detected,
				Bumps: sphinxVersions,
			},
		},
		Programs: []code.Program{
			{
				Names: words{"sphinx-build", "sphinx-autobuild", "sphinx"}, Roles: roles{code.ReadsConfig}, Rules: ruleIDs{"docs-build"},
				Options: options{
					Config: words{"-c", "--conf-dir"},
					Other:  words{"-b", "--builder", "-M", "-d", "--doctree-dir", "-j", "--jobs", "-D", "--define", "-A", "-t", "--tag", "-w"},
				},
			},
		},
	}
}
