package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var recipeRuns = []Run{
	{Path: "targets.*.run shell", Form: Lines},
	{Path: "targets.*.needs", Ref: ownTask},
	{Path: "include", Ref: included},
}

var buildTools = []Rule{
	{
		ID: "make", Tier: High, Trigger: Build,
		Summary: "make runs these recipes, and some of the file as soon as it reads it.",
		Globs:   "Makefile GNUmakefile Makefile.{am,in,inc,common} *.mk",
		Yes:     "Makefile build/rules.mk", No: "Makefile.md",
		Format: syntax.Make, Whole: true, Runs: recipeRuns, Tasks: "targets.*", Homes: "GNUmakefile Makefile",
	},
	{
		ID: "just", Tier: High, Trigger: Build,
		Summary: "just runs these recipes.",
		Globs:   "justfile .justfile *.just",
		Yes:     "Justfile", No: "justfile.md",
		Format: syntax.Just, Whole: true, Runs: recipeRuns, Tasks: "targets.*", Homes: "justfile .justfile",
	},
	{
		ID: "taskfile", Tier: High, Trigger: Build,
		Summary: "Task and cargo-make run these commands.",
		Globs:   "Taskfile{,.dist}.{yml,yaml} Makefile.toml",
		Yes:     "Taskfile.yml", No: "tasks.yml",
		Ignore: "tasks.*.{desc,summary,description}", Commands: true, Workdir: "dir cwd", Tasks: "tasks.*", Homes: "Taskfile{,.dist}.{yml,yaml}",
		Runs: []Run{
			{Path: "tasks.*", When: When{Key: "."}, Form: Lines},
			{Path: "tasks.*.{deps,dependencies,cmds.task}", Ref: ownTask},
			{Path: "includes.* includes.*.taskfile", When: When{Key: "."}, Ref: included},
		},
	},
	{
		ID: "task-program", Tier: High, Trigger: Build,
		Summary: "Rake, Mage, Earthly, SCons, sbt, Cake, Meson and Autoconf run these files as programs.",
		Globs:   "Rakefile *.rake magefile.go magefiles/*.go Earthfile SConstruct SConscript *.sbt *.cake meson.build configure configure.ac *.m4",
		Yes:     "Rakefile configure", No: "configure.md",
		Bumps: "libraryDependencies*", Lang: code.Other,
	},
	{
		ID: "gradle", Tier: High, Trigger: Build,
		Summary: "Gradle runs its build scripts on every build, and when an IDE imports the project.",
		Globs:   "*.gradle *.gradle.kts buildSrc/**",
		Yes:     "app/build.gradle.kts buildSrc/src/A.kt", No: "gradle.md",
		Whole: true,
		Bumps: "{implementation,api,compileOnly,runtimeOnly,test{Implementation,RuntimeOnly,CompileOnly},androidTestImplementation,version,versionName}{␣,(,=}*",
	},
	{
		ID: "gradle-properties", Tier: High, Trigger: Build,
		Summary: "Gradle starts its JVM with the options and from the directory given here.",
		Globs:   "gradle.properties",
		Yes:     "gradle.properties", No: "app.properties",
		Format: syntax.Properties,
		Keys: []Key{
			{Path: "*jvmargs *jvm*options", When: When{Words: true, Not: "-Xm{x,s}* -Xss* -XX:Max*Size=* -XX:+Use*GC -XX:+HeapDumpOnOutOfMemoryError -Dfile.encoding=*"}},
			{Path: "org*gradle*java*home org*gradle*java*installations*paths systemProp*"},
		},
	},
	{
		ID: "build-wrapper", Tier: High, Trigger: Build,
		Summary: "Gradle, Maven and Bazel wrappers download and run the build tool, with the extensions and options named here.",
		Globs:   "gradlew gradlew.bat gradle/wrapper/gradle-wrapper.{jar,properties} mvnw mvnw.cmd .mvn/** tools/bazel .bazeliskrc",
		Yes:     "gradlew .mvn/extensions.xml", No: "gradle/libs.md",
		Generated: true, Whole: true,
	},
	{
		ID: "maven", Tier: High, Trigger: Build,
		Summary: "Maven runs the plugins and extensions that a project or its parent names.",
		Globs:   "pom.xml",
		Yes:     "pom.xml", No: "pom.md",
		Ignore: "project.parent.version",
		Keys: []Key{
			{Path: "project.{,dependencyManagement.}dependencies.dependency", Compare: Dependencies, Tier: Medium},
			{Path: "project.{build.{plugins,pluginManagement,extensions},reporting.plugins,profiles,parent,repositories,pluginRepositories}"},
			{Path: "project.properties.{*argLine,exec*,*executable,*jvm}"},
		},
		Runs: []Run{{Path: "**.configuration.{executable,arguments.argument,commandlineArgs}", Form: Lines}},
	},
	{
		ID: "ant", Tier: High, Trigger: Build,
		Summary: "Ant runs these targets.",
		Globs:   "build.xml",
		Yes:     "build.xml", No: "rebuild.xml",
		Ignore: "**.{description,@description}", Runs: []Run{{Path: "**.exec.{@executable,arg.@*}", Form: Lines}, {Path: "**.import.@file", Ref: included}},
	},
	{
		ID: "msbuild", Tier: High, Trigger: Build,
		Summary: "MSBuild runs a project's targets, tasks and imports on build, on restore and when an IDE opens it.",
		Globs:   "*.{csproj,fsproj,vbproj,vcxproj,proj,props,targets} *.{csproj,vbproj}.user",
		Yes:     "App.csproj Directory.Build.props", No: "props.ts",
		Format: syntax.XML,
		Keys: []Key{
			{Path: "**.{Target,UsingTask,Import,Sdk,Analyzer,*BuildEvent,CustomBuild*,Pre*Event,COMReference} Project.@{InitialTargets,DefaultTargets}"},
			{Path: "**.PropertyGroup.{*ToolPath,*ToolExe,Custom{Before,After}*,*Targets,*TargetsPath,*PropsPath,MSBuild*Path*,Restore*Sources,RestoreConfigFile,*DependsOn,Start{Program,Action},Run{Command,Arguments},CscEnvironment}"},
			{Path: "Project.@Sdk", When: When{Not: "Microsoft.NET.Sdk Microsoft.NET.Sdk.{Web,Razor,Worker,BlazorWebAssembly,WindowsDesktop}"}, Compare: Unversioned},
			{Path: "**.ProjectReference", When: When{Key: "{,@}OutputItemType", Is: "Analyzer"}},
			{Path: "**.{,Global}PackageReference", Compare: Dependencies, Tier: Medium},
		},
		Marks: []Mark{{Name: "property function", Text: "$([System.IO.File]"}, {Name: "property function", Text: "$([System.Diagnostics"}},
		Runs:  []Run{{Path: "**.{Exec.@Command,*BuildEvent}", Form: Lines}, {Path: "**.Import.@Project", Ref: included}},
	},
	{
		ID: "build-options", Tier: High, Trigger: Build,
		Summary: "Bazel and MSBuild load these options and rules into every build.",
		Globs:   ".bazelrc MODULE.bazel WORKSPACE.bazel /WORKSPACE *.bzl Directory.Build.rsp",
		Yes:     "MODULE.bazel defs.bzl", No: "docs/workspace",
		Bumps: "bazel_dep(*",
	},
	{
		ID: "cmake", Tier: High, Trigger: Build,
		Summary: "CMake runs these commands when it configures or builds the project.",
		Globs:   "CMakeLists.txt *.cmake",
		Yes:     "CMakeLists.txt", No: "cmake.md",
		Format: syntax.CMake,
		Ignore: `cmake_minimum_required project add_{library,executable,subdirectory,dependencies} enable_testing source_group
			target_{sources,link_libraries,include_directories,compile_definitions,compile_features} include_directories
			{set,list}.{*SOURCES,*SRCS,*SRC,*HEADERS,*HDRS,*_VERSION*,CMAKE_{C,CXX}_STANDARD*}`,
		Keys: []Key{{Path: "."}},
		Runs: []Run{{Path: "execute_process add_custom_{command,target}", Form: Code, Ref: code.Ref{Lang: code.CMake}}, {Path: "include", Ref: included}},
	},
	{
		ID: "build-presets", Tier: High, Trigger: Build,
		Summary: "CMake, nodemon, buf, Nx and gomplate run the programs and plugins that these files name.",
		Globs:   "CMake{,User}Presets.json nodemon.json buf.gen.yaml nx.json project.json .gomplate.yaml",
		Yes:     "nodemon.json buf.gen.yaml", No: "projects.json",
		Keys:    []Key{{Path: "*Presets.{toolchainFile,cmakeExecutable,cacheVariables,environment} include exec execMap events plugins targets targetDefaults tasksRunnerOptions postExec"}},
		Workdir: "cwd", AtRoot: true,
		Runs: []Run{{Path: "plugins.{local,path} postExec", Form: Argv}, {Path: "exec events **.{command,commands}", Form: Lines}, {Path: "**.toolchainFile"}},
	},
	{
		ID: "xcode", Tier: High, Trigger: Build,
		Summary: "Xcode runs a project's script phases and a scheme's actions on build.",
		Globs:   "project.pbxproj *.xcscheme",
		Yes:     "App.xcodeproj/project.pbxproj", No: "App.swift",
		Marks: []Mark{
			{Name: "shellScript", Text: "shellScript", Until: `*"; *);`}, {Name: "shellPath", Text: "shellPath"},
			{Name: "build rule", Text: "\tscript = ", Until: `*"; *);`},
			{Name: "scriptText", Text: "scriptText"}, {Name: "repositoryURL", Text: "repositoryURL"},
		},
	},
	{
		ID: "js-build-config", Tier: High, Trigger: Build,
		Summary: "Bundlers run their configuration and its plugins on every build, as some editor extensions do.",
		Globs: "{webpack,postcss,vite,rollup,rolldown,rspack,tsup,tsdown,esbuild,next,nuxt,astro,svelte,vue,tailwind,babel,metro,docusaurus}.config." + jsConfig +
			" {webpack,vite,rollup}.*.config." + jsConfig + " webpack.{config.*,common,dev,prod}.js {gulpfile,Gruntfile}." + jsConfig +
			" .babelrc .babelrc.* babel.config.json .postcssrc*",
		Yes: "vite.config.ts .babelrc", No: "src/config.ts",
		Fallback: syntax.RC, Keys: []Key{{Path: "**.{plugins,presets,extends,parser,syntax,stringifier}"}},
		Runs: []Run{{Path: "**.{plugins,presets}", When: When{Is: ".*"}, Ref: jsModule}},
	},
	{
		ID: "docs-build", Tier: High, Trigger: Build,
		Summary: "MkDocs, Sphinx and Jekyll run these hooks and plugins when the documentation is built.",
		Globs:   "mkdocs.{yml,yaml} {doc,docs}/{,source/,src/}conf.py _plugins/*.rb",
		Yes:     "mkdocs.yml docs/conf.py", No: "app/conf.py",
		Keys: []Key{{Path: "hooks plugins INHERIT"}},
		Marks: []Mark{
			// A tag may be percent-encoded, written in full or given a handle of its own.
			{Name: "Python tag", Text: "!!p"}, {Name: "Python tag", Text: "!!%"}, {Name: "Python tag", Text: "!<"},
			{Name: "Python tag", Text: "%TAG", Block: true},
		},
		Bumps: "{version,release}␣=*", Runs: []Run{{Path: "hooks plugins.gen-files.scripts"}, {Path: "INHERIT", Ref: included}},
	},
}
