package fakehub

import (
	"net/http"
	"slices"
	"strconv"

	gh "github.com/google/go-github/v62/github"
)

// stack is one of GitHub's stacks. Its layers are listed from the bottom, and stay listed once they have merged.
type stack struct {
	number int
	trunk  string
	layers []*Pull
}

// stackJSON is a stack as the API shows it: on a pull request, or by itself with its layers.
type stackJSON struct {
	Number int `json:"number"`
	Base   struct {
		Ref string `json:"ref"`
	} `json:"base"`
	Position int         `json:"position,omitempty"`
	Size     int         `json:"size,omitempty"`
	Layers   []layerJSON `json:"pull_requests,omitempty"`
}

type layerJSON struct {
	Number   int           `json:"number"`
	MergedAt *gh.Timestamp `json:"merged_at"`
}

// Stack links pull requests into a stack, from the bottom.
func (h *Hub) Stack(layers ...*Pull) {
	s := &stack{number: len(h.stacks) + 1, trunk: layers[0].BaseRef, layers: layers}
	h.stacks = append(h.stacks, s)
	for _, p := range layers {
		p.stack = s
	}
}

// RetargetAbove moves the pull requests that were based on a merged one to its base, as GitHub does.
func (h *Hub) RetargetAbove(merged *Pull) {
	for _, p := range h.Pulls {
		if !p.Closed && p.BaseRef == merged.HeadRef {
			h.record(p, event{Event: "automatic_base_change_succeeded", Actor: user(merged.Author), oldBase: p.BaseRef})
			p.BaseRef = merged.BaseRef
		}
	}
}

// trunk returns the branch that a pull request ends up in.
func (p *Pull) trunk() string {
	if p.stack != nil {
		return p.stack.trunk
	}
	return p.BaseRef
}

func (p *Pull) membership() *stackJSON {
	if p.stack == nil {
		return nil
	}
	answer := &stackJSON{Number: p.stack.number, Position: slices.Index(p.stack.layers, p) + 1, Size: len(p.stack.layers)}
	answer.Base.Ref = p.stack.trunk
	return answer
}

func (h *Hub) getStack(w http.ResponseWriter, r *http.Request) {
	number, _ := strconv.Atoi(r.PathValue("number"))
	if number < 1 || number > len(h.stacks) {
		notFound(w, r)
		return
	}
	answer := stackJSON{Number: number}
	answer.Base.Ref = h.stacks[number-1].trunk
	for _, p := range h.stacks[number-1].layers {
		answer.Layers = append(answer.Layers, layerJSON{p.Number, h.pullJSON(p, false).MergedAt})
	}
	reply(w, http.StatusOK, answer)
}
