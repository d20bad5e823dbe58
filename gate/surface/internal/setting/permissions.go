package setting

import (
	"cmp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// access is what a token may do in one scope.
type access uint8

const (
	noAccess access = iota
	readAccess
	writeAccess
)

var accesses = map[string]access{"read": readAccess, "read-all": readAccess, "write": writeAccess, "write-all": writeAccess}

// accessOf reads "write" or "write-all". It is noAccess for a table and for nil.
func accessOf(n *syntax.Node) access { return accesses[strings.ToLower(textOf(n))] }

// defaultPermissions is the subject for a token that gets what the repository's settings give, which may be everything.
const defaultPermissions = "default permissions"

// permissions returns the block that the job's token follows, or nil for the repository's default.
func (j *job) permissions() *syntax.Node {
	return cmp.Or(j.node.Get("permissions"), j.pipeline.permissions)
}

// comparePermissions compares each job's token with its counterpart's, and a new job's with what the workflow gave to all.
func (a *Acts) comparePermissions(e pipelineEdit, budget *limit.Budget) {
	type comparison struct {
		before, after *syntax.Node
		isNewJob      bool
	}
	isDone := map[comparison]bool{}
	for _, j := range e.after.jobs {
		c := comparison{e.before.permissions, j.permissions(), j.counterpart == nil}
		if !c.isNewJob {
			c.before = j.counterpart.permissions()
		}
		if j.id == "" || isDone[c] || budget.Left() < 0 {
			continue
		}
		isDone[c] = true
		switch {
		case accessOf(c.before) == writeAccess:
		case c.after != nil:
			budget.Spend(len(entriesOf(c.before)) + len(c.after.Kids))
			a.compareScopes(c.before, c.after, c.isNewJob)
		case c.before != nil && j.baseFileIs(e.before):
			a.lose(model.MorePermission, defaultPermissions, c.before.Line)
		case c.before != nil:
			a.gain(model.MorePermission, defaultPermissions, "", j.node.Line)
		}
	}
}

// baseFileIs reports whether the job is new or was in one version of a file.
func (j *job) baseFileIs(p *pipeline) bool {
	return j.counterpart == nil || j.counterpart.pipeline == p
}

func (a *Acts) compareScopes(before, after *syntax.Node, isNewJob bool) {
	old := map[string]*syntax.Node{}
	for _, scope := range entriesOf(before) {
		old[strings.ToLower(scope.Key)] = scope
	}
	// Reading is what a new job is expected to do, and what the default allows.
	granted := accessOf(before)
	if isNewJob || before == nil {
		granted = readAccess
	}
	scopes := entriesOf(after)
	if after.Scalar() {
		scopes = []*syntax.Node{after}
	}
	for _, scope := range scopes {
		was := cmp.Or(old[strings.ToLower(scope.Key)], before)
		if accessOf(scope) <= max(granted, accessOf(was)) {
			continue
		}
		if isNewJob {
			was = nil
		}
		a.gain(model.MorePermission, grantName(scope), grantName(was), scope.Line)
	}
}

// grantName returns "contents: read" or "read-all", and "" for what grants nothing.
func grantName(n *syntax.Node) string {
	if accessOf(n) == noAccess {
		return ""
	}
	level := strings.ToLower(n.Text)
	if strings.HasSuffix(level, "-all") {
		return level
	}
	return view.SafeKey(strings.ToLower(n.Key)) + ": " + level
}
