package pull

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/internal/version"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Stamp sums up all that a head's verdict rests on. It travels in the status's link, so that a sweep can tell an
// up-to-date status without judging again. It only ever spares work: whoever could forge it could forge the status.
type Stamp struct {
	// records covers what GitHub holds: the pull requests, their answers and the reviewers' standing.
	records digest
	// tips covers the branches' tips that the change was judged against, and changes with every commit on the base.
	// change covers the resulting commits, files and findings, and seldom does.
	tips, change digest
	scope        scope
}

// scope says which records a verdict used.
type scope struct {
	// answered holds the numbers of the pull requests whose answers were read.
	answered        []string
	commentsApprove bool
	teams           []gate.Approver
	// extends names the central policy, which can change while the repository stands still.
	extends gate.Extends
}

// basis is what one layer's judging adds to a stamp.
type basis struct {
	tips, change digest
	teams        []gate.Approver
	footing      footing
	extends      gate.Extends
}

type digest string

func digestOf[T any](value T) digest {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(value) // plain values always encode
	return digest(hex.EncodeToString(hash.Sum(nil)[:16]))
}

func distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

func tipsOf(trunk, defaultBranch, notes git.SHA, centralDigest string) digest {
	return digestOf([]string{string(trunk), string(defaultBranch), string(notes), centralDigest})
}

// tipsDigest adds what else the result depends on: the gate's version and rules, and the date, since exceptions expire.
func (j *Judge) tipsDigest(tips []digest) digest {
	return digestOf(append(distinct(tips), digestOf([]string{string(j.Today), version.String(), surface.Digest()})))
}

// changeDigest sums up git's part of a verdict: the commits, the files and their findings, and the policy for them.
func changeDigest(change *gather.Change, today gate.Date) digest {
	facts := change.Facts(today)
	if len(change.Sensitive()) == 0 { // it passes under any policy, and with any version
		facts.Policy, facts.ToolVersion, facts.RulesDigest = gate.DefaultPolicy(), "", ""
	}
	return digestOf(gate.Decide(facts))
}

// Stamp returns the stamp of a head's results.
func (j *Judge) Stamp(ctx context.Context, results []Result) (Stamp, error) {
	var (
		s             Stamp
		pulls         []github.Pull
		tips, changes []digest
	)
	answers := map[int][]answerRecord{}
	for _, r := range WithLayers(results) {
		pulls = append(pulls, r.Pull)
		tips = append(tips, r.basis.tips)
		changes = append(changes, r.basis.change)
		s.scope.extends = r.basis.extends
		if r.Answers != nil {
			answers[r.Pull.Number] = r.Answers.recordsOf(r.Pull, r.commentsApprove())
			s.scope.answered = distinct(append(s.scope.answered, strconv.Itoa(r.Pull.Number)))
			s.scope.teams = distinct(append(s.scope.teams, r.basis.teams...))
			s.scope.commentsApprove = r.commentsApprove()
		}
	}
	s.tips, s.change = j.tipsDigest(tips), digestOf(distinct(changes))
	var err error
	s.records, err = j.recordsDigest(ctx, j.API, pulls, answers, s.scope.teams)
	return s, err
}

func (j *Judge) recordsDigest(
	ctx context.Context, from Records, pulls []github.Pull, answers map[int][]answerRecord, teams []gate.Approver,
) (digest, error) {
	all := struct {
		Settings  string
		Pulls     map[int]pullRecord
		Answers   map[int][]answerRecord
		Reviewers map[string]standing
	}{j.Settings, map[int]pullRecord{}, answers, map[string]standing{}}
	for _, p := range pulls {
		all.Pulls[p.Number] = recordOf(p)
		for _, a := range answers[p.Number] {
			if a.State == gate.ReviewDismissed {
				continue
			}
			reviewer, err := readStanding(ctx, from, a.Login, teams)
			if err != nil {
				return "", err
			}
			all.Reviewers[a.Login] = reviewer
		}
	}
	return digestOf(all), nil
}

// HasSameRecords reports whether GitHub's records of a head's stacks are as they were for a stamp.
func (j *Judge) HasSameRecords(ctx context.Context, s Stamp, stacks []Stack, from Records) (bool, error) {
	pulls := slices.Concat(stacks...)
	answers := map[int][]answerRecord{}
	for _, p := range pulls {
		if !slices.Contains(s.scope.answered, strconv.Itoa(p.Number)) {
			continue
		}
		found, err := readAnswerRecords(ctx, from, p, s.scope.commentsApprove)
		if err != nil {
			return false, err
		}
		answers[p.Number] = found
	}
	now, err := j.recordsDigest(ctx, from, pulls, answers, s.scope.teams)
	return now == s.records, err
}

// HasSameTips reports whether the branches that a head's stacks are judged against are where they were for a stamp,
// and the central policy is as it was.
func (j *Judge) HasSameTips(ctx context.Context, s Stamp, stacks []Stack, refs map[string]git.SHA) bool {
	var centralDigest string
	if s.scope.extends != "" {
		document, err := j.central.Read(ctx, j.API, s.scope.extends)
		if err != nil { // the comparison that follows says why
			return false
		}
		centralDigest = document.Digest()
	}
	var tips []digest
	for _, p := range slices.Concat(stacks...) {
		tips = append(tips, tipsOf(refs[branchRef(p.Trunk())], refs[branchRef(p.DefaultBranch)], refs[git.NotesRef], centralDigest))
	}
	return j.tipsDigest(tips) == s.tips
}

// HasSameChange does git's part of the judging again, and reports whether it comes out as it did for a stamp.
func (j *Judge) HasSameChange(ctx context.Context, s Stamp, stacks []Stack, repo *git.Repo) (bool, error) {
	var changes []digest
	for _, stack := range stacks {
		err := stack.walk("", func(l layer) (footing, error) {
			q := j.inquire(repo, l)
			err := q.readChange(ctx)
			changes = append(changes, q.basis.change)
			return q.basis.footing, err
		})
		if err != nil {
			return false, err
		}
	}
	return digestOf(distinct(changes)) == s.change, nil
}

// Supports reports whether a status with the stamp s stays true of all that other covers. The tips are left out:
// a write for each commit on the base would use up the 1,000 statuses that GitHub allows a commit.
func (s Stamp) Supports(other Stamp) bool {
	return s.records == other.records && s.change == other.change
}

// IsZero reports whether there is no stamp.
func (s Stamp) IsZero() bool { return s.records == "" }

// maxLink is a safe length for a status's link.
const maxLink = 1000

// AddTo returns a link with the stamp as its fragment, which a browser ignores. One that doesn't fit is left out.
func (s Stamp) AddTo(link string) string {
	values := url.Values{"records": {string(s.records)}, "tips": {string(s.tips)}, "change": {string(s.change)}, "answers": s.scope.answered}
	if s.scope.commentsApprove {
		values.Set("comments", "1")
	}
	if s.scope.extends != "" {
		values.Set("extends", string(s.scope.extends))
	}
	for _, team := range s.scope.teams {
		values.Add("team", string(team))
	}
	stamped := link + "#" + values.Encode()
	if s.IsZero() || len(stamped) > maxLink {
		return link
	}
	return stamped
}

// teamName matches "@org/team". A link is not trusted to hold one.
var teamName = lazyregexp.New(`^@\w[\w-]*/\w[\w.-]*$`)

// StampIn returns a link's stamp, which is zero if it has none.
func StampIn(link string) Stamp {
	_, fragment, _ := strings.Cut(link, "#")
	values, err := url.ParseQuery(fragment)
	if err != nil {
		return Stamp{}
	}
	s := Stamp{records: digest(values.Get("records")), tips: digest(values.Get("tips")), change: digest(values.Get("change"))}
	s.scope = scope{answered: values["answers"], commentsApprove: values.Has("comments")}
	if values.Has("extends") {
		if s.scope.extends, err = gate.ParseExtends(values.Get("extends")); err != nil {
			return Stamp{}
		}
	}
	for _, team := range values["team"] {
		if !teamName.MatchString(team) {
			return Stamp{}
		}
		s.scope.teams = append(s.scope.teams, gate.Approver(team))
	}
	return s
}
