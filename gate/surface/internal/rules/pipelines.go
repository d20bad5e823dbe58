package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

const workflowWorkdir pattern.List = "working-directory defaults.run.working-directory"

var workflowRuns = []Run{
	{Path: "**.steps.uses", When: When{Is: "./* ."}, Ref: code.Ref{Kind: code.Config, As: "github-action", Dir: code.RootPath}},
	{Path: "jobs.*.uses", When: When{Is: "./*"}, Ref: code.Ref{Kind: code.Config, As: "github-workflow", Dir: code.RootPath}},
	{Path: "**.steps.with.script", Form: Code, Ref: code.Ref{Lang: code.JavaScript}},
	{Path: "**.steps.with.{file,dockerfile}", When: When{Is: "*dockerfile* *containerfile*"}, Ref: asDockerfile},
	{Path: "**.steps.shell", Form: Lines},
	{Path: "runs.{main,pre,post}", Ref: jsModule, Beside: true},
	{Path: "runs.{,pre-,post-}entrypoint", Beside: true},
	{Path: "runs.image", Ref: asDockerfile, Beside: true},
}

var pipelines = []Rule{
	{
		ID: "github-workflow", Tier: High, Trigger: CI,
		Summary: "Actions runs this workflow with the repository's secrets, for a branch of the same repository before any merge.",
		Globs:   "/.github/workflows/*.{yml,yaml} .{gitea,forgejo}/workflows/*.{yml,yaml}", Except: "/.github/workflows/copilot-setup-steps.{yml,yaml}",
		Yes: ".github/workflows/ci.yml", No: "src/workflows/order.yml docs/.github/workflows/ci.yml",
		Commands: true, Runs: workflowRuns, Workdir: workflowWorkdir,
	},
	{
		ID: "github-action", Tier: High, Trigger: CI,
		Summary: "Actions runs what an action's `runs` names, in each workflow that uses it.",
		Globs:   "action.{yml,yaml}",
		Yes:     "action.yml .github/actions/setup/action.yml", No: "actions.yml",
		Ignore: "{inputs,outputs}.*.description", Keys: []Key{{Path: "runs inputs.*.default outputs.*.value"}},
		Commands: true, Runs: workflowRuns, Workdir: workflowWorkdir, AtRoot: true, Homes: "action.yml action.yaml",
	},
	{
		ID: "github-action-files", Tier: High, Trigger: CI,
		Summary: "Workflows run the local actions in this folder, and gh-aw compiles Markdown workflows into agent runs.",
		Globs:   ".github/actions/** /.github/workflows/*.md", Except: "action.{yml,yaml} README.md",
		Yes: ".github/actions/setup/run.sh .github/workflows/triage.md", No: ".github/workflows/README.md",
		Whole: true,
	},
	{
		ID: "ci-pipeline", Tier: High, Trigger: CI,
		Summary: "A CI service runs this pipeline with the project's secrets.",
		Globs: `*.gitlab-ci.{yml,yaml} .gitlab/ci/** .{circleci,buildkite,woodpecker,tekton,teamcity,semaphore}/** {,.}azure-pipelines*.{yml,yaml}
			bitbucket-pipelines.yml .{drone,woodpecker,travis,cirrus}.{yml,yaml} .{drone,cirrus}.star {,.}appveyor.yml cloudbuild*.{yaml,yml,json}
			codemagic.yaml bitrise.yml Jenkinsfile* *.Jenkinsfile buildspec*.{yml,yaml}`,
		Except: "README.md Jenkinsfile*.md",
		Yes:    ".gitlab-ci.yml .circleci/config.yml Jenkinsfile", No: "docs/gitlab-ci.md",
		AtRoot: true, Lang: code.Other, Commands: true, Workdir: "working_directory workingDirectory dir",
		Runs: []Run{
			{Path: "**.{*_script,install,before_install,after_success,after_failure,before_deploy,ps,content,filePath,scriptPath}", Form: Lines},
			{Path: "{,*.trigger.}include{,.local}", When: When{Key: "."}, Ref: included},
			{Path: "**.template", When: When{Key: "."}, Ref: included, Beside: true},
		},
	},
	{
		ID: "release-config", Tier: High, Trigger: Release,
		Summary: "Release tools and Read the Docs run these hooks and plugins, with publishing credentials.",
		Globs:   "{,.}goreleaser.{yml,yaml} .releaserc* release.config." + jsConfig + " .release-it.* .readthedocs.{yml,yaml}",
		Yes:     ".goreleaser.yaml", No: "release.md",
		Keys:     []Key{{Path: "**.{hooks,cmd,gobinary,tool} publishers signs *_signs env includes plugins extends build.{jobs,commands} python.install"}},
		Fallback: syntax.RC, Commands: true,
		Runs: []Run{{Path: "**.hooks build.jobs", Form: Lines}, {Path: "plugins", When: When{Is: ".*"}, Ref: jsModule}},
	},
	{
		ID: "fastlane", Tier: High, Trigger: Release,
		Summary: "fastlane runs these files as Ruby, with signing credentials.",
		Globs:   "fastlane/{Fastfile,Pluginfile,Appfile,Matchfile}",
		Yes:     "ios/fastlane/Fastfile", No: "fastlane/README.md",
		Lang: code.Ruby,
	},
}
