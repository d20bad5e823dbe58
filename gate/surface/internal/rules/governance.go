package rules

import "github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"

var governance = []Rule{
	{
		ID: "gate-policy", Tier: Critical, Trigger: Review,
		Summary: "This gate takes its decisions, approvers and exceptions from the policy.",
		Globs:   "/.github/provenance-gate.{yml,yaml}",
		Yes:     ".github/provenance-gate.yml", No: "examples/provenance-gate.yml",
		Whole: true,
	},
	{
		ID: "gate-workflow", Tier: Critical, Trigger: CI,
		Summary: "This workflow runs the gate, so a change to it can switch the gate off.",
		Scope:   "Any change to a workflow that runs the gate.",
	},
	{
		ID: "gate-codeowners", Tier: Critical, Trigger: Review,
		Summary: "The policy lets code owners approve, so this file decides who can clear a hold.",
		Scope:   "Any change to a CODEOWNERS file that the policy's approvers come from.",
	},
	{
		ID: "policy-path", Tier: High, Trigger: "set by policy",
		Summary: "The policy lists this path as sensitive.",
		Scope:   "Any change to a path under `paths` in the policy, at the tier given there.",
	},
	{
		ID: "codeowners", Tier: High, Trigger: Review,
		Summary: "GitHub requires later reviews from the owners named here, and a file in `.github` displaces the others.",
		Globs:   "/CODEOWNERS /{.github,docs,.gitlab,.gitea}/CODEOWNERS",
		Yes:     ".github/CODEOWNERS", No: "src/CODEOWNERS",
	},
	{
		ID: "dependency-bot", Tier: Medium, Trigger: CI,
		Summary: "Renovate and Dependabot run commands, reach registries and merge by themselves as these files allow.",
		Globs:   "renovate.{json,json5} .renovaterc* .github/dependabot.{yml,yaml}",
		Yes:     "renovate.json5", No: "renovate.md",
		Fallback: syntax.JSON5,
		Keys:     []Key{{Path: "**.{postUpgradeTasks,*automerge*,autoApprove,extends,registryUrls,hostRules,npmrc,ignoreScripts,insecure-external-code-execution,registries}"}},
		Commands: true,
	},
	{
		ID: "merge-bot", Tier: High, Trigger: Review,
		Summary: "Bots approve and merge pull requests, or change the repository's settings, as these files say.",
		Globs:   ".mergify.yml .github/mergify.yml .mergify/config.yml .coderabbit.{yaml,yml} .pr_agent.toml .github/settings.yml .policy.yml OWNERS OWNERS_ALIASES",
		Yes:     ".mergify.yml OWNERS", No: "docs/owners.md",
	},
	{
		ID: "scanner-suppressions", Tier: Medium, Trigger: CI,
		Summary: "Security scanners skip what these files list.",
		Globs:   ".gitleaks.toml zizmor.{yml,yaml} .github/codeql/**",
		Yes:     ".gitleaks.toml", No: "gitleaks.md",
		Ignore: "title name **.description",
	},
	{
		ID: "scanner-ignore", Tier: Medium, Trigger: CI,
		Summary: "Security scanners skip the findings and paths listed here.",
		Globs:   ".{gitleaks,semgrep,trivy}ignore",
		Yes:     ".trivyignore", No: ".dockerignore",
		Format: syntax.Lines, Keys: []Key{{Path: ".", Compare: Gain}},
	},
}
