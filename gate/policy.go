package gate

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Decision is what happens to one file.
type Decision string

// The decisions. A policy can name all but Approved.
const (
	Allow    Decision = "allow"
	Notify   Decision = "notify"   // request reviewers, don't hold
	Approved Decision = "approved" // was Review, and has its approvals
	Review   Decision = "review"   // hold until approved
	Block    Decision = "block"    // hold until the policy has an exception
)

var (
	policyDecisions = []Decision{Allow, Notify, Review, Block} // from the loosest
	tiers           = []surface.Tier{surface.Alarm, surface.Critical, surface.High, surface.Medium}
)

// Holds reports whether the decision keeps a pull request from merging.
func (d Decision) Holds() bool { return d == Review || d == Block }

// rank orders the decisions that a policy can name, from the loosest. Any other is below them.
func (d Decision) rank() int { return slices.Index(policyDecisions, d) }

// orBlock turns an invalid decision into Block. A policy that was built in code may hold one.
func (d Decision) orBlock() Decision {
	if d.rank() < 0 {
		return Block
	}
	return d
}

func stricter(a, b Decision) Decision {
	if b.rank() > a.rank() {
		return b
	}
	return a
}

func looser(a, b Decision) Decision {
	if b.rank() < a.rank() {
		return b
	}
	return a
}

// Policy says what is held and who may approve it. Start from DefaultPolicy or ParsePolicy.
type Policy struct {
	// Extends names a central policy. This one then holds only what it says itself, and blocks until it is joined.
	Extends Extends `json:"extends,omitempty"`
	// Central is set by Join. The other fields then hold what the two policies say together.
	Central *CentralPolicy `json:"central,omitempty"`
	// Locked are the tiers that a policy which extends this one can't loosen. Nil means all of them.
	Locked []surface.Tier `json:"locked,omitzero"`

	Version   int                                             `json:"version"`
	Decisions map[provenance.Origin]map[surface.Tier]Decision `json:"decisions"`
	// Evidence is the weakest evidence that counts.
	Evidence   provenance.Strength `json:"evidence"`
	Approval   ApprovalPolicy      `json:"approval"`
	Paths      []SensitivePath     `json:"paths"`
	Exceptions []Exception         `json:"exceptions"`
	// Overrides are left out of the JSON when there are none, so that older policies keep their digest.
	Overrides []Override `json:"overrides,omitempty"`
	// Agents hold mail addresses, so a report has only their digest, which Decide sets. The evidence shows their effect.
	Agents       []provenance.CustomAgent `json:"-"`
	AgentsDigest string                   `json:"agents_digest,omitempty"`
	// ForeignGlobs are those of Paths and Exceptions that need another spelling. They have no part in a decision.
	ForeignGlobs []ForeignGlob `json:"-"`
}

// ForeignGlob is written for another tool, such as "*.@(yml|yaml)", and doesn't match what its writer meant.
type ForeignGlob struct {
	// Section is "paths" or "exceptions".
	Section string
	Line    int
	// Glob is as it was typed. Advice says what is wrong, and what to write.
	Glob, Advice string
}

// ApprovalPolicy says who may approve a held file.
type ApprovalPolicy struct {
	// From is empty when anyone with write access may approve.
	From        []Approver `json:"from"`
	Count       int        `json:"count"`
	Independent bool       `json:"independent"`
}

// SensitivePath makes more files sensitive. From, when set, replaces the policy's approvers for them.
type SensitivePath struct {
	Glob   string       `json:"glob"`
	Tier   surface.Tier `json:"tier"`
	Reason string       `json:"reason"`
	From   []Approver   `json:"from"`
	// Source is Central for an inherited entry.
	Source Source `json:"policy,omitempty"`
}

// Matches reports whether the entry covers path, in any letter case.
func (s SensitivePath) Matches(path string) bool {
	return glob.MatchAnyCase(s.Glob, path)
}

// Exception sets findings aside: those of one rule, or all, in the files that Glob matches.
type Exception struct {
	Glob   string         `json:"glob"`
	Rule   surface.RuleID `json:"rule,omitempty"`
	Reason string         `json:"reason"`
	// Expires is the last day on which the exception applies.
	Expires Date `json:"expires,omitempty"`
	Expired bool `json:"expired"`
	// Repos limits a central exception to some repositories. Join clears it for those, and while it is set the
	// exception doesn't apply. It is a pointer so that exceptions stay comparable.
	Repos *[]string `json:"repos,omitempty"`
	// Source is Central for an inherited entry.
	Source Source `json:"policy,omitempty"`
}

// Date is a day in UTC, written as 2006-01-02.
type Date string

// Approver is "@login", "@org/team" or Codeowners, in lower case.
type Approver string

// Codeowners stands for the code owners of the file in question.
const Codeowners Approver = "codeowners"

// ParseApprover reads a login or a team, with or without "@", or the word codeowners.
func ParseApprover(text string) (Approver, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if Approver(text) == Codeowners {
		return Codeowners, nil
	}
	name := strings.TrimPrefix(text, "@")
	parts := strings.Split(name, "/")
	isInvalid := func(part string) bool {
		return part == "" || part[0] == '.' || strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789-_.") != ""
	}
	if len(parts) > 2 || slices.ContainsFunc(parts, isInvalid) {
		return "", errors.New(`it is not a login, a team or "codeowners"; write a list such as ["@ann", "@acme/security"]`)
	}
	return Approver("@" + name), nil
}

// IsTeam reports whether the approver is "@org/team".
func (a Approver) IsTeam() bool { return strings.Contains(string(a), "/") }

// DefaultPolicy returns the policy of a repository that has none.
func DefaultPolicy() Policy {
	row := func(alarm, rest Decision) map[surface.Tier]Decision {
		return map[surface.Tier]Decision{surface.Alarm: alarm, surface.Critical: rest, surface.High: rest, surface.Medium: rest}
	}
	return Policy{
		Version: 1,
		Decisions: map[provenance.Origin]map[surface.Tier]Decision{
			provenance.Agent: row(Block, Review), provenance.Bot: row(Review, Allow), provenance.Human: row(Review, Allow),
		},
		Evidence: provenance.Inferred,
		Approval: ApprovalPolicy{From: []Approver{}, Count: 1, Independent: true},
		Paths:    []SensitivePath{}, Exceptions: []Exception{},
	}
}

// Approvers returns everyone that the policy names, sorted.
func (p Policy) Approvers() []Approver {
	all := slices.Clone(p.Approval.From)
	if p.Central != nil {
		all = append(all, p.Central.Approval.From...)
	}
	for _, path := range p.Paths {
		all = append(all, path.From...)
	}
	return sortedSet(all)
}

// decision looks up the table. A cell that is missing or invalid blocks.
func (p Policy) decision(origin provenance.Origin, tier surface.Tier) Decision {
	return p.Decisions[origin][tier].orBlock()
}

// asOf returns the policy as a report records it. An empty date keeps the marks on expired exceptions as they are.
func (p Policy) asOf(today Date) Policy {
	if len(p.Agents) > 0 {
		p.AgentsDigest = digestOf(p.Agents)
	}
	p.Exceptions = append([]Exception{}, p.Exceptions...)
	for i, e := range p.Exceptions {
		if today != "" {
			p.Exceptions[i].Expired = e.Expires != "" && e.Expires < today
		}
	}
	return p
}

// Digest identifies what the policy means, however it was typed.
func (p Policy) Digest() string {
	const beforeEveryExpiry Date = "0"
	return digestOf(p.withoutCentralEntries().asOf(beforeEveryExpiry))
}

func digestOf[T any](value T) string {
	text, _ := json.Marshal(value) // plain values always marshal
	return fmt.Sprintf("sha256:%x", sha256.Sum256(text))
}
