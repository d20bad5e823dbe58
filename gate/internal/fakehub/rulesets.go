package fakehub

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
)

// Ruleset is a ruleset as GitHub's JSON, so that it can hold rules that go-github doesn't know.
type Ruleset map[string]json.RawMessage

// rulesetView is the part of a Ruleset that the Hub acts on.
type rulesetView struct {
	Name, Enforcement string
	SourceType        string `json:"source_type"`
	Conditions        struct {
		RefName        struct{ Include, Exclude []string } `json:"ref_name"`
		RepositoryName struct{ Include []string }          `json:"repository_name"`
		RepositoryID   struct {
			IDs []int64 `json:"repository_ids"`
		} `json:"repository_id"`
	}
	Rules []map[string]json.RawMessage
}

func (r Ruleset) view() (v rulesetView) {
	text, _ := json.Marshal(r)   // it was decoded from JSON
	_ = json.Unmarshal(text, &v) // what doesn't fit stays zero
	return v
}

// AddRuleset stores a ruleset, adding the fields that GitHub sets.
func (s *Settings) AddRuleset(r Ruleset) Ruleset {
	stored := Ruleset{
		"id": json.RawMessage(strconv.Itoa(s.firstID() + len(s.Rulesets))), "target": json.RawMessage(`"branch"`), "bypass_actors": json.RawMessage(`[]`),
		"source_type": json.RawMessage(strconv.Quote(s.sourceType())), "source": json.RawMessage(strconv.Quote(s.owner)),
	}
	maps.Copy(stored, r)
	s.Rulesets = append(s.Rulesets, stored)
	return stored
}

func (s *Settings) find(r *http.Request) Ruleset {
	for _, ruleset := range s.allRulesets() {
		if string(ruleset["id"]) == r.PathValue("id") {
			return ruleset
		}
	}
	return nil
}

func (s *Settings) allRulesets() []Ruleset {
	if s.inherited == nil {
		return s.Rulesets
	}
	return slices.Concat(s.Rulesets, s.inherited())
}

func (s *Settings) sourceType() string {
	if s.owner == Organisation {
		return "Organization"
	}
	return "Repository"
}

// firstID keeps the organisation's rulesets apart from a repository's.
func (s *Settings) firstID() int {
	if s.owner == Organisation {
		return 9001
	}
	return 1
}

func (r Ruleset) without(keys ...string) Ruleset {
	r = maps.Clone(r)
	maps.DeleteFunc(r, func(key string, _ json.RawMessage) bool { return slices.Contains(keys, key) })
	return r
}

func (s *Settings) listRulesets(w http.ResponseWriter, r *http.Request) {
	var listed []Ruleset
	for _, ruleset := range s.allRulesets() {
		listed = append(listed, ruleset.without("rules", "conditions", "bypass_actors"))
	}
	replyPage(w, r, listed)
}

func (s *Settings) ruleset(w http.ResponseWriter, r *http.Request) {
	switch found := s.find(r); {
	case found == nil:
		notFound(w, r)
	case s.NotAdmin:
		reply(w, http.StatusOK, found.without("bypass_actors"))
	default:
		reply(w, http.StatusOK, found)
	}
}

func (s *Settings) saveRuleset(w http.ResponseWriter, r *http.Request) {
	sent, ok := decode[Ruleset](w, r)
	sameName := func(other Ruleset) bool {
		v := other.view()
		return v.Name == sent.view().Name && v.SourceType == s.sourceType()
	}
	switch found := s.find(r); {
	case !ok:
	case r.Method == http.MethodPost && slices.ContainsFunc(s.Rulesets, sameName):
		invalid(w, "Name must be unique")
	case r.Method == http.MethodPost:
		reply(w, http.StatusCreated, s.AddRuleset(sent))
	case found.view().SourceType != s.sourceType():
		notFound(w, r)
	default:
		maps.Copy(found, sent)
		reply(w, http.StatusOK, found)
	}
}

func (s *Settings) listRules(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	matches := func(pattern string) bool {
		return pattern == "~ALL" || pattern == "refs/heads/"+name || pattern == "~DEFAULT_BRANCH" && name == "main"
	}
	var rules []map[string]json.RawMessage
	for _, ruleset := range s.allRulesets() {
		v := ruleset.view()
		refs := v.Conditions.RefName
		coversBranch := slices.ContainsFunc(refs.Include, matches) && !slices.ContainsFunc(refs.Exclude, matches)
		if v.Enforcement == "active" && coversBranch {
			for _, rule := range v.Rules {
				rule["ruleset_id"], rule["ruleset_source"], rule["ruleset_source_type"] = ruleset["id"], ruleset["source"], ruleset["source_type"]
				rules = append(rules, rule)
			}
		}
	}
	replyPage(w, r, rules)
}
