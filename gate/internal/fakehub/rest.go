package fakehub

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	gh "github.com/google/go-github/v62/github"
)

// GitHub's limits.
const (
	maxComment     = 65536
	maxDescription = 140
	maxStatuses    = 1000
	maxCommits     = 250
)

func (h *Hub) apiPath() string { return apiPrefix + "/repos/" + h.FullName() }

func (h *Hub) routes(mux *http.ServeMux) {
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request, *Pull){
		"GET /pulls/{number}":                      func(w http.ResponseWriter, _ *http.Request, p *Pull) { reply(w, http.StatusOK, h.pullJSON(p, true)) },
		"GET /pulls/{number}/reviews":              func(w http.ResponseWriter, r *http.Request, p *Pull) { replyPage(w, r, p.Reviews) },
		"GET /pulls/{number}/commits":              h.listCommits,
		"POST /pulls/{number}/requested_reviewers": h.requestReviewers,
		"GET /issues/{number}/comments":            func(w http.ResponseWriter, r *http.Request, p *Pull) { replyPage(w, r, p.Comments) },
		"POST /issues/{number}/comments":           h.createComment,
		"GET /issues/{number}/events":              func(w http.ResponseWriter, r *http.Request, p *Pull) { replyPage(w, r, p.events()) },
		"GET /issues/{number}/timeline":            h.listTimeline,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " "+h.apiPath(), 1), func(w http.ResponseWriter, r *http.Request) {
			number, _ := strconv.Atoi(r.PathValue("number"))
			if p := h.Pull(number); p != nil {
				handle(w, r, p)
			} else {
				notFound(w, r)
			}
		})
	}
	for pattern, handle := range map[string]http.HandlerFunc{
		"GET ":                                  func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, h.repositoryJSON()) },
		"GET /pulls":                            h.listPulls,
		"GET /commits/{sha}/pulls":              h.listPullsWith,
		"PATCH /issues/comments/{id}":           h.editComment,
		"DELETE /issues/comments/{id}":          h.deleteComment,
		"GET /stacks/{number}":                  h.getStack,
		"GET /commits/{sha}/statuses":           h.listStatuses,
		"POST /statuses/{sha}":                  h.createStatus,
		"GET /collaborators/{login}/permission": h.permission,
		"GET /activity":                         h.listActivity,
		"GET /branches/{name...}":               h.branch,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " "+h.apiPath(), 1), handle)
	}
	mux.HandleFunc("GET "+apiPrefix+"/orgs/acme/teams/{slug}", h.team)
	mux.HandleFunc("GET "+apiPrefix+"/orgs/acme/teams/{slug}/memberships/{login}", h.membership)
	mux.HandleFunc("POST /api/graphql", h.graphql)
	h.settingsRoutes(mux)
	h.organisationRoutes(mux)
	mux.HandleFunc("/", notFound)
}

func notFound(w http.ResponseWriter, _ *http.Request) { refuse(w, http.StatusNotFound, "Not Found") }

func invalid(w http.ResponseWriter, why string) { refuse(w, http.StatusUnprocessableEntity, why) }

func repository(name string) *gh.Repository {
	return &gh.Repository{FullName: &name, DefaultBranch: gh.String("main")}
}

func (h *Hub) headRepository(p *Pull) string {
	if p.Fork {
		return "visitor/shop" // whose activity the token can't read
	}
	return h.FullName()
}

// pullJSON adds to a pull request the field that go-github lacks.
type pullJSON struct {
	*gh.PullRequest
	Stack *stackJSON `json:"stack,omitempty"`
}

func (h *Hub) pullJSON(p *Pull, whole bool) pullJSON {
	pr := &gh.PullRequest{
		Number: &p.Number, State: gh.String("open"), User: user(p.Author), Body: &p.Body, Draft: &p.Draft, CreatedAt: &gh.Timestamp{Time: p.createdAt},
		UpdatedAt: &gh.Timestamp{Time: p.updatedAt},
		Head:      &gh.PullRequestBranch{SHA: &p.Head, Ref: &p.HeadRef, Repo: repository(h.headRepository(p))},
		Base:      &gh.PullRequestBranch{Ref: &p.BaseRef, Repo: repository(h.FullName())},
	}
	if p.Closed {
		pr.State = gh.String("closed")
	}
	if p.Merged {
		pr.MergedAt, pr.MergeCommitSHA = &gh.Timestamp{Time: p.mergedAt}, &p.MergeCommit
	}
	if whole {
		pr.Merged, pr.Commits = &p.Merged, gh.Int(len(h.commitsOf(p)))
	}
	for _, name := range p.Requested {
		if slug, isTeam := strings.CutPrefix(name, "acme/"); isTeam {
			pr.RequestedTeams = append(pr.RequestedTeams, &gh.Team{Slug: &slug})
		} else {
			pr.RequestedReviewers = append(pr.RequestedReviewers, user(name))
		}
	}
	return pullJSON{pr, p.membership()}
}

func (h *Hub) replyPulls(w http.ResponseWriter, r *http.Request, keep func(*Pull) bool) {
	var pulls []pullJSON
	for _, p := range h.Pulls {
		if keep(p) {
			pulls = append(pulls, h.pullJSON(p, false))
		}
	}
	if r.FormValue("sort") == "updated" && r.FormValue("direction") == "desc" {
		slices.SortStableFunc(pulls, func(a, b pullJSON) int { return b.UpdatedAt.Compare(a.UpdatedAt.Time) })
	}
	replyPage(w, r, pulls)
}

func (h *Hub) listPulls(w http.ResponseWriter, r *http.Request) {
	h.replyPulls(w, r, func(p *Pull) bool {
		return p.Closed == (r.FormValue("state") == "closed") && (r.FormValue("head") == "" || strings.HasSuffix(r.FormValue("head"), ":"+p.HeadRef))
	})
}

func (h *Hub) listPullsWith(w http.ResponseWriter, r *http.Request) {
	sha := r.PathValue("sha")
	h.replyPulls(w, r, func(p *Pull) bool {
		isNamed := func(c *gh.RepositoryCommit) bool { return c.GetSHA() == sha }
		return p.Head == sha || slices.Contains(h.landedBy(p), sha) || slices.ContainsFunc(h.commitsOf(p), isNamed)
	})
}

// landedBy returns the commits that a pull request's merge put on the base's first-parent line.
func (h *Hub) landedBy(p *Pull) []string {
	if !p.Merged {
		return nil
	}
	list, _ := h.read("rev-list", "--first-parent", p.forkedAt+".."+p.MergeCommit) // none, if it wasn't pushed
	return append(strings.Fields(list), p.MergeCommit)
}

func (h *Hub) commitsOf(p *Pull) (commits []*gh.RepositoryCommit) {
	base := "refs/heads/" + p.BaseRef
	if p.Merged {
		base = p.forkedAt
	}
	log, _ := h.read("log", "--reverse", "-z", "--format=%H%n%an%n%ae%n%cn%n%ce%n%B", base+".."+p.Head) // none, if the base is gone
	for record := range strings.SplitSeq(log, "\x00") {
		fields := strings.SplitN(record, "\n", 6)
		if len(fields) < 6 {
			continue
		}
		sha, message := fields[0], fields[5]
		author := &gh.CommitAuthor{Name: &fields[1], Email: &fields[2]}
		committer := &gh.CommitAuthor{Name: &fields[3], Email: &fields[4]}
		verification := &gh.SignatureVerification{Verified: gh.Bool(h.Signed[sha])}
		commits = append(commits, &gh.RepositoryCommit{
			SHA: &sha, Author: h.accountOf(author.GetEmail()), Committer: h.accountOf(committer.GetEmail()),
			Commit: &gh.Commit{Author: author, Committer: committer, Message: &message, Verification: verification},
		})
	}
	return commits
}

func (h *Hub) accountOf(email string) *gh.User {
	if mailbox, ok := strings.CutSuffix(email, "@users.noreply.github.com"); ok {
		return user(mailbox[strings.IndexByte(mailbox, '+')+1:])
	}
	if email == "noreply@github.com" {
		return user("web-flow")
	}
	return user(h.Accounts[email])
}

func (h *Hub) listCommits(w http.ResponseWriter, r *http.Request, p *Pull) {
	commits := h.commitsOf(p)
	replyPage(w, r, commits[:min(len(commits), maxCommits)])
}

func (h *Hub) listTimeline(w http.ResponseWriter, r *http.Request, p *Pull) {
	var events []event
	for _, c := range h.commitsOf(p) {
		events = append(events, event{Event: "committed", SHA: c.GetSHA()})
	}
	replyPage(w, r, append(events, p.events()...))
}

func (h *Hub) requestReviewers(w http.ResponseWriter, r *http.Request, p *Pull) {
	request, ok := decode[gh.ReviewersRequest](w, r)
	switch {
	case !ok:
	case slices.ContainsFunc(request.Reviewers, func(login string) bool { return strings.EqualFold(login, p.Author) }):
		invalid(w, "Review cannot be requested from pull request author.")
	case slices.ContainsFunc(request.Reviewers, func(login string) bool { return h.Access[login] == "" }):
		invalid(w, "Reviews may only be requested from collaborators.")
	case slices.ContainsFunc(request.TeamReviewers, func(slug string) bool { return h.Teams[slug] == nil }):
		invalid(w, "Could not resolve to a node.")
	default:
		for _, login := range request.Reviewers {
			p.Requested = append(p.Requested, login)
			h.record(p, event{Event: "review_requested", Actor: user(h.Self), RequestedReviewer: user(login)})
		}
		for _, slug := range request.TeamReviewers {
			p.Requested = append(p.Requested, "acme/"+slug)
			h.record(p, event{Event: "review_requested", Actor: user(h.Self), RequestedTeam: &gh.Team{Slug: &slug}})
		}
		reply(w, http.StatusCreated, h.pullJSON(p, false))
	}
}

func commentBody(w http.ResponseWriter, r *http.Request) (string, bool) {
	c, ok := decode[gh.IssueComment](w, r)
	if ok && (c.GetBody() == "" || utf8.RuneCountInString(c.GetBody()) > maxComment) {
		invalid(w, "Body is blank or too long (maximum is 65536 characters)")
		return "", false
	}
	return c.GetBody(), ok
}

func (h *Hub) createComment(w http.ResponseWriter, r *http.Request, p *Pull) {
	if body, ok := commentBody(w, r); ok {
		reply(w, http.StatusCreated, h.Comment(p, h.Self, body))
	}
}

func (h *Hub) editComment(w http.ResponseWriter, r *http.Request) {
	for _, p := range h.Pulls {
		for _, c := range p.Comments {
			if strconv.FormatInt(c.GetID(), 10) != r.PathValue("id") {
				continue
			}
			if body, ok := commentBody(w, r); ok {
				h.Edit(c, body)
				reply(w, http.StatusOK, c)
			}
			return
		}
	}
	notFound(w, r)
}

func (h *Hub) deleteComment(w http.ResponseWriter, r *http.Request) {
	isNamed := func(c *gh.IssueComment) bool { return strconv.FormatInt(c.GetID(), 10) == r.PathValue("id") }
	for _, p := range h.Pulls {
		if slices.ContainsFunc(p.Comments, isNamed) {
			p.Comments = slices.DeleteFunc(p.Comments, isNamed)
			w.WriteHeader(http.StatusNoContent)
			return
		}
	}
	notFound(w, r)
}

func (h *Hub) listStatuses(w http.ResponseWriter, r *http.Request) {
	statuses := slices.Clone(h.Statuses[r.PathValue("sha")])
	slices.Reverse(statuses)
	replyPage(w, r, statuses)
}

func (h *Hub) createStatus(w http.ResponseWriter, r *http.Request) {
	s, ok := decode[*gh.RepoStatus](w, r)
	sha := r.PathValue("sha")
	hasFourByteRune := strings.ContainsFunc(s.GetDescription(), func(r rune) bool { return r > 0xffff })
	switch {
	case !ok:
	case !slices.Contains([]string{"error", "failure", "pending", "success"}, s.GetState()):
		invalid(w, "State is not included in the list")
	case utf8.RuneCountInString(s.GetDescription()) > maxDescription || hasFourByteRune:
		invalid(w, "Description is too long or has 4-byte Unicode")
	case len(h.Statuses[sha]) >= maxStatuses:
		invalid(w, "This SHA and context has reached the maximum number of statuses.")
	default:
		h.SetStatus(sha, h.Self, s)
		reply(w, http.StatusCreated, s)
	}
}

func (h *Hub) permission(w http.ResponseWriter, r *http.Request) {
	level, ok := h.Access[strings.ToLower(r.PathValue("login"))]
	if !ok {
		level = "none"
	}
	reply(w, http.StatusOK, gh.RepositoryPermissionLevel{Permission: &level, User: user(r.PathValue("login"))})
}

func (h *Hub) listActivity(w http.ResponseWriter, r *http.Request) {
	log := slices.DeleteFunc(slices.Clone(h.activity), func(a activity) bool { return a.Ref != r.FormValue("ref") })
	slices.Reverse(log)
	replyAfterCursor(w, r, log)
}

func (h *Hub) branch(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if _, err := h.read("rev-parse", "--verify", "refs/heads/"+name); err != nil {
		notFound(w, r)
		return
	}
	reply(w, http.StatusOK, gh.Branch{Name: &name, Protected: gh.Bool(h.Protected[name])})
}

func (h *Hub) team(w http.ResponseWriter, r *http.Request) {
	if slug := r.PathValue("slug"); h.Teams[slug] != nil {
		reply(w, http.StatusOK, gh.Team{Slug: &slug})
	} else {
		notFound(w, r)
	}
}

// membership reads a member written as "login?" as one who was invited and hasn't joined.
func (h *Hub) membership(w http.ResponseWriter, r *http.Request) {
	switch members, login := h.Teams[r.PathValue("slug")], strings.ToLower(r.PathValue("login")); {
	case slices.Contains(members, login):
		reply(w, http.StatusOK, gh.Membership{State: gh.String("active")})
	case slices.Contains(members, login+"?"):
		reply(w, http.StatusOK, gh.Membership{State: gh.String("pending")})
	default:
		notFound(w, r)
	}
}
