package syntax

import (
	"cmp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// This file translates the properties and commands of Maven, Ant and MSBuild.

var mavenProperty = lazyregexp.New(`(?:file:/*)?\$\{([^${}]+)\}`)

func (t *translation) maven(root *Node) {
	rewrite(root, func(s string) string {
		return t.replace(s, mavenProperty, func(groups []string) string { return mavenVariable(groups[1]) })
	})
	eachMap(root, func(element *Node) {
		switch name := element.Get("@name"); {
		case element.Key == "properties":
			for _, property := range element.Kids {
				property.Key = shellName(property.Key)
			}
		case element.Key == "property" && name != nil:
			values := element.take("@value", "@location")
			element.Key, element.Kids = "properties", nil // Ant's, in Maven's shape
			for _, value := range values {
				element.Add(shellName(name.Text), value)
			}
		default:
			joinArguments(element)
		}
	})
}

func mavenVariable(name string) string {
	switch name {
	case "basedir", "project.basedir", "pom.basedir", "project.baseUri":
		return projectDir
	case "project.parent.basedir":
		return projectDir + "/.."
	case "maven.multiModuleProjectDirectory", "session.executionRootDirectory", "session.rootDirectory", "project.rootDirectory":
		return unknownValue
	case "project.build.directory":
		return projectDir + "/target"
	case "file.separator":
		return "/"
	}
	return shellVariable(strings.TrimPrefix(name, "env."))
}

// joinArguments makes one command of an element's program and its arguments.
func joinArguments(element *Node) {
	program := cmp.Or(element.Get("executable"), element.Get("@executable"))
	if program == nil || !program.Scalar() {
		return
	}
	words := []string{program.Text}
	for _, arguments := range element.take("arguments", "commandlineArgs", "arg") {
		for argument := range arguments.Scalars() {
			if argument.Key == "commandlineArgs" || argument.Key == "@line" {
				words = append(words, strings.Fields(argument.Text)...)
			} else {
				words = append(words, shellWord(argument.Text))
			}
		}
	}
	program.Text = strings.Join(words, " ")
}

var (
	msbuildProperty = lazyregexp.New(`\$\(([\w-]+)\)`)
	// msbuildPath is a function that joins its arguments into a path.
	msbuildPath = lazyregexp.New(`\$\(\[[\w.]+\]::(Normalize(?:Path|Directory)|GetFullPath|Combine|EnsureTrailingSlash)\(([^()]*)\)\)`)
)

func (t *translation) msbuild(root *Node) {
	eachMap(root, func(element *Node) { element.take("@Condition") })
	rewrite(root, func(s string) string {
		if !strings.Contains(s, "$(") {
			return s
		}
		s = t.replace(s, msbuildProperty, func(groups []string) string { return msbuildVariable(groups[1]) })
		return t.replace(s, msbuildPath, func(groups []string) string {
			parts := strings.Split(groups[2], ",")
			for i, part := range parts {
				parts[i] = strings.Trim(part, " '`\"")
			}
			if groups[1] == "NormalizeDirectory" || groups[1] == "EnsureTrailingSlash" {
				parts = append(parts, "")
			}
			return strings.Join(parts, "/")
		})
	})
}

func msbuildVariable(name string) string {
	switch strings.ToLower(name) {
	case "msbuildthisfiledirectory":
		return fileDir + "/"
	case "msbuildprojectdirectory":
		return unknownValue
	case "projectdir", "solutiondir":
		return unknownValue + "/"
	}
	return shellVariable(name)
}
