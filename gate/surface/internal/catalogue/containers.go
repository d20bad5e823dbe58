package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var containers = Ecosystem{
	Rules: []Rule{
		{
			ID: "dockerfile", Category: Deployment, Tier: High, Trigger: Build,
			Summary: "Docker runs these instructions when it builds the image and starts a container.",
			Globs:   Globs{"{Docker,Container}file", "{Docker,Container}file.*", "*.{Docker,Container}file"},
			Except:  Globs{"*.{md,dockerignore,go,rs,py,js,ts,rb,java}"},
			Homes:   Names{"dockerfile", "containerfile"},
			Kind:    ListedKeys, Syntax: Always(syntax.Dockerfile), Text: ReadAs(code.Docker),
			Ignore: KeyPaths{"LABEL", "MAINTAINER", "EXPOSE", "STOPSIGNAL"},
			Keys:   []Key{Changed(".")},
		},
		{
			ID: "compose", Category: Deployment, Tier: High, Trigger: Build,
			Summary: "Compose builds and starts these services, with the host access that they ask for.",
			Globs:   Globs{"{docker-compose,compose}{,.*}.{yml,yaml}", "docker-compose-*.{yml,yaml}"},
			Homes:   Names{"docker-compose.yml", "docker-compose.yaml", "compose.yml", "compose.yaml"},
			Kind:    ListedKeys, Syntax: ByExtension,
			Ignore: KeyPaths{"version", "name", "x-*",
				"services.*.{ports,expose,labels,container_name,hostname,restart,depends_on,logging,deploy.resources,mem_limit,cpus}",
				"services.*.healthcheck.{interval,timeout,retries,start_period}"},
			Keys: []Key{
				Changed("services.*.environment.{*_OPTIONS,*PATH,LD_*,BASH_ENV,RUBYOPT,PERL5OPT,PYTHONSTARTUP}"),
				Changed("services.*.environment").If(Condition{Key: Itself, Is: Values{"*_options=*", "*path=*", "ld_*=*", "bash_env=*", "rubyopt=*", "perl5opt=*", "pythonstartup=*"}}),
				Never("services.*.environment"),
				Changed("services.*.*", "include", "volumes.*.*", "secrets", "configs").StartingApp(),
			},
			Runs: withUsualCommands(
				Include("services.*.build").As("dockerfile").If(Condition{Key: Itself}),
				Include("services.*.build.context").As("dockerfile"),
				Include("services.*.build.dockerfile").As("dockerfile").FromKey("context"),
				Include("include", "services.*.extends.file"),
			),
		},
	},
}
