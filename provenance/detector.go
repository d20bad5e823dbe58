package provenance

import (
	"slices"
	"strings"
)

// CustomAgent describes an agent that the built-in table doesn't know. Letter case doesn't matter.
type CustomAgent struct {
	ID     AgentID
	Emails []string
	Logins []string
	// Branches are prefixes of branch names, such as "house/".
	Branches []string
	// Trailers are keys that only this agent writes, such as "Executed-By". Any value counts.
	Trailers []string `json:",omitempty"`
	// Phrases are fixed texts that count anywhere in a message or a pull request's description.
	Phrases []string `json:",omitempty"`
}

// Detector finds agent evidence. It is safe for concurrent use.
type Detector struct {
	profiles                         []profile
	emails, logins, accounts         map[string]AgentID
	ids, hosts, committers           map[string]AgentID
	words                            map[string][]nameEntry // by a name's first word
	trailers                         map[string][]trailerEntry
	links, phrases, titles, suffixes []mark
}

// mark is a text that identifies an agent.
type mark struct {
	text  string
	agent AgentID
}

type trailerEntry struct {
	value string // "" for any
	agent AgentID
}

// New returns a Detector for the built-in agents and the given ones.
func New(custom ...CustomAgent) *Detector {
	d := &Detector{
		profiles: slices.Clone(profiles),
		emails:   map[string]AgentID{}, logins: map[string]AgentID{}, accounts: map[string]AgentID{},
		ids: map[string]AgentID{}, hosts: map[string]AgentID{}, committers: map[string]AgentID{},
		words: map[string][]nameEntry{}, trailers: map[string][]trailerEntry{},
	}
	for _, c := range custom {
		p := profile{id: c.ID, emails: c.Emails, logins: slices.Clone(c.Logins), branches: c.Branches}
		for _, email := range c.Emails {
			if login := (Identity{Email: email}).Login(); login != "" {
				p.logins = append(p.logins, login)
			}
		}
		for _, key := range c.Trailers {
			p.trailers = append(p.trailers, lower(key))
		}
		for _, phrase := range c.Phrases {
			if strings.TrimSpace(phrase) != "" {
				p.phrases = append(p.phrases, lower(phrase))
			}
		}
		d.profiles = append(d.profiles, p)
	}
	for i := range d.profiles {
		d.index(&d.profiles[i])
	}
	return d
}

func (d *Detector) index(p *profile) {
	fill := func(into map[string]AgentID, keys []string) {
		for _, key := range keys {
			into[lower(key)] = p.id
		}
	}
	d.ids[lower(string(p.id))] = p.id
	fill(d.emails, p.emails)
	fill(d.hosts, p.hosts)
	fill(d.committers, p.committers)
	fill(d.logins, p.logins)
	fill(d.accounts, p.accounts)
	for kind, names := range [][]string{productName: p.names, noun: p.nouns, givenName: p.givenNames} {
		for _, name := range names {
			words := strings.Fields(name)
			d.words[words[0]] = append(d.words[words[0]], nameEntry{words: words, kind: nameKind(kind), profile: p})
		}
	}
	for _, t := range p.trailers {
		key, value, _ := strings.Cut(t, ": ")
		d.trailers[key] = append(d.trailers[key], trailerEntry{value, p.id})
	}
	for _, text := range p.links {
		d.links = append(d.links, mark{text, p.id})
	}
	for _, text := range p.phrases {
		d.phrases = append(d.phrases, mark{text, p.id})
	}
	for _, text := range p.titles {
		d.titles = append(d.titles, mark{text, p.id})
	}
	if p.suffix != "" {
		d.suffixes = append(d.suffixes, mark{p.suffix, p.id})
	}
}

// Commit attributes one commit.
func (d *Detector) Commit(c Commit) Attribution { return d.CoAuthored(c) }

// CoAuthored is like Commit, with more co-authors than the message names, such as those of a second "author" header.
func (d *Detector) CoAuthored(c Commit, coAuthors ...Identity) Attribution {
	s := scan{Detector: d}
	s.identity(SignalAuthor, c.Author)
	s.marks(c.Message)
	s.lines(withoutComments(c.Message, isTemplateComment))
	for _, who := range coAuthors {
		s.identity(SignalCoAuthor, who)
	}
	s.committer(c.Committer)

	a := Attribution{Origin: Human, Evidence: s.evidence, People: s.people, Suggestion: s.isSuggestion(c)}
	if len(a.Evidence) > 0 {
		a.Origin = Agent
	} else if isBot(c.Author) {
		a.Origin = Bot
	}
	return a
}

// PullRequest returns the inferred evidence on a pull request.
func (d *Detector) PullRequest(pr PullRequest) []Evidence {
	s := scan{Detector: d}
	for _, body := range pr.Bodies {
		s.marks(body)
		s.lines(withoutComments(body, func(string) bool { return true }))
	}
	var found []Evidence
	if agent, ok := d.Account(pr.Author); ok {
		found = append(found, Evidence{SignalPRAuthor, pr.Author, Inferred, agent})
	}
	for _, e := range s.evidence {
		found = append(found, Evidence{SignalPRBody, e.Value, Inferred, e.Agent})
	}
	for _, p := range d.profiles {
		for _, prefix := range p.branches {
			if strings.HasPrefix(lower(pr.Branch), lower(prefix)) {
				found = append(found, Evidence{SignalBranch, prefix, Inferred, p.id})
			}
		}
	}
	return found
}

// Account returns the agent that a GitHub login belongs to.
func (d *Detector) Account(login string) (AgentID, bool) {
	agent, ok := d.logins[lower(login)]
	return agent, ok
}

// isTemplateComment reports whether an HTML comment is a template's advice on AI, which a squash copied.
// A comment with an address may hold real trailers.
func isTemplateComment(comment string) bool {
	isAdvice := mayNameAI(comment) || strings.Contains(lower(comment), "generated-by")
	return isAdvice && !strings.Contains(comment, "@")
}
