package pull

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/provenance"
)

// directory matches the identities in commits with GitHub's accounts.
type directory struct {
	*inquiry
	// accounts are by address in lower case. A zero account means that GitHub knows none.
	accounts map[string]gate.Account
	listed   bool
}

// list reads GitHub's list of the commits a page at a time, until enough returns true.
func (d *directory) list(ctx context.Context, visit func(github.Commit), enough func() bool) error {
	return d.API.Commits(ctx, d.Pull.Number, func(page []github.Commit) bool {
		for _, c := range page {
			d.accounts[strings.ToLower(c.Committer.Email)] = c.CommitterAccount
			d.accounts[strings.ToLower(c.Author.Email)] = c.AuthorAccount
			visit(c)
		}
		return enough()
	})
}

// verifyBots marks the commits that GitHub verified as a bot's.
func (d *directory) verifyBots(ctx context.Context) error {
	claims := map[git.SHA]*gather.Commit{}
	for i := range d.change.Commits {
		if c := &d.change.Commits[i]; c.Bot {
			claims[c.ID] = c
		}
	}
	if len(claims) == 0 {
		return nil
	}
	d.listed = true
	return d.list(ctx, func(c github.Commit) {
		if claim, ok := claims[c.SHA]; ok {
			claim.VerifiedBot = c.VerifiedBot
			delete(claims, c.SHA)
		}
	}, func() bool { return len(claims) == 0 })
}

// identify records who was behind the agent commits, since they can't approve.
func (d *directory) identify(ctx context.Context, report gate.Report) error {
	if !report.Policy.Approval.Independent {
		return nil
	}
	commits := d.agentCommits(report)
	knowsAuthors := func() bool { return len(d.unmatched(commits, true)) == 0 }
	if !d.listed && !knowsAuthors() {
		if err := d.list(ctx, func(github.Commit) {}, knowsAuthors); err != nil {
			return err
		}
	}
	found, err := d.API.CommitAuthors(ctx, d.unmatched(commits, false))
	if err != nil && !github.IsUnanswerable(err) {
		return err
	}
	isRefused := errors.Is(err, github.ErrRefused)
	maps.Copy(d.accounts, found)
	for _, c := range commits {
		for _, who := range c.People {
			account, known := d.account(who)
			if isRefused && !known && account == (gate.Account{}) {
				c.Unidentified = true
			}
			switch {
			case who == c.Signer:
				c.Author = account
			case d.facts.OpenedByAgent && !d.mayBeCommissioner(c, who, account.Login):
				d.addRequester(account)
			case account != gate.Account{}:
				c.CoAuthors = append(c.CoAuthors, account)
			}
		}
	}
	return nil
}

func (d *directory) agentCommits(report gate.Report) (commits []*gather.Commit) {
	for i, c := range report.Commits {
		if c.Origin == provenance.Agent && !c.Suggestion {
			commits = append(commits, &d.change.Commits[i])
		}
	}
	for i := range d.change.Earlier {
		commits = append(commits, &d.change.Earlier[i])
	}
	return commits
}

// unmatched returns one commit for each address that is yet to be looked up.
func (d *directory) unmatched(commits []*gather.Commit, authorsOnly bool) (shas []git.SHA) {
	asked := map[string]bool{}
	for _, c := range commits {
		for _, who := range c.People {
			email := strings.ToLower(who.Email)
			_, known := d.accounts[email]
			needsLookUp := email != "" && who.Login() == "" && !known && !asked[email]
			if needsLookUp && (!authorsOnly || who == c.Signer) {
				asked[email] = true
				shas = append(shas, c.ID)
			}
		}
	}
	return slices.Compact(shas)
}

// account returns an identity's account, if any. known is false when GitHub wasn't able to say.
func (d *directory) account(who provenance.Identity) (account gate.Account, known bool) {
	if login := who.Login(); login != "" {
		id, _ := strconv.ParseInt(who.AccountID(), 10, 64) // older addresses have none
		return gate.Account{Login: login, ID: id}, true
	}
	account, known = d.accounts[strings.ToLower(who.Email)]
	if account != (gate.Account{}) {
		return account, true
	}
	// An address that its owner never added to their account may still plainly be a reviewer's.
	mailbox, _, _ := strings.Cut(who.Email, "@")
	for _, r := range d.answers.Reviews {
		if r.Reviewer.Is(gate.Account{Login: who.Name}) || r.Reviewer.Is(gate.Account{Login: mailbox}) {
			return r.Reviewer, known
		}
	}
	return gate.Account{}, known || who.Email == ""
}
