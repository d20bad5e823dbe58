package catalogue

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

var (
	// programName is a program in lower case and without a directory or a version, and any subcommands.
	programName  = regexp.MustCompile(`^([^A-Z/@ ]*[^A-Z/@ \d]|[a-z]\d)( [^ ]+)*$`)
	variableName = regexp.MustCompile(`^\w+$`)
)

func allMatch(shape *regexp.Regexp, names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !shape.MatchString(name) })
}

func checkProgram(p code.Program) error {
	unknownRole := slices.ContainsFunc(p.Roles, func(role code.Role) bool { return role < code.OnlyReads || role > code.RunsAlias })
	runsCode := slices.ContainsFunc(p.Roles, func(role code.Role) bool {
		return slices.Contains(roles{code.RunsFile, code.RunsProject, code.BuildsProject, code.RunsAlias}, role)
	})
	needsLang := runsCode || len(p.Options.Code)+len(p.Options.Load)+len(p.Options.Main) > 0
	mayHaveLang := needsLang || slices.Contains(p.Roles, code.Compiles)
	runsTasks := slices.Contains(p.Roles, code.RunsTask) || len(p.Tasks) > 0
	needsRules := runsTasks || slices.Contains(p.Roles, code.ReadsConfig) || p.DefaultConfig || len(p.Options.Config) > 0
	var problem string
	switch {
	case len(p.Names) == 0 || !allMatch(programName, p.Names):
		problem = "needs names in lower case, without a directory or a version"
	case len(p.Roles) == 0 || unknownRole:
		problem = "needs known roles"
	case slices.Contains(p.Roles, code.OnlyReads) && len(p.Roles) > 1:
		problem = "can't both only read and have another role"
	case needsLang && p.Lang == code.Unknown, !mayHaveLang && p.Lang != code.Unknown:
		problem = "needs Lang if, and only if, it runs files or code"
	case needsRules != (len(p.Rules) > 0):
		problem = "needs Rules if, and only if, it has tasks or a configuration"
	case slices.ContainsFunc(p.Rules, func(id model.RuleID) bool { return !exists(id) }):
		problem = "names a rule that doesn't exist"
	case len(p.DefaultTasks) > 0 && !slices.Contains(p.Roles, code.RunsTask):
		problem = "has DefaultTasks without RunsTask"
	case p.AllPackages && !runsTasks:
		problem = "has AllPackages without tasks"
	default:
		return nil
	}
	return fmt.Errorf("program %q %s", p.Names, problem)
}

func checkVariable(v code.Variable) error {
	var problem string
	switch {
	case len(v.Names) == 0 || !allMatch(variableName, v.Names):
		problem = "needs names that a shell can assign"
	case v.Holds < code.HoldsFile || v.Holds > code.HoldsModulePath:
		problem = "must say what it holds"
	case (v.Holds == code.HoldsOptions) != (v.Program != ""):
		problem = "needs Program if, and only if, it holds options"
	case v.Holds == code.HoldsModulePath && v.Lang == code.Unknown:
		problem = "needs the Lang of its modules"
	case v.Lang != code.Unknown && v.Holds != code.HoldsFile && v.Holds != code.HoldsModulePath:
		problem = "has Lang but holds no file"
	default:
		return nil
	}
	return fmt.Errorf("variable %q %s", v.Names, problem)
}

func TestProgramsAreWellFormedAndNamedOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range merged().Programs {
		if err := checkProgram(p); err != nil {
			t.Error(err)
		}
		for _, name := range p.Names {
			if seen[name] {
				t.Errorf("%s is repeated", name)
			}
			seen[name] = true
		}
	}
	for _, v := range merged().Variables {
		if err := checkVariable(v); err != nil {
			t.Error(err)
		}
	}
}

func TestMalformedProgramsAreRefused(t *testing.T) {
	a, reads := words{"a"}, roles{code.OnlyReads}
	for want, err := range map[string]error{
		"needs names in lower case": checkProgram(code.Program{Names: []string{"python3"}, Roles: reads}),
		"needs known roles":         checkProgram(code.Program{Names: a}),
		"can't both":                checkProgram(code.Program{Names: a, Roles: []code.Role{code.OnlyReads, code.RunsShell}}),
		"needs Lang":                checkProgram(code.Program{Names: a, Roles: []code.Role{code.RunsFile}}),
		"needs Rules":               checkProgram(code.Program{Names: a, Roles: []code.Role{code.RunsTask}}),
		"has DefaultTasks":          checkProgram(code.Program{Names: a, Roles: reads, DefaultTasks: a}),
		"has AllPackages":           checkProgram(code.Program{Names: a, Roles: reads, AllPackages: true}),
		"needs names that":          checkVariable(code.Variable{Names: []string{"A B"}, Holds: code.HoldsFile}),
		"must say":                  checkVariable(code.Variable{Names: a}),
		"needs Program":             checkVariable(code.Variable{Names: a, Holds: code.HoldsOptions}),
		"has Lang":                  checkVariable(code.Variable{Names: a, Holds: code.HoldsSearchPath, Lang: code.Shell}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error that says %q, got %v", want, err)
		}
	}
}
