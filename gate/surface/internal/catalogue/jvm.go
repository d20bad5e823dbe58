package catalogue

import (
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var jvm = Ecosystem{
	Rules: []Rule{
		{
			ID: "gradle", Category: BuildTools, Tier: High, Trigger: Build,
			Summary: "Gradle runs its build scripts on every build, and when an IDE imports the project.",
			Globs:   Globs{"*.gradle", "*.gradle.kts", "buildSrc/**"},
			Kind:    WholeFile, Text: Detected,
			Bumps: Values{"implementation *", "implementation(*", "implementation=*", "api *", "api(*", "api=*", "compileonly *",
				"compileonly(*", "compileonly=*", "runtimeonly *", "runtimeonly(*", "runtimeonly=*",
				"testimplementation *", "testimplementation(*", "testimplementation=*", "testruntimeonly *",
				"testruntimeonly(*", "testruntimeonly=*", "testcompileonly *", "testcompileonly(*", "testcompileonly=*",
				"androidtestimplementation *", "androidtestimplementation(*", "androidtestimplementation=*", "version *",
				"version(*", "version=*", "versionname *", "versionname(*", "versionname=*"},
		},
		{
			ID: "gradle-properties", Category: BuildTools, Tier: High, Trigger: Build,
			Summary: "Gradle starts its JVM with the options and from the directory given here.",
			Globs:   Globs{"gradle.properties"},
			Kind:    ListedKeys, Syntax: Always(syntax.Properties),
			Keys: []Key{
				Changed("*jvmargs", "*jvm*options").If(Condition{Not: Values{"-xmx*", "-xms*", "-xss*", "-xx:max*size=*", "-xx:+use*gc", "-xx:+heapdumponoutofmemoryerror",
					"-dfile.encoding=*"}, EachWord: true}),
				Changed("org*gradle*java*home", "org*gradle*java*installations*paths", "systemProp*"),
			},
		},
		{
			ID: "build-wrapper", Category: BuildTools, Tier: High, Trigger: Build,
			Summary: "Gradle, Maven and Bazel wrappers download and run the build tool, with the extensions and options named here.",
			Globs: Globs{"gradlew", "gradlew.bat", "gradle/wrapper/gradle-wrapper.{jar,properties}", "mvnw", "mvnw.cmd", ".mvn/**",
				"tools/bazel", ".bazeliskrc"},
			Kind: Vendored,
		},
		{
			ID: "maven", Category: BuildTools, Tier: High, Trigger: Build,
			Summary: "Maven runs the plugins and extensions that a project or its parent names.",
			Globs:   Globs{"pom.xml"},
			Kind:    ListedKeys, Syntax: ByExtension,
			Ignore: KeyPaths{"project.parent.version"},
			Keys: []Key{
				Dependencies("project.{,dependencyManagement.}dependencies.dependency").At(Medium),
				Changed("project.{build.{plugins,pluginManagement,extensions},reporting.plugins,profiles,parent,repositories,pluginRepositories}"),
				Changed("project.properties.{*argLine,exec*,*executable,*jvm}"),
			},
			Runs: []Run{Shell("**.configuration.{executable,arguments.argument,commandlineArgs}")},
		},
		{
			ID: "ant", Category: BuildTools, Tier: High, Trigger: Build,
			Summary: "Ant runs these targets.",
			Globs:   Globs{"build.xml"},
			Kind:    EveryKey, Syntax: ByExtension,
			Ignore: KeyPaths{"**.{description,@description}"},
			Runs: []Run{
				Shell("**.exec.{@executable,arg.@*}"),
				Include("**.import.@file"),
			},
		},
	},
}
