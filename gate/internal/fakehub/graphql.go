package fakehub

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// object is a piece of a GraphQL answer, whose shape follows the query.
type object = map[string]any

type graphqlRequest struct {
	Query     string
	Variables struct {
		Number         int
		Branch, Cursor string
	}
}

var (
	commitField = regexp.MustCompile(`(\w+): object\(oid: "(\w+)"\)`)
	pageSize    = regexp.MustCompile(`first: (\d+), after:`)
	address     = regexp.MustCompile(`<([^<>]+)>`)
)

// graphql answers the gate's few queries, told apart by a field's name.
func (h *Hub) graphql(w http.ResponseWriter, r *http.Request) {
	q, ok := decode[graphqlRequest](w, r)
	if !ok {
		return
	}
	var repository object
	switch p := h.Pull(q.Variables.Number); {
	case strings.Contains(q.Query, "viewer"):
		reply(w, http.StatusOK, object{"data": object{"viewer": object{"login": h.Self}}})
		return
	case strings.Contains(q.Query, "mergeQueue"):
		repository = object{"mergeQueue": h.mergeQueue(q)}
	case strings.Contains(q.Query, "pullRequests("):
		repository = object{"pullRequests": h.openPulls(q)}
	case strings.Contains(q.Query, "authors"):
		repository = h.authors(q.Query)
	case p != nil && strings.Contains(q.Query, "userContentEdits"):
		repository = object{"pullRequest": object{"userContentEdits": connection(q, edits(p))}}
	case p != nil && strings.Contains(q.Query, "HeadRefForcePushedEvent"):
		repository = object{"pullRequest": object{"timelineItems": connection(q, forcePushes(p))}}
	case p != nil && strings.Contains(q.Query, "BaseRefChangedEvent"):
		repository = object{"pullRequest": object{"timelineItems": connection(q, baseChanges(p))}}
	default:
		reply(w, http.StatusOK, object{"errors": []object{{"type": "NOT_FOUND", "message": "Could not resolve the query."}}})
		return
	}
	reply(w, http.StatusOK, object{"data": object{"repository": repository}})
}

func connection(q graphqlRequest, nodes []object) object {
	start, _ := strconv.Atoi(q.Variables.Cursor)
	size, _ := strconv.Atoi(pageSize.FindStringSubmatch(q.Query)[1])
	end := min(start+size, len(nodes))
	return object{"nodes": nodes[start:end], "pageInfo": object{"hasNextPage": end < len(nodes), "endCursor": strconv.Itoa(end)}}
}

func (h *Hub) mergeQueue(q graphqlRequest) object {
	var nodes []object
	for i, e := range h.Queue {
		if h.Pull(e.Number).trunk() == q.Variables.Branch {
			nodes = append(nodes, object{"position": i + 1, "headCommit": object{"oid": e.Commit}, "pullRequest": object{"number": e.Number}})
		}
	}
	if nodes == nil {
		return nil
	}
	return object{"entries": connection(q, nodes)}
}

// edits reads an empty earlier body as one that was deleted from the history. GitHub keeps the original and the latest 99.
func edits(p *Pull) (nodes []object) {
	kept := p.EarlierBodies
	if len(kept) > 100 {
		kept = slices.Concat(kept[:1], kept[len(kept)-99:])
	}
	for _, body := range slices.Backward(kept) {
		if body == "" {
			nodes = append(nodes, object{"diff": nil, "editedAt": p.createdAt, "deletedAt": p.createdAt})
		} else {
			nodes = append(nodes, object{"diff": body, "editedAt": p.createdAt, "deletedAt": nil})
		}
	}
	for _, e := range p.timeline {
		if e.edit == nil {
			continue
		}
		if len(nodes) == 0 {
			nodes = []object{{"diff": e.edit.before, "editedAt": p.createdAt, "deletedAt": nil}}
		}
		nodes = slices.Insert(nodes, 0, object{"diff": e.edit.after, "editedAt": e.edit.at, "deletedAt": nil})
	}
	return nodes
}

func forcePushes(p *Pull) (nodes []object) {
	for _, e := range p.timeline {
		if e.before != "" {
			nodes = append(nodes, object{"createdAt": e.CreatedAt, "beforeCommit": object{"oid": e.before}, "afterCommit": object{"oid": e.CommitID}})
		}
	}
	return nodes
}

func baseChanges(p *Pull) (nodes []object) {
	for _, e := range p.timeline {
		switch e.Event {
		case "base_ref_changed":
			nodes = append(nodes, object{"createdAt": e.CreatedAt, "previousRefName": e.oldBase})
		case "automatic_base_change_succeeded":
			nodes = append(nodes, object{"createdAt": e.CreatedAt, "oldBase": e.oldBase})
		}
	}
	return nodes
}

func (h *Hub) authors(query string) object {
	commits := object{}
	for _, field := range commitField.FindAllStringSubmatch(query, -1) {
		text, _ := h.read("log", "-1", "--format=<%ae>%n%(trailers:key=co-authored-by)", field[2]) // none, for an unknown commit
		var nodes []object
		for _, email := range address.FindAllStringSubmatch(text, -1) {
			node := object{"email": email[1], "user": nil}
			if u := h.accountOf(email[1]); u != nil {
				node["user"] = object{"login": u.GetLogin(), "databaseId": u.GetID()}
			}
			nodes = append(nodes, node)
		}
		commits[field[1]] = object{"authors": object{"nodes": nodes}}
	}
	return commits
}
