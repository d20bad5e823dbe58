package github

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/provenance"
)

const readMembers = "organization members: read"

// membership is a login, in lower case, in a team.
type membership struct {
	team  gate.Approver
	login string
}

// Access returns what a login may do in the repository now.
func (c *Client) Access(ctx context.Context, login string) (gate.Access, error) {
	if access, ok := c.access[strings.ToLower(login)]; ok {
		return access, nil
	}
	access := gate.AccessNone
	if isName(login) {
		level, _, err := c.rest.Repositories.GetPermissionLevel(ctx, c.Owner, c.Name, login)
		if err = explain(err, "read a reviewer's permission", "metadata: read"); err != nil && !HasStatus(err, http.StatusNotFound) {
			return gate.AccessNone, err
		}
		access = accessOfRole(level.GetPermission())
	}
	c.access[strings.ToLower(login)] = access
	return access, nil
}

func accessOfRole(role string) gate.Access {
	switch role {
	case "admin":
		return gate.AccessAdmin
	case "write", "maintain":
		return gate.AccessWrite
	}
	return gate.AccessNone
}

// InTeam reports whether login is an active member of a team. A team that the token can't see has no members.
func (c *Client) InTeam(ctx context.Context, team gate.Approver, login string) (bool, error) {
	key := membership{team, strings.ToLower(login)}
	if member, ok := c.members[key]; ok {
		return member, nil
	}
	org, slug, _ := strings.Cut(string(team[1:]), "/")
	answer, _, err := c.rest.Teams.GetTeamMembershipBySlug(ctx, org, slug, login)
	if err = explain(err, "read a team's members", readMembers); err != nil && !IsHidden(err) {
		return false, err
	}
	c.members[key] = answer.GetState() == "active"
	return c.members[key], nil
}

// SeesTeam reports whether the token can read a team.
func (c *Client) SeesTeam(ctx context.Context, team gate.Approver) (bool, error) {
	org, slug, _ := strings.Cut(string(team[1:]), "/")
	_, _, err := c.rest.Teams.GetTeamBySlug(ctx, org, slug)
	if err = explain(err, "read a team", readMembers); IsHidden(err) {
		return false, nil
	}
	return err == nil, err
}

// Writers lists the logins of the people with write access, in lower case.
func (c *Client) Writers(ctx context.Context) ([]string, error) {
	writers, err := c.writerAccess(ctx)
	return slices.Sorted(maps.Keys(writers)), err
}

// writerAccess returns the access of each person who can write, by login in lower case.
func (c *Client) writerAccess(ctx context.Context) (map[string]gate.Access, error) {
	users, err := rawPages[*gh.User](ctx, c, c.path("collaborators")).all()
	if err != nil {
		return nil, explain(err, "list the collaborators", "metadata: read")
	}
	writers := map[string]gate.Access{}
	for _, u := range users {
		access := accessOfRole(u.GetRoleName()) // the permissions are optional, and the role may be a custom one
		switch {
		case u.Permissions["admin"]:
			access = gate.AccessAdmin
		case u.Permissions["push"]:
			access = gate.AccessWrite
		}
		if access != gate.AccessNone && u.GetType() == "User" {
			writers[strings.ToLower(u.GetLogin())] = access
		}
	}
	return writers, nil
}

// Approver returns a login, or "org/team", as a policy spells it.
func Approver(name string) gate.Approver { return gate.Approver("@" + strings.ToLower(name)) }

// CanApprove reports whether a login's approval may count: a person's does, and a machine user's where the policy names it.
func CanApprove(detector *provenance.Detector, named []gate.Approver, login string) bool {
	isNamedMachine := detector.IsMachineUser(login) && slices.Contains(named, Approver(login))
	return detector.IsPerson(login) || isNamedMachine
}

// Members lists the logins of a team's people, in lower case.
func (c *Client) Members(ctx context.Context, team gate.Approver) (logins []string, err error) {
	org, slug, _ := strings.Cut(string(team[1:]), "/")
	users, err := rawPages[*gh.User](ctx, c, "orgs/"+org+"/teams/"+slug+"/members").all()
	for _, u := range users {
		if u.GetType() == "User" {
			logins = append(logins, strings.ToLower(u.GetLogin()))
		}
	}
	return logins, explain(err, "list the members of "+string(team), readMembers)
}
