package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// The rules for files in the git directory, whose paths only the caller knows.
const (
	LocalGitHook   ID = "local-git-hook"
	LocalGitConfig ID = "local-git-config"
)

// unreviewed ends the patterns of files whose diff nobody reads anyway.
const unreviewed pattern.List = "*.{png,jpg,jpeg,gif,ico,icns,webp,avif,bmp,tif,tiff,psd,pdf,zip,gz,tgz,tar,bz2,xz,7z,jar,woff,woff2,ttf,otf,eot," +
	"mp3,mp4,mov,wav,ogg,webm,bin,exe,dll,so,dylib,wasm,onnx,pt,h5,safetensors,parquet,fbx,glb,docx,xlsx,pptx,lock,lockb,snap,map} *-lock.{json,yaml}"

const checkoutHooks = ".{husky,githooks,git-hooks}/post-{checkout,merge,rewrite}"

var gitHooks = []Rule{
	{
		ID: "git-hooks", Tier: High, Trigger: GitOperation,
		Summary: "Git runs these hooks once Husky or `core.hooksPath` points at their folder.",
		Globs:   ".{husky,githooks,git-hooks,lefthook,lefthook-local}/** .cargo-husky/hooks/**",
		Except:  checkoutHooks + " .{husky,githooks,git-hooks}/{README.md,.gitignore}",
		Yes:     ".husky/pre-commit", No: "docs/git-hooks.md .husky/post-merge",
		Whole: true, Lang: code.Shell, AtRoot: true,
	},
	{
		ID: "git-checkout-hooks", Tier: Critical, Trigger: Checkout,
		Summary: "Git runs these hooks as soon as a reviewer checks out or pulls the branch.",
		Globs:   checkoutHooks,
		Yes:     ".husky/post-checkout", No: ".husky/pre-push",
		Lang: code.Shell, AtRoot: true,
	},
	{
		ID: "lefthook", Tier: High, Trigger: GitOperation,
		Summary: "Lefthook runs these commands as git hooks.",
		Globs:   "{lefthook,.lefthook,.config/lefthook}{,-local}.{yml,yaml,toml,json,jsonc}",
		Yes:     "lefthook.yml", No: "lefthook.md",
		Ignore: "colors output min_version", Keys: []Key{{Path: "post-{checkout,merge}", Tier: Critical, Trigger: Checkout}, {Path: "*"}},
		Commands: true, Workdir: "root", Runs: []Run{{Path: "rc"}, {Path: "extends", Ref: included}},
	},
	{
		ID: "pre-commit", Tier: High, Trigger: GitOperation,
		Summary: "pre-commit and prek fetch and run these hooks before each commit and in CI.",
		Globs:   ".pre-commit-{config,hooks}.{yaml,yml} prek.toml",
		Yes:     ".pre-commit-config.yaml", No: "pre-commit.md",
		Fallback: syntax.YAML, Ignore: "{,repos.hooks.}{name,description} minimum_pre_commit_version ci.auto*_{msg,schedule}",
		Keys: everyKey, Commands: true,
	},
	{
		ID: "hook-manager", Tier: High, Trigger: GitOperation,
		Summary: "lint-staged and other hook managers run these commands around a commit.",
		Globs: `.lintstagedrc* {lint-staged,commitlint,husky}.config.* .commitlintrc.` + jsConfig + ` .huskyrc* {,.}simple-git-hooks.*
			.overcommit.yml captainhook.json grumphp.yml hk.pkl`,
		Yes: ".lintstagedrc.json commitlint.config.js", No: "lint-staged.md",
		Fallback: syntax.RC, Commands: true, Runs: []Run{{Path: "* hooks.* **.action", When: When{Key: "."}, Form: Lines}},
	},
	{
		ID: "gitmodules", Tier: High, Trigger: Checkout,
		Summary: "Git fetches each submodule from the address given here.",
		Globs:   "/.gitmodules",
		Yes:     ".gitmodules", No: "docs/.gitmodules",
		Format: syntax.Conf, Whole: true,
	},
	{
		ID: Submodule, Tier: High, Trigger: Checkout,
		Summary: "One changed hash replaces a whole directory with content that the pull request doesn't show.",
		Scope:   "Any submodule that is added, moved or removed. At or above a sensitive path it also takes that path's rule.",
	},
	{
		ID: "gitattributes", Tier: Medium, Trigger: Checkout,
		Summary: "Attributes select the filters and drivers that git runs, and can hide a file's changes from review.",
		Globs:   ".gitattributes",
		Yes:     ".gitattributes", No: ".gitignore",
		Format: syntax.Attributes,
		Keys: []Key{
			{Path: "filter diff merge", When: When{
				Is:  "*=*",
				Not: "*=lfs␣* merge={union,ours,text,binary}␣* diff={bash,cpp,csharp,css,elixir,golang,html,java,kotlin,markdown,objc,perl,php,python,ruby,rust,tex}␣*",
			}, Compare: Set},
			{Path: "working-tree-encoding export-subst export-ignore ident", Compare: Gain},
			{
				Path: "diff binary filter linguist-generated", When: When{Is: "-diff␣* binary␣* filter=* linguist-generated{,=true}␣*", Not: unreviewed},
				Compare: Gain, Trigger: Review,
			},
		},
	},
	{
		ID: "git-lfs", Tier: Medium, Trigger: Checkout,
		Summary: "Git LFS downloads from and uploads to the server named here.",
		Globs:   "/.lfsconfig",
		Yes:     ".lfsconfig", No: "a/.lfsconfig",
		Format: syntax.Conf, Keys: []Key{{Path: "**.*url **.*gitprotocol"}},
	},
	{
		ID: LocalGitHook, Tier: Critical, Trigger: GitOperation,
		Summary: "Git runs the hooks in its own directory, which no pull request shows.",
		Scope:   "Any change to a live hook, where a command looks at a working copy.",
	},
	{
		ID: LocalGitConfig, Tier: Critical, Trigger: GitOperation,
		Summary: "Git runs the commands that its local configuration names, which no pull request shows.",
		Scope:   "A setting that runs a command, where a command looks at a working copy.",
	},
}
