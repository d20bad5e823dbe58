package fakehub

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"
)

// Settings are what an admin configures.
type Settings struct {
	// NotAdmin hides from Token what only an admin sees.
	NotAdmin bool
	// FreePrivate makes the repository a private one on the Free plan, which has no rulesets or branch protection.
	FreePrivate bool
	Rulesets    []Ruleset
	// Classic is main's classic protection, Actions the limits on actions and Environment that named provenance-gate.
	// Each is GitHub's JSON, or nil for the default.
	Classic, Actions, Environment json.RawMessage
	// EnvironmentBranches may use that environment.
	EnvironmentBranches []string
	// WorkflowStates holds the state of each workflow file that isn't active.
	WorkflowStates map[string]string
	// WorkflowsWrite gives write permissions to a workflow that names none.
	WorkflowsWrite bool

	// owner is the repository or the organisation that has these settings.
	owner string
	// inherited lists the rulesets that a repository gets from the organisation.
	inherited func() []Ruleset
}

func (h *Hub) settingsRoutes(mux *http.ServeMux) {
	s := &h.Settings
	for pattern, handle := range map[string]http.HandlerFunc{
		"GET /contents/{path...}":           h.contents,
		"GET /collaborators":                h.listCollaborators,
		"GET /rules/branches/{name...}":     s.forPaidPlans(s.listRules),
		"GET /rulesets":                     s.forPaidPlans(s.listRulesets),
		"GET /rulesets/{id}":                s.forPaidPlans(s.ruleset),
		"POST /rulesets":                    s.forPaidPlans(s.forAdmins(s.saveRuleset)),
		"PUT /rulesets/{id}":                s.forPaidPlans(s.forAdmins(s.saveRuleset)),
		"GET /branches/main/protection":     s.forPaidPlans(s.forAdmins(s.protection)),
		"GET /actions/permissions":          s.forAdmins(s.actions),
		"GET /actions/permissions/workflow": s.forAdmins(s.workflowPermissions),
		"GET /actions/workflows/{file}":     s.workflow,
		"GET /environments/provenance-gate": s.environment,
		"GET /environments/provenance-gate/deployment-branch-policies": s.environmentBranches,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " "+h.apiPath(), 1), handle)
	}
	mux.HandleFunc("GET "+apiPrefix+"/orgs/acme/teams/{slug}/members", h.listMembers)
}

func (s *Settings) forAdmins(handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.NotAdmin {
			refuse(w, http.StatusForbidden, "Resource not accessible by integration")
		} else {
			handle(w, r)
		}
	}
}

func (s *Settings) forPaidPlans(handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !s.FreePrivate:
			handle(w, r)
		case s.owner == Organisation:
			refuse(w, http.StatusForbidden, "Upgrade to GitHub Team to enable this feature.")
		default:
			refuse(w, http.StatusForbidden, "Upgrade to GitHub Pro or make this repository public to enable this feature.")
		}
	}
}

func (s *Settings) protection(w http.ResponseWriter, _ *http.Request) {
	if s.Classic == nil {
		refuse(w, http.StatusNotFound, "Branch not protected")
	} else {
		reply(w, http.StatusOK, s.Classic)
	}
}

func (s *Settings) actions(w http.ResponseWriter, _ *http.Request) {
	if s.Actions == nil {
		reply(w, http.StatusOK, gh.ActionsPermissionsRepository{Enabled: gh.Bool(true), AllowedActions: gh.String("all")})
	} else {
		reply(w, http.StatusOK, s.Actions)
	}
}

func (s *Settings) workflowPermissions(w http.ResponseWriter, _ *http.Request) {
	level := "read"
	if s.WorkflowsWrite {
		level = "write"
	}
	reply(w, http.StatusOK, gh.DefaultWorkflowPermissionRepository{DefaultWorkflowPermissions: &level, CanApprovePullRequestReviews: gh.Bool(false)})
}

func (s *Settings) workflow(w http.ResponseWriter, r *http.Request) {
	file := r.PathValue("file")
	reply(w, http.StatusOK, gh.Workflow{Path: gh.String(".github/workflows/" + file), State: gh.String(cmp.Or(s.WorkflowStates[file], "active"))})
}

func (s *Settings) environment(w http.ResponseWriter, r *http.Request) {
	if s.Environment == nil {
		notFound(w, r)
	} else {
		reply(w, http.StatusOK, s.Environment)
	}
}

func (s *Settings) environmentBranches(w http.ResponseWriter, _ *http.Request) {
	answer := gh.DeploymentBranchPolicyResponse{TotalCount: gh.Int(len(s.EnvironmentBranches))}
	for _, name := range s.EnvironmentBranches {
		answer.BranchPolicies = append(answer.BranchPolicies, &gh.DeploymentBranchPolicy{Name: &name, Type: gh.String("branch")})
	}
	reply(w, http.StatusOK, answer)
}

func (h *Hub) listCollaborators(w http.ResponseWriter, r *http.Request) {
	var users []*gh.User
	for _, login := range slices.Sorted(maps.Keys(h.Access)) {
		u, level := user(login), h.Access[login]
		u.Permissions = map[string]bool{"pull": true, "push": level == "write" || level == "admin", "admin": level == "admin"}
		users = append(users, u)
	}
	replyPage(w, r, users)
}

func (h *Hub) listMembers(w http.ResponseWriter, r *http.Request) {
	members := h.Teams[r.PathValue("slug")]
	if members == nil {
		notFound(w, r)
		return
	}
	var users []*gh.User
	for _, login := range members {
		if !strings.HasSuffix(login, "?") {
			users = append(users, user(login))
		}
	}
	replyPage(w, r, users)
}

// entries lists what stands at a path or, if it ends in a slash, inside it.
func (h *Hub) entries(ref, at string) (entries []*gh.RepositoryContent) {
	kinds := map[string]string{"040000": "dir", "120000": "symlink", "160000": "submodule"}
	listing, _ := h.read("ls-tree", "-z", "refs/heads/"+ref, "--", at) // none, if the branch is missing
	for record := range strings.SplitSeq(listing, "\x00") {
		if about, name, ok := strings.Cut(record, "\t"); ok {
			fields := strings.Fields(about)
			mode, id := fields[0], fields[2]
			kind := cmp.Or(kinds[mode], "file")
			entries = append(entries, &gh.RepositoryContent{Type: &kind, Name: gh.String(path.Base(name)), Path: &name, SHA: &id})
		}
	}
	return entries
}

func (h *Hub) contents(w http.ResponseWriter, r *http.Request) {
	ref, at := cmp.Or(r.FormValue("ref"), "main"), r.PathValue("path")
	found := h.entries(ref, at)
	if len(found) == 0 {
		notFound(w, r)
		return
	}
	switch entry := found[0]; entry.GetType() {
	case "dir":
		reply(w, http.StatusOK, h.entries(ref, at+"/"))
	case "file":
		text, _ := h.read("cat-file", "blob", entry.GetSHA()) // it was just listed
		entry.Encoding, entry.Content = gh.String("base64"), gh.String(base64.StdEncoding.EncodeToString([]byte(text+"\n")))
		reply(w, http.StatusOK, entry)
	default:
		reply(w, http.StatusOK, entry)
	}
}
