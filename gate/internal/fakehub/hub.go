// Package fakehub is a GitHub on loopback for tests. It serves git over HTTP, and the API with GitHub's paging,
// size limits and awkward habits. It holds the organisation acme, which starts with one repository, acme/shop.
package fakehub

import (
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	gh "github.com/google/go-github/v62/github"
)

// The organisation, its first repository, and the token of its workflows.
const (
	Organisation = "acme"
	Repository   = "acme/shop"
	Token        = "ghs_FakeTokenForTests0123456789"
)

// Hub is one repository, and the server that it shares with the others.
// Hold its lock to use the state; a Hook runs with the lock held.
type Hub struct {
	*site
	// Name is the repository's name in the organisation.
	Name string
	// Dir is the bare repository.
	Dir string
	// Hidden makes it a private repository that Token can't see.
	Hidden bool
	// Private makes it a private repository that Token can see.
	Private  bool
	Archived bool
	// Access holds each login's permission.
	Access    map[string]string
	Protected map[string]bool
	Pulls     []*Pull
	// Statuses are by commit, oldest first.
	Statuses map[string][]*gh.RepoStatus
	Queue    []QueueEntry
	Settings Settings

	api      http.Handler
	activity []activity
	stacks   []*stack
	// answers holds what git has said since the repository last changed.
	answers map[string]string
	// sharesDir is set while Dir also serves other copies of a repository.
	sharesDir bool
}

// site is the server, and the state that belongs to no one repository.
type site struct {
	*httptest.Server
	sync.Mutex
	// Self is the account behind Token.
	Self string
	// ReadOnly makes Token that of a fork's run.
	ReadOnly bool
	// OldProtocol drops the header that asks for git's protocol version 2, as some proxies do.
	OldProtocol bool
	// CallsLeft, when set, is the rest of the rate limit. Each REST call uses one up.
	CallsLeft *int
	// Window, when set, renews CallsLeft.
	Window *Window
	// MovesReviews moves approvals' commit_id to the head of each force-push.
	MovesReviews bool
	// Teams holds the members of each slug that the token can see.
	Teams map[string][]string
	// Accounts maps mail addresses to logins, and Signed holds the commits that GitHub verified.
	Accounts map[string]string
	Signed   map[string]bool
	// Organisation holds the organisation's rulesets. Its FreePrivate is the Free plan, and its NotAdmin a token of no owner.
	Organisation Settings
	Hooks        []*Hook
	Traffic      Traffic
	// Hanging is signalled when a Hook holds a request, and Resume lets that request go on.
	Hanging, Resume chan struct{}

	// repositories are in the order of their creation, so acme/shop is the first.
	repositories []*Hub
	clock        time.Time
	lastID       int64
}

// Window is a rate limit that starts anew at intervals.
type Window struct {
	Calls  int
	Length time.Duration
	end    time.Time
}

// Traffic is what clients have sent.
type Traffic struct {
	// Calls are the API requests, as "METHOD path". Writes leaves out GraphQL queries.
	Calls, Writes []string
	// Fetches counts the packs that git was sent, and Bytes all that it was sent.
	Fetches, Bytes int
	// OverLimit counts the calls that came when the rate limit was used up.
	OverLimit int
	// Violations are requests and answers that don't fit GitHub's OpenAPI description, where one is given.
	Violations []string
}

// Pull is a pull request.
type Pull struct {
	Number              int
	Author, Body        string
	HeadRef, BaseRef    string
	Head                string
	Draft, Fork         bool
	Closed, Merged      bool
	MergeCommit         string
	EarlierBodies       []string
	Reviews             []*gh.PullRequestReview
	Comments            []*gh.IssueComment
	Requested           []string // logins, and teams as "acme/slug"
	timeline            []event
	createdAt, mergedAt time.Time
	updatedAt           time.Time
	stack               *stack
	// forkedAt is the base's tip before the merge.
	forkedAt string
}

// QueueEntry is a pull request in the merge queue, with the queue's commit for it.
type QueueEntry struct {
	Number int
	Commit string
}

// Start serves acme/shop, a new, empty repository kept in dir. The caller closes the Hub.
func Start(dir string) (*Hub, error) {
	s := &site{
		Self: "github-actions[bot]", Teams: map[string][]string{}, Accounts: map[string]string{}, Signed: map[string]bool{},
		Hanging: make(chan struct{}, 1), Resume: make(chan struct{}, 1), clock: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC),
	}
	s.Organisation.owner = Organisation
	h := s.add("shop", dir)
	if err := h.initGit(); err != nil {
		return nil, err
	}
	s.Server = httptest.NewServer(h.handler())
	return h, nil
}

// Env returns the variables that point a client at the Hub. The API lies under /api/v3, as on Enterprise Server.
func (h *Hub) Env() []string {
	return []string{"GITHUB_SERVER_URL=" + h.URL, "GITHUB_API_URL=" + h.URL + apiPrefix, "GITHUB_REPOSITORY=" + h.FullName()}
}

// now advances the server's clock, so that no two records share a time.
func (h *Hub) now() time.Time {
	h.clock = h.clock.Add(5 * time.Minute)
	return h.clock
}

func (h *Hub) newID() *int64 {
	h.lastID++
	return gh.Int64(h.lastID)
}

// user returns the account for a login. The empty login is a deleted account.
func user(login string) *gh.User {
	if login == "" {
		return nil
	}
	kind := "User"
	if strings.HasSuffix(login, "[bot]") || login == "Copilot" {
		kind = "Bot"
	}
	return &gh.User{Login: &login, ID: gh.Int64(int64(crc32.ChecksumIEEE([]byte(strings.ToLower(login))))), Type: &kind}
}

// Pull returns a pull request, or nil.
func (h *Hub) Pull(number int) *Pull {
	if number < 1 || number > len(h.Pulls) {
		return nil
	}
	return h.Pulls[number-1]
}
