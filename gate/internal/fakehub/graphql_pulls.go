package fakehub

import (
	"strings"

	gh "github.com/google/go-github/v62/github"
)

// openPulls answers the queries that list all open pull requests, with their comments or with their reviews and statuses.
func (h *Hub) openPulls(q graphqlRequest) object {
	var nodes []object
	for _, p := range h.Pulls {
		switch {
		case p.Closed:
		case strings.Contains(q.Query, "comments("):
			nodes = append(nodes, object{"number": p.Number, "comments": firstHundred(commentNodes(p))})
		default:
			head := object{"oid": p.Head, "status": h.combinedStatus(p.Head)}
			commits := object{"nodes": []object{{"commit": head}}}
			nodes = append(nodes, object{"number": p.Number, "reviews": firstHundred(reviewNodes(p)), "commits": commits})
		}
	}
	return connection(q, nodes)
}

func firstHundred(nodes []object) object {
	return object{"nodes": nodes[:min(len(nodes), 100)], "pageInfo": object{"hasNextPage": len(nodes) > 100}}
}

// actor leaves "[bot]" out of a login, as GraphQL does.
func actor(u *gh.User) object {
	if u == nil {
		return nil
	}
	return object{"__typename": u.GetType(), "login": strings.TrimSuffix(u.GetLogin(), "[bot]")}
}

func reviewNodes(p *Pull) []object {
	nodes := []object{}
	for _, r := range p.Reviews {
		if r.GetState() != "COMMENTED" && r.GetState() != "PENDING" {
			nodes = append(nodes, object{"state": r.GetState(), "submittedAt": r.SubmittedAt, "author": actor(r.User)})
		}
	}
	return nodes
}

func commentNodes(p *Pull) []object {
	nodes := []object{}
	for _, c := range p.Comments {
		nodes = append(nodes, object{"body": c.Body, "createdAt": c.CreatedAt, "updatedAt": c.UpdatedAt, "author": actor(c.User)})
	}
	return nodes
}

// combinedStatus has the latest status of each context, and is null for a commit without any.
func (h *Hub) combinedStatus(commit string) object {
	var contexts []object
	for _, s := range h.Statuses[commit] {
		if s == h.Status(commit, s.GetContext()) {
			contexts = append(contexts, object{
				"context": s.Context, "state": strings.ToUpper(s.GetState()), "description": s.Description,
				"targetUrl": s.TargetURL, "creator": actor(s.Creator),
			})
		}
	}
	if contexts == nil {
		return nil
	}
	return object{"contexts": contexts}
}
