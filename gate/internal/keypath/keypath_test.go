package keypath

import (
	"cmp"
	"strings"
	"testing"
)

func TestMatching(t *testing.T) {
	for _, c := range []struct {
		pattern, key string
		// printed is the key as the finding prints it, where that differs.
		printed        string
		names, touches bool
	}{
		{"scripts.test", "scripts.test", "", true, true},
		{"scripts.test", "scripts.test:unit", "", false, false},
		{"scripts.Test", "scripts.test", "", false, true},
		{"scripts.*", "scripts.build/web", "", true, true},
		{"scripts.test*", "scripts.test:unit", "", true, true},
		{"files.[ab]*", "files.[ab]c", "", true, true},
		{"files.[ab]*", "files.ac", "", false, false},

		{"jobs.*", "jobs.a.env.X", "", false, true},
		{"jobs.**", "jobs.a.env.X", "", true, true},
		{"jobs.**", "jobs", "", true, true},
		{"**.X", "jobs.a.env.X", "", true, true},
		{"**.X", "jobs.a.env.Y", "", false, false},
		{"jobs.**.env.*", "jobs.a.env.X", "", true, true},
		{"*.script", "image", "", false, false},
		{"permissions.contents", "permissions", "", false, true},

		{"jobs.*.steps.env", "jobs.a.steps.env.LOG", "jobs.a.steps.env", true, true},
		{"jobs.*.steps.env.LOG", "jobs.a.steps.env.LOG", "jobs.a.steps.env", true, true},
		{"jobs.*.steps.env.LOG", "jobs.a.steps.env.PATH", "jobs.a.steps.env", false, false},
		{"jobs.*.steps", "jobs.a.steps.env.LOG", "jobs.a.steps.env", false, true},
		{"jobs.*.*", "jobs.a.**", "jobs.a", false, true},
		{"jobs.*", "jobs.a.**", "jobs.a", true, true},

		{"*.script", "….script", "", true, true},
		{"deploy.script", "….script", "", false, true},
		{"deploy.script", "….image", "", false, false},

		{"dependencies.lodash.merge", `dependencies.lodash\.merge`, "dependencies.lodash.merge", true, true},
		{"servers.*.command", `servers.my\.db.command`, "servers.my.db.command", true, true},
		{"servers.my.db.command", `servers.my\.db.command`, "servers.my.db.command", false, true},
		{"servers.*.env.LOG", `servers.x\.env\.LOG.command`, "servers.x.env.LOG", false, true},
		{"servers.x.env.LOG", `servers.x\.env\.LOG.command`, "servers.x.env.LOG", false, true},

		{strings.Repeat("**.", maxNames-1) + "x", strings.Repeat("a.", 100) + "b", "", false, false},
	} {
		names, touches := Names(c.pattern, c.key, cmp.Or(c.printed, c.key)), MayTouch(c.pattern, c.key)
		if err := Check(c.pattern); err != nil || names != c.names || touches != c.touches {
			t.Errorf("%+v: names %t, touches %t, %v", c, names, touches, err)
		}
	}
}

func FuzzWhatIsNamedIsTouched(f *testing.F) {
	f.Add("jobs.*.env.LOG_*", "jobs.a.env.LOG_LEVEL")
	f.Add("**.a.b", `….a\.b`)
	f.Fuzz(func(t *testing.T, pattern, key string) {
		if Check(pattern) == nil && Names(pattern, key, key) && !MayTouch(pattern, key) {
			t.Errorf("%q names %q, but doesn't touch it", pattern, key)
		}
	})
}
