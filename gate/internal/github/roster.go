package github

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
)

// singleLookups is how many people a Roster asks about one by one before it reads whole lists.
const singleLookups = 20

// Roster looks up access and teams as the Client does, but in few calls however many people it is asked about.
// It is only for noticing a change. A verdict uses the Client.
type Roster struct {
	api *Client
	// access and members hold the answers so far, by login in lower case.
	access  map[string]gate.Access
	members map[membership]bool
	// writers and teams hold the lists that were tried. One that couldn't be read is nil.
	writers      map[string]gate.Access
	writersTried bool
	teams        map[gate.Approver][]string
}

// Roster returns a Roster that knows nobody yet.
func (c *Client) Roster() *Roster {
	return &Roster{api: c, access: map[string]gate.Access{}, members: map[membership]bool{}, teams: map[gate.Approver][]string{}}
}

// Access returns what a login may do in the repository.
func (r *Roster) Access(ctx context.Context, login string) (gate.Access, error) {
	login = strings.ToLower(login)
	if access, ok := r.access[login]; ok {
		return access, nil
	}
	if len(r.access) >= singleLookups && !r.writersTried {
		r.writersTried = true
		r.writers, _ = r.api.writerAccess(ctx) // without the list, it goes on one by one
	}
	if r.writers != nil {
		return cmp.Or(r.writers[login], gate.AccessNone), nil
	}
	access, err := r.api.Access(ctx, login)
	if err == nil {
		r.access[login] = access
	}
	return access, err
}

// InTeam reports whether login is an active member of a team.
func (r *Roster) InTeam(ctx context.Context, team gate.Approver, login string) (bool, error) {
	key := membership{team, strings.ToLower(login)}
	if member, ok := r.members[key]; ok {
		return member, nil
	}
	_, tried := r.teams[team]
	if len(r.members) >= singleLookups && !tried {
		r.teams[team] = r.listTeam(ctx, team)
	}
	if list := r.teams[team]; list != nil {
		return slices.Contains(list, key.login), nil
	}
	member, err := r.api.InTeam(ctx, team, login)
	if err == nil {
		r.members[key] = member
	}
	return member, err
}

// listTeam returns a team's members, or nil if they must be asked about one by one.
func (r *Roster) listTeam(ctx context.Context, team gate.Approver) []string {
	members, err := r.api.Members(ctx, team)
	if err != nil && !IsHidden(err) { // a hidden team has no members
		return nil
	}
	return append([]string{}, members...)
}
