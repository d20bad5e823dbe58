package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// loaderVariables make a runtime load code that its command doesn't name.
const loaderVariables = "LD_*,BASH_ENV,RUBYOPT,PERL5OPT,PYTHONSTARTUP"

var deployment = []Rule{
	{
		ID: "dockerfile", Tier: High, Trigger: Build,
		Summary: "Docker runs these instructions when it builds the image and starts a container.",
		Globs:   "{Docker,Container}file {Docker,Container}file.* *.{Docker,Container}file", Except: "*.{md,dockerignore,go,rs,py,js,ts,rb,java}",
		Yes: "Dockerfile api.Dockerfile", No: "Dockerfile.md dockerfile.go",
		Format: syntax.Dockerfile, Ignore: "LABEL MAINTAINER EXPOSE STOPSIGNAL", Keys: []Key{{Path: "."}},
		Lang: code.Docker, Homes: "Dockerfile Containerfile",
	},
	{
		ID: "compose", Tier: High, Trigger: Build,
		Summary: "Compose builds and starts these services, with the host access that they ask for.",
		Globs:   "{docker-compose,compose}{,.*}.{yml,yaml} docker-compose-*.{yml,yaml}",
		Yes:     "compose.yaml docker-compose.override.yml", No: "composer.yml",
		Ignore: `version name x-* services.*.{ports,expose,labels,container_name,hostname,restart,depends_on,logging,deploy.resources,mem_limit,cpus}
			services.*.healthcheck.{interval,timeout,retries,start_period}`,
		Keys: []Key{
			{Path: "services.*.environment.{*_OPTIONS,*PATH," + loaderVariables + "}"},
			{Path: "services.*.environment", When: When{Key: ".", Is: "{*_OPTIONS,*PATH," + loaderVariables + "}=*"}},
			{Path: "services.*.environment", Compare: Never},
			{Path: "services.*.* include volumes.*.* secrets configs", App: true},
		},
		Commands: true, Homes: "{docker-compose,compose}.{yml,yaml}",
		Runs: []Run{
			{Path: "services.*.build", When: When{Key: "."}, Ref: asDockerfile},
			{Path: "services.*.build.context", Ref: asDockerfile},
			{Path: "services.*.build.dockerfile", Ref: asDockerfile, Base: "context"},
			{Path: "include services.*.extends.file", Ref: included},
		},
	},
	{
		ID: "terraform", Tier: High, Trigger: Deploy,
		Summary: "Terraform runs external programs, providers and modules during a plan, often on the pull request itself.",
		Globs:   "*.{tf,tofu}{,.json} terragrunt.hcl",
		Yes:     "main.tf", No: "prod.tfvars",
		Keys: []Key{
			{Path: "**.data.external **.{provisioner,exec,before_hook,after_hook,error_hook} terraform_binary generate"},
			{Path: "module.*.source terraform.{source,backend,cloud,required_providers.*.source}"},
			{Path: "terraform.required_providers.*", When: When{Key: ".", Is: "*source*"}, Compare: Unversioned},
		},
		Marks:    []Mark{{Name: "run_cmd", Text: "run_cmd("}},
		Commands: true, Workdir: "working_dir", Runs: []Run{{Path: "**.execute", Form: Argv}},
	},
	{
		ID: "deploy-tool", Tier: High, Trigger: Deploy,
		Summary: "Deployment tools run the programs, hooks and plugins named here, with cloud credentials.",
		Globs:   "cdk.json {atlantis,helmfile,skaffold,serverless,Pulumi,kustomization}.{yaml,yml} ansible.cfg",
		Yes:     "cdk.json kustomization.yaml", No: "values.yaml",
		Keys: []Key{
			{Path: "app", When: When{Is: "*␣* */*"}, App: true},
			{Path: "build", When: When{Key: "."}},
			{Path: `**.{hooks,buildCommand,postRenderer,helmBinary} *_workflow_hooks workflows plugins transformers generators validators helmCharts
				runtime main custom.scripts *.{*_plugins,library,module_utils,vault_password_file,*executable,ssh_args}`},
		},
		Marks:    []Mark{{Name: "exec template", Text: "exec \""}},
		Commands: true, Runs: []Run{{Path: "app build", When: When{Key: "."}, Form: Lines}, {Path: "plugins", When: When{Is: ".*"}, Ref: jsModule}, {Path: "*.vault_password_file"}},
	},
	{
		ID: "hosting", Tier: High, Trigger: Deploy,
		Summary: "Hosting platforms run these commands for each preview and deployment.",
		Globs:   "vercel.json netlify.toml wrangler.{toml,json,jsonc} firebase.json amplify.yml fly.toml render.yaml",
		Yes:     "vercel.json", No: "vercel.md",
		Keys: []Key{
			{Path: "**.{startCommand,dockerCommand} processes", App: true},
			{Path: "**.{*command,commands,predeploy,postdeploy,plugins} build.{ignore,dockerfile,image,builder} builds"},
			{Path: "**.{env,environment}.{NODE_OPTIONS,NPM_FLAGS,NPM_CONFIG_*," + loaderVariables + "}"},
		},
		Commands: true, Workdir: "base", Runs: []Run{{Path: "**.{predeploy,postdeploy} build.ignore", Form: Lines}},
	},
	{
		ID: "procfile", Tier: High, Trigger: Deploy,
		Summary: "Hosting platforms and foreman start these processes.",
		Globs:   "Procfile Procfile.dev",
		Yes:     "Procfile", No: "Procfile.md",
		Format: syntax.Properties, Keys: []Key{{Path: "release"}, {Path: "*", App: true}}, Runs: []Run{{Path: "*", Form: Lines}},
	},
}
