package git

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

const (
	// spareDepth is how far past a pull request's own commits the first fetch looks for the merge base.
	spareDepth = 50
	// secondDepth is tried next; after that the whole history comes, still without blobs.
	secondDepth = 2000
	// maxBlobFetches is the number of exact fetches after which all small blobs are fetched at once.
	maxBlobFetches = 8
	// maxOptional bounds the commits that are asked for one by one after a fetch of all of them failed.
	maxOptional = 20
	// stallTimeout is how long a server may stay silent. A healthy one can take a while to start a large pack.
	stallTimeout = time.Minute
)

// remote is where a Repo fetches from.
type remote struct {
	env     []string
	timeout time.Duration
	// depth is that of the commits fetched so far, and 0 once their history is whole.
	depth   int
	commits []SHA
	// blobs guards the fields below it, as blobs are read concurrently.
	blobs       sync.Mutex
	blobFetches int
	trees       []TreeID
}

// Credential returns the encoded form of a token, which must stay out of logs just as the token must.
func Credential(token string) string {
	return base64.StdEncoding.EncodeToString([]byte("x-access-token:" + token))
}

// Connect returns an empty repository that fetches from a URL. ahead is the expected number of commits to judge.
func Connect(ctx context.Context, env environ.List, repoURL, token string, ahead int) (*Repo, error) {
	u, err := url.Parse(repoURL)
	if err != nil || !slices.Contains([]string{"https", "http", "file"}, u.Scheme) {
		return nil, errors.New("GITHUB_SERVER_URL is not a URL; set it to one such as https://github.com")
	}
	timeout, err := env.Seconds("PROVENANCE_GATE_GIT_TIMEOUT", stallTimeout)
	if err != nil {
		return nil, err
	}
	r, err := newRepo(env, false, map[string]string{})
	if err != nil {
		return nil, err
	}
	// The settings travel in the environment: the token stays out of argument lists, and commands without them
	// can't start a fetch of their own.
	settings := append(r.connectionSettings(ctx, env), []Setting{
		{"remote.origin.url", repoURL}, {"remote.origin.promisor", "true"}, {"remote.origin.partialCloneFilter", "blob:none"},
		{"http." + u.Scheme + "://" + u.Host + "/.extraHeader", "Authorization: Basic " + Credential(token)},
		{"http.lowSpeedLimit", "1"}, {"http.lowSpeedTime", strconv.Itoa(int(timeout.Seconds()))},
		{"protocol.version", "2"}, {"maintenance.auto", "false"}, {"gc.auto", "0"}, {"fetch.writeCommitGraph", "false"},
	}...)
	r.remote = &remote{timeout: timeout, depth: ahead + spareDepth}
	r.remote.env = append(slices.Clone(r.env), "GIT_FLUSH=1", "GIT_CONFIG_COUNT="+strconv.Itoa(len(settings)))
	for i, s := range settings {
		r.remote.env = append(r.remote.env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, s.Key), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, s.Value))
	}
	return r, nil
}

// Fetch gets commits, by id or by a ref's full name, with the git-ai notes, and returns their ids.
// It leaves blobs on the server.
func (r *Repo) Fetch(ctx context.Context, refs ...string) ([]SHA, error) {
	r.remote.blobFetches, r.remote.trees = 0, nil       // they were about another change
	specs := []string{"+refs/notes/ai*:refs/notes/ai*"} // a pattern may match nothing
	for i, ref := range refs {
		isFullName := IsID(ref) || strings.HasPrefix(ref, "refs/")
		if !isFullName || strings.ContainsAny(ref, "\n\r\x00:*") {
			return nil, fmt.Errorf("%q is not a valid name for a branch", ref)
		}
		specs = append(specs, fmt.Sprintf("+%s:refs/wanted/%d", ref, i))
	}
	if err := r.fetch(ctx, specs, r.depthOption()...); err != nil {
		return nil, err
	}
	args := []string{"rev-parse"}
	for i := range refs {
		args = append(args, fmt.Sprintf("refs/wanted/%d", i))
	}
	out, err := r.git(ctx, call{args: append(args, notesIfPresent)})
	if err != nil {
		return nil, err
	}
	ids := shas(out)
	if len(ids) > len(refs) {
		r.Notes = ids[len(refs)]
	}
	r.remote.commits = append(r.remote.commits, ids[:len(refs)]...)
	return ids[:len(refs)], nil
}

// NotesRef holds git-ai's notes.
const NotesRef = "refs/notes/ai"

// notesIfPresent asks "git rev-parse" for NotesRef. Unlike a name, a glob may match nothing.
const notesIfPresent = "--glob=refs/notes/a[i]"

// Refs returns what the server's branches and NotesRef point at, by their full names. It fetches nothing.
func (r *Repo) Refs(ctx context.Context) (map[string]SHA, error) {
	out, err := r.callServer(ctx, call{env: r.remote.env, args: []string{"ls-remote", "origin", "refs/heads/*", NotesRef}})
	refs := map[string]SHA{}
	for line := range strings.Lines(out) {
		id, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		refs[name] = SHA(id)
	}
	return refs, err
}

// FetchCommits gets commits by id, and returns those that the server no longer has.
func (r *Repo) FetchCommits(ctx context.Context, ids ...SHA) (gone []SHA, err error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	missing, err := r.missingCommits(ctx, ids)
	if err != nil {
		return nil, err
	}
	err = r.fetchCommits(ctx, missing, r.depthOption()...)
	if isGone(err) {
		gone, err = r.fetchEach(ctx, missing)
	}
	for _, id := range ids {
		if !slices.Contains(gone, id) && !slices.Contains(r.remote.commits, id) {
			r.remote.commits = append(r.remote.commits, id)
		}
	}
	return gone, err
}

func (r *Repo) missingCommits(ctx context.Context, ids []SHA) (missing []SHA, err error) {
	size, err := sizes(ctx, r, ids)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		if size[i] == absent {
			missing = append(missing, id)
		}
	}
	return missing, nil
}

// fetchEach finds out which commits are gone, after a fetch of all of them failed. Those past the limit count as gone.
func (r *Repo) fetchEach(ctx context.Context, ids []SHA) (gone []SHA, err error) {
	if len(ids) == 1 {
		return ids, nil
	}
	tried := min(len(ids), maxOptional)
	for _, id := range ids[:tried] {
		err := r.fetchCommits(ctx, []SHA{id}, r.depthOption()...)
		if isGone(err) {
			gone = append(gone, id)
		} else if err != nil {
			return nil, err
		}
	}
	return append(gone, ids[tried:]...), nil
}

func (r *Repo) fetchCommits(ctx context.Context, ids []SHA, options ...string) error {
	specs := make([]string, len(ids))
	for i, id := range ids {
		specs[i] = string(id + ":refs/kept/" + id)
	}
	return r.fetch(ctx, specs, options...)
}

func (r *Repo) depthOption() []string {
	if r.remote.depth == 0 {
		return nil
	}
	return []string{"--depth=" + strconv.Itoa(r.remote.depth)}
}

func (r *Repo) deepen(ctx context.Context) error {
	if r.remote.depth < secondDepth {
		r.remote.depth += secondDepth
		return r.fetchCommits(ctx, r.remote.commits, r.depthOption()...)
	}
	r.remote.depth = 0
	if _, err := os.Stat(filepath.Join(r.dir, "shallow")); err != nil {
		return err
	}
	return r.fetchCommits(ctx, r.remote.commits, "--unshallow")
}

// Expect names the trees whose blobs will be read, for when a long chain of files would cost a fetch per link.
func (r *Repo) Expect(trees ...TreeID) {
	if r.remote != nil {
		r.remote.blobs.Lock()
		defer r.remote.blobs.Unlock()
		r.remote.trees = append(r.remote.trees, trees...)
	}
}

func (r *Repo) fetchBlobs(ctx context.Context, ids []BlobID) error {
	r.remote.blobs.Lock()
	defer r.remote.blobs.Unlock()
	var wants, options []string
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		wants = append(wants, string(id))
	}
	r.remote.blobFetches++
	if r.remote.blobFetches > maxBlobFetches && len(r.remote.trees) > 0 {
		for _, tree := range r.remote.trees {
			wants = append(wants, string(tree))
		}
		r.remote.trees = nil
		options = []string{"--refetch", smallBlobs}
	}
	err := r.fetchWith(ctx, "noop", wants, options) // having a commit must not suggest having its blobs
	if stderrHas(err, "unadvertised object") {      // behind a proxy that allows only git's older protocol
		return r.fetchCommits(ctx, r.remote.commits, append(r.depthOption(), "--refetch", "--no-filter")...)
	}
	return err
}

func (r *Repo) fetch(ctx context.Context, specs []string, options ...string) error {
	return r.fetchWith(ctx, "consecutive", specs, options)
}

func (r *Repo) fetchWith(ctx context.Context, negotiation string, specs, options []string) error {
	if len(specs) == 0 {
		return nil
	}
	// Progress keeps a busy server from looking like one that hangs.
	args := []string{"fetch", "--stdin", "--progress", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no"}
	env := append(slices.Clone(r.remote.env), "GIT_CONFIG_PARAMETERS='fetch.negotiationAlgorithm="+negotiation+"'")
	_, err := r.callServer(ctx, call{env: env, args: slices.Concat(args, options, []string{"origin"}), stdin: strings.Join(specs, "\n") + "\n"})
	return err
}
