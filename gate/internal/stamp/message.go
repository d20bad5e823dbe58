package stamp

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/provenance"
)

const (
	trailerKey = "Assisted-by"
	scissors   = " ------------------------ >8 ------------------------\n"
)

// ownTrailer is a trailer as stamp writes it.
var ownTrailer = lazyregexp.New(`(?m)^(?i:` + trailerKey + `): ([a-z][a-z0-9-]*)[ \t\r]*$`)

// Trailer returns the line that credits an agent.
func Trailer(agent provenance.AgentID) string { return trailerKey + ": " + string(agent) }

// Credited returns the agents that a message has such a line for.
func Credited(message string) []provenance.AgentID {
	var agents []provenance.AgentID
	for _, match := range ownTrailer.FindAllStringSubmatch(message, -1) {
		agents = append(agents, provenance.AgentID(match[1]))
	}
	return agents
}

// draft is a commit message as a hook gets it.
type draft struct {
	text string
	// comment starts the lines that git will drop.
	comment string
}

// noComment is a comment character that no message has.
const noComment = "\x01"

// newDraft reads a message. Without an editor git drops no comment, so "#12 Fix it" is then a subject.
func newDraft(text, comment string, isEdited bool) draft {
	d := draft{text, comment}
	if !isEdited && d.isEmpty() {
		d.comment = noComment
	}
	return d
}

// kept returns what is above the diff that "git commit --verbose" shows.
func (d draft) kept() string {
	text, _, _ := strings.Cut(d.text, d.comment+scissors)
	return text
}

// ownLines returns the lines that are the author's own text.
func (d draft) ownLines() (lines []string) {
	for line := range strings.Lines(d.kept()) {
		isAdded := strings.HasPrefix(line, "Signed-off-by: ") || ownTrailer.MatchString(line)
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, d.comment) && !isAdded {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// isEmpty reports whether git would abort the commit for its empty message. A trailer must not prevent that.
func (d draft) isEmpty() bool { return len(d.ownLines()) == 0 }

// crediting returns the message with one trailer for each agent.
func (d draft) crediting(ctx context.Context, repo *git.Repo, agents []provenance.AgentID) (string, error) {
	if d.isEmpty() && d.comment != noComment { // the author deleted all but the trailer
		return ownTrailer.ReplaceAllString(d.text, ""), nil
	}
	present := Credited(d.kept())
	var trailers []string
	for _, agent := range agents {
		if !slices.Contains(present, agent) {
			trailers = append(trailers, Trailer(agent))
			present = append(present, agent)
		}
	}
	if trailers == nil || d.isEmpty() {
		return d.text, nil
	}
	return repo.AddTrailers(ctx, strings.TrimSuffix(d.text, "\n")+"\n", d.comment, trailers)
}
