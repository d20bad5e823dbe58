package fakehub

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"
)

// FullName returns the repository's name with its owner, such as "acme/shop".
func (h *Hub) FullName() string { return Organisation + "/" + h.Name }

func (s *site) add(name, dir string) *Hub {
	h := &Hub{site: s, Name: name, Dir: dir, Access: map[string]string{}, Protected: map[string]bool{}, Statuses: map[string][]*gh.RepoStatus{}}
	h.Settings.owner, h.Settings.inherited = h.FullName(), h.inheritedRulesets
	s.repositories = append(s.repositories, h)
	return h
}

func (s *site) named(name string) *Hub {
	for _, h := range s.repositories {
		if strings.EqualFold(h.Name, name) {
			return h
		}
	}
	return nil
}

// dirFor returns a folder for git data. It lies inside the first repository's, and so is removed with that.
func (s *site) dirFor(name string) string {
	return filepath.Join(s.repositories[0].Dir, othersFolder, name)
}

const othersFolder = "others"

// Sibling returns another repository of the organisation. A new one is empty, and gives people the access that h does.
func (h *Hub) Sibling(name string) (*Hub, error) {
	if other := h.named(name); other != nil {
		return other, nil
	}
	other := h.add(name, h.dirFor(name+".git"))
	other.Access = maps.Clone(h.Access)
	if err := os.MkdirAll(other.Dir, 0o700); err != nil {
		return nil, err
	}
	return other, other.initGit()
}

// Copy adds repositories with h's history, pull requests and settings. They share one folder until they change.
func (h *Hub) Copy(names ...string) error {
	dir, answers := h.dirFor(names[0]+".shared"), map[string]string{}
	if err := h.mirror(dir); err != nil {
		return err
	}
	for _, name := range names {
		c := h.add(name, dir)
		c.sharesDir, c.answers = true, answers
		c.Hidden, c.Private, c.Archived = h.Hidden, h.Private, h.Archived
		c.Access, c.Protected, c.activity = maps.Clone(h.Access), maps.Clone(h.Protected), slices.Clone(h.activity)
		c.Settings.copyFrom(h.Settings)
		for commit, statuses := range h.Statuses {
			c.Statuses[commit] = slices.Clone(statuses)
		}
		for _, p := range h.Pulls {
			c.Pulls = append(c.Pulls, p.clone())
		}
	}
	return nil
}

func (s *Settings) copyFrom(other Settings) {
	rulesets := other.Rulesets
	other.owner, other.inherited, other.Rulesets = s.owner, s.inherited, nil
	*s = other
	for _, r := range rulesets {
		s.AddRuleset(r.without("source"))
	}
}

// inheritedRulesets returns the organisation's rulesets that apply to the repository.
func (h *Hub) inheritedRulesets() (rulesets []Ruleset) {
	for _, r := range h.Organisation.Rulesets {
		c := r.view().Conditions
		if slices.Contains(c.RepositoryID.IDs, h.ID()) || slices.Contains(c.RepositoryName.Include, "~ALL") {
			rulesets = append(rulesets, r)
		}
	}
	return rulesets
}

func (p *Pull) clone() *Pull {
	c := *p
	c.Reviews, c.Comments = cloneEach(p.Reviews), cloneEach(p.Comments)
	c.EarlierBodies, c.Requested, c.timeline = slices.Clone(p.EarlierBodies), slices.Clone(p.Requested), slices.Clone(p.timeline)
	return &c
}

func cloneEach[T any](items []*T) (clones []*T) {
	for _, item := range items {
		c := *item
		clones = append(clones, &c)
	}
	return clones
}

func (h *Hub) mirror(dir string) error {
	_, err := h.read("clone", "--quiet", "--mirror", "--template=", h.Dir, dir)
	return err
}

// ownDir gives a copy its own folder, before it changes.
func (h *Hub) ownDir() error {
	if !h.sharesDir {
		return nil
	}
	dir := h.dirFor(h.Name + ".git")
	err := h.mirror(dir)
	h.Dir, h.sharesDir = dir, false
	return err
}

// addressed returns the repository that a request names. One that is absent or hidden answers nothing but "Not Found".
func (s *site) addressed(r *http.Request, body []byte) *Hub {
	name := nameIn(r, body)
	if name == "" {
		return s.repositories[0]
	}
	if h := s.named(name); h != nil && !h.Hidden {
		return h
	}
	return &Hub{site: s, api: http.HandlerFunc(noRepository)}
}

// nameIn returns the repository's name in a request of git, REST or GraphQL, or "".
func nameIn(r *http.Request, body []byte) string {
	if r.URL.Path == "/api/graphql" {
		var q struct{ Variables struct{ Name string } }
		_ = json.Unmarshal(body, &q) // the handler refuses what is no JSON
		return q.Variables.Name
	}
	rest, isOurs := strings.CutPrefix(strings.TrimPrefix(r.URL.Path, apiPrefix+"/repos"), "/"+Organisation+"/")
	if !isOurs {
		return ""
	}
	name, _, _ := strings.Cut(rest, "/")
	return strings.TrimSuffix(name, ".git")
}

func noRepository(w http.ResponseWriter, r *http.Request) {
	if isREST(r) {
		notFound(w, r)
		return
	}
	reply(w, http.StatusOK, object{"errors": []object{{"type": "NOT_FOUND", "message": "Could not resolve to a Repository."}}})
}

func (h *Hub) apiHandler() http.Handler {
	if h.api == nil {
		mux := http.NewServeMux()
		h.routes(mux)
		h.api = mux
	}
	return h.api
}

func (h *Hub) organisationRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET "+apiPrefix+"/orgs/acme/repos", h.listRepositories)
	s := &h.Organisation
	for pattern, handle := range map[string]http.HandlerFunc{
		"GET /rulesets": s.listRulesets, "GET /rulesets/{id}": s.ruleset, "POST /rulesets": s.saveRuleset, "PUT /rulesets/{id}": s.saveRuleset,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " "+apiPrefix+"/orgs/acme", 1), s.forPaidPlans(s.forAdmins(handle)))
	}
}

// ID returns the number that the API gives the repository.
func (h *Hub) ID() int64 { return int64(crc32.ChecksumIEEE([]byte(h.Name))) }

func (h *Hub) repositoryJSON() *gh.Repository {
	r := repository(h.FullName())
	r.ID, r.Name, r.Private, r.Archived = gh.Int64(h.ID()), &h.Name, &h.Private, &h.Archived
	return r
}

func (s *site) listRepositories(w http.ResponseWriter, r *http.Request) {
	var listed []*gh.Repository
	for _, h := range s.repositories {
		if !h.Hidden {
			listed = append(listed, h.repositoryJSON())
		}
	}
	replyPage(w, r, listed)
}
