package provenance

import (
	"slices"
	"strings"
)

// Login returns the GitHub login in a noreply address, or "".
func (i Identity) Login() string {
	_, login := i.account()
	return login
}

// AccountID returns the number of the GitHub account in a noreply address, or "". It outlives a change of login.
func (i Identity) AccountID() string {
	id, _ := i.account()
	return id
}

func (i Identity) account() (id, login string) {
	mailbox, domain, _ := strings.Cut(i.Email, "@")
	if !strings.HasPrefix(lower(domain), "users.noreply.") || strings.HasSuffix(lower(domain), ".replit.com") {
		return "", ""
	}
	if id, login, ok := strings.Cut(mailbox, "+"); ok {
		return id, login
	}
	return "", mailbox
}

// parseIdentity reads "Name <address>", also with the brackets missing, doubled or written as HTML.
func parseIdentity(value string) Identity {
	value = strings.ReplaceAll(strings.ReplaceAll(value, "&lt;", "<"), "&gt;", ">")
	value, _, _ = strings.Cut(value, ">")
	at := strings.LastIndexByte(value, '@')
	if at < 0 {
		name, _, _ := strings.Cut(value, "<")
		return Identity{Name: strings.TrimSpace(name)}
	}
	start := strings.LastIndexAny(value[:at], " \t<(:\"") + 1
	end := len(value)
	if n := strings.IndexAny(value[at:], " \t)]\"',;`"); n >= 0 {
		end = at + n
	}
	name, _, _ := strings.Cut(value[:start], "<")
	return Identity{Name: strings.Trim(name, " \t(\""), Email: strings.TrimRight(value[start:end], ".")}
}

// byAddress finds the agent that owns an identity's address.
func (d *Detector) byAddress(who Identity) (agent AgentID, address string, ok bool) {
	email := lower(who.Email)
	if agent, ok := d.emails[email]; ok {
		return agent, email, true
	}
	id, login := who.account()
	if agent, ok := d.Account(login); ok {
		return agent, who.Email, true
	}
	if agent, ok := d.accounts[id]; ok {
		return agent, who.Email, true
	}
	mailbox, domain, _ := strings.Cut(email, "@")
	mailbox, _, _ = strings.Cut(mailbox, "+")
	untagged := mailbox + "@" + domain
	if agent, ok := d.emails[untagged]; ok {
		return agent, untagged, true
	}
	agent, ok = d.hosts[domain]
	return agent, "…@" + domain, ok // the mailbox may be a session's id
}

// identify finds the agent behind an author or a co-author, and the part of the identity that shows it.
func (d *Detector) identify(signal Signal, who Identity) (agent AgentID, value string, ok bool) {
	if agent, value, ok := d.byAddress(who); ok {
		return agent, value, true
	}
	if agent, value, ok := d.byName(signal, who); ok {
		return agent, value, true
	}
	return d.unlisted(signal, who)
}

// byName finds the agent in the table that an identity is named after.
func (d *Detector) byName(signal Signal, who Identity) (agent AgentID, value string, ok bool) {
	name := lower(who.Name)
	for _, s := range d.suffixes {
		if strings.HasSuffix(name, s.text) {
			return s.agent, "name ends in " + s.text, true
		}
	}
	name = clip(name)
	agent, isLogin := d.Account(name)
	if isLogin && strings.HasSuffix(name, "[bot]") {
		return agent, who.Name, true
	}
	m, ok := d.name(name)
	if !ok {
		return "", "", false
	}
	at := indexOfAny(name, []string{" via ", "(via "})
	if at < len(name) {
		return m.profile.id, "name ends in " + quotable(clip(who.Name)[at:]), m.sure
	}
	// A co-author with somebody's GitHub address was added by a squash, under whatever name that person chose.
	isCredited := signal == SignalCoAuthor && who.Login() == ""
	isBareName := who.Email == "" && m.profile.bare
	sure := m.sure || isCredited && (m.kind == noun || isBareName) || m.isToolAddress(who.Email)
	return m.profile.id, quotable(who.Name), sure
}

// isToolAddress reports whether an address was made up for the named tool, rather than being a person's.
func (m nameMatch) isToolAddress(email string) bool {
	word := m.words[0]
	mailbox, domain, _ := strings.Cut(lower(email), "@")
	if domain == "github.com" { // people appear with noreply@github.com
		return false
	}
	return slices.Contains([]string{"noreply", "no-reply", "agent", "ai", "assistant", "bot"}, mailbox) ||
		strings.HasSuffix(mailbox, "noreply") || strings.HasSuffix(mailbox, "+"+word) ||
		mailbox == word && (domain == word+".ai" || domain == word+".bot") ||
		slices.Contains(m.profile.sharedEmails, lower(email))
}
