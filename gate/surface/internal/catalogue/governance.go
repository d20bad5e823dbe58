package catalogue

import (
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// governance is what decides who reviews a change and what checks it: the gate itself, owners, bots and scanners.
func governance() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "gate-policy", Category: Governance, Tier: Critical, Trigger: Review,
				Summary: "This gate takes its decisions, approvers and exceptions from the policy.",
				Globs:   Globs{"/.github/provenance-gate.{yml,yaml}"},
				Kind:    WholeFile, Text: Detected,
			},
			{
				ID: "gate-workflow", Category: Governance, Tier: Critical, Trigger: CI,
				Summary: "This workflow runs the gate, so a change to it can switch the gate off.",
				Scope:   "Any change to a workflow that runs the gate.",
				Kind:    Raised,
			},
			{
				ID: "gate-codeowners", Category: Governance, Tier: Critical, Trigger: Review,
				Summary: "The policy lets code owners approve, so this file decides who can clear a hold.",
				Scope:   "Any change to a CODEOWNERS file that the policy's approvers come from.",
				Kind:    Raised,
			},
			{
				ID: PolicyPath, Category: Governance, Tier: High, Trigger: SetByPolicy,
				Summary: "The policy lists this path as sensitive.",
				Scope:   "Any change to a path under `paths` in the policy, at the tier given there.",
				Kind:    WholeFile, Syntax: ByExtension, Text: Detected, AtRoot: true,
				Runs: usualCommands,
			},
			{
				ID: "codeowners", Category: Governance, Tier: High, Trigger: Review,
				Summary: "GitHub requires later reviews from the owners named here, and a file in `.github` takes precedence over the others.",
				Globs:   Globs{"/CODEOWNERS", "/{.github,docs,.gitlab,.gitea}/CODEOWNERS"},
				Kind:    WholeFile, Text: Detected,
			},
			{
				ID: "merge-bot", Category: Governance, Tier: High, Trigger: Review,
				Summary: "Bots approve and merge pull requests, or change the repository's settings, as these files say.",
				Globs: Globs{".mergify.yml", ".github/mergify.yml", ".mergify/config.yml", ".coderabbit.{yaml,yml}", ".pr_agent.toml",
					".github/settings.yml", ".policy.yml", "OWNERS", "OWNERS_ALIASES"},
				Kind: EveryKey, Syntax: ByExtension, Text: Detected,
			},
			{
				ID: "dependency-bot", Category: Governance, Tier: Medium, Trigger: CI,
				Summary: "Renovate and Dependabot run commands, reach registries and merge by themselves as these files allow.",
				Globs:   Globs{"renovate.{json,json5}", ".renovaterc*", ".github/dependabot.{yml,yaml}"},
				Kind:    ListedKeys, Syntax: ByExtensionOr(syntax.JSON5), Text: Detected,
				Keys: []Key{Changed("**.postUpgradeTasks", "**.ignoreScripts", "**.insecure-external-code-execution", "**.extends",
					"**.*automerge*", "**.autoApprove", "**.registries", "**.registryUrls", "**.hostRules", "**.npmrc")},
				Runs: usualCommands,
			},
			{
				ID: "scanner-plugins", Category: Checkers, Tier: High, Trigger: CI,
				Summary: "Scanners run the commands, plugins and external checks that their configuration names.",
				Globs: Globs{".mega-linter.yml", ".checkov.{yml,yaml}", "qodana.{yml,yaml}", "trivy.yaml", ".vale.ini",
					"sonar-project.properties", ".tflint.hcl"},
				Kind: ListedKeys, Syntax: ByExtension,
				Keys: []Key{Changed("*_COMMANDS", "*_CLI_EXECUTABLE", "PLUGINS", "EXTENDS", "external-checks-*", "bootstrap", "plugin",
					"template", "module", "**.plugin_dir", "Packages", "StylesPath", "sonar*{ExePath,javaOpts,host*url,executable}")},
				Runs: withUsualCommands(Shell("bootstrap"), Folder("external-checks-dir")),
			},
			{
				ID: "scanner-ignore", Category: Governance, Tier: Medium, Trigger: CI,
				Summary: "Security scanners skip the findings and paths listed here.",
				Globs:   Globs{".{gitleaks,semgrep,trivy}ignore"},
				Kind:    ListedKeys, Syntax: Always(syntax.Lines),
				Keys: []Key{Gained(".")},
			},
			{
				ID: "scanner-suppressions", Category: Governance, Tier: Medium, Trigger: CI,
				Summary: "Security scanners skip what these files list.",
				Globs:   Globs{".gitleaks.toml", "zizmor.{yml,yaml}", ".github/codeql/**"},
				Kind:    EveryKey, Syntax: ByExtension, Text: Detected,
				Ignore: KeyPaths{"title", "name", "**.description"},
			},
		},
	}
}
