package provenance

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// agentTitles end a name that says what its bearer is: "Hermes Agent", "review-agent".
	agentTitles = []string{"agent", "subagent", "assistant", "copilot", "clawd", "openclaw"}
	// aiJobs follow "AI" in a name. "Engineer" and "Developer" are left out, as people have those jobs.
	aiJobs = []string{"agent", "assistant", "bot", "reviewer", "review", "worker", "coding", "pair"}
	// humanTitles turn one of those into a person's job or nickname.
	humanTitles = []string{
		"secret", "special", "double", "free", "travel", "estate", "insurance", "field", "federal", "sleeper", "user", "the",
		"teaching", "research", "lab", "graduate", "student", "executive", "home",
	}
	hiddenMailboxes  = []string{"noreply", "no-reply", "no_reply", "donotreply", "do-not-reply"}
	companyMailboxes = []string{"help", "support", "team", "bot", "agent", "agents", "assistant"}
	// contactMailboxes are a company's, or a person's at their own site.
	contactMailboxes = []string{"ai", "hello", "contact", "info", "office", "dev", "git", "github"}
	// sharedHosts give addresses to anybody, so a mailbox there says nothing.
	sharedHosts = []string{
		"github.com", "gitlab.com", "gitee.com", "gmail.com", "outlook.com", "hotmail.com", "icloud.com", "yahoo.com",
		"proton.me", "protonmail.com", "qq.com", "163.com", "126.com",
	}
)

// nameplate is an identity taken apart for the general rules.
type nameplate struct {
	// name is as written, without the remark in brackets that may follow it.
	name, remark  string
	words         []string
	mailbox, host string
	// isCredited is set for a co-author that somebody wrote down. It is unset for an author that a squash copied.
	isCredited bool
}

func nameplateOf(signal Signal, who Identity) nameplate {
	name, remark, _ := strings.Cut(clip(who.Name), "(")
	remark, _, _ = strings.Cut(remark, ")")
	name = strings.TrimSpace(strings.TrimSuffix(name, "[bot]"))
	mailbox, host, _ := strings.Cut(lower(clip(who.Email)), "@")
	return nameplate{
		name: name, remark: remark, words: words(name), mailbox: mailbox, host: host,
		isCredited: signal == SignalCoAuthor && who.Login() == "",
	}
}

// unlisted recognises an agent that the table lacks, by an identity that is clearly not a person's or an ordinary bot's.
func (d *Detector) unlisted(signal Signal, who Identity) (agent AgentID, value string, ok bool) {
	if isKnownAutomation(who) {
		return "", "", false
	}
	n := nameplateOf(signal, who)
	switch {
	case hasAgentTitle(n.name), hasAIJob(n.words), namesModel(n.name), n.isNamedAI(), n.isProductAtVendor():
		return d.toolOrOther(n.name), quotable(n.name), true
	case d.isAgentRemark(n.remark):
		return d.toolOrOther(n.remark), "name ends in (" + quotable(n.remark) + ")", true
	case n.isFullName() || n.hasSharedHost():
		return "", "", false
	case n.hasAgentMailbox():
		return d.toolOrOther(n.name), "an agent's mailbox", true
	case n.hasAgentHost():
		return d.toolOrOther(n.name), "an agents' mail host", true
	}
	return "", "", false
}

func hasAgentTitle(name string) bool {
	all := words(lower(name))
	if len(all) > 2 && isVersion(all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	if len(all) == 0 || !slices.Contains(agentTitles, all[len(all)-1]) {
		return false
	}
	if len(all) == 1 {
		return all[0] != "clawd" // alone, it could be a nickname
	}
	return !slices.Contains(humanTitles, all[len(all)-2]) && !isBuildAgent(all)
}

// hasAIJob accepts "AI-Reviewer" and "Acme AI Bot".
func hasAIJob(all []string) bool {
	at := slices.Index(all, "AI")
	return at >= 0 && at+1 < len(all) && slices.Contains(aiJobs, lower(all[at+1]))
}

// isAgentRemark accepts "via OpenClaw", "Acme Agent" and a model. A tool's name alone may be a person's employer.
func (d *Detector) isAgentRemark(remark string) bool {
	first, tool, _ := strings.Cut(lower(remark), " ")
	if slices.Contains([]string{"via", "using", "with", "by"}, first) {
		m, known := d.name(tool)
		if known && (m.sure || m.kind == noun || m.profile.bare || first == "via") {
			return true
		}
	}
	return hasAgentTitle(remark) || namesModel(remark)
}

// isNamedAI accepts a name that ends in "AI". Ai is a surname, which some write in capitals, so the rest must agree.
func (n nameplate) isNamedAI() bool {
	if len(n.words) == 0 {
		return false
	}
	isUnaddressed := n.isCredited && n.host == ""
	isImpersonal := isUnaddressed || n.hasCompanyMailbox() || slices.Contains(contactMailboxes, n.mailbox) && !n.hasSharedHost()
	if n.name == "AI" || n.name == "LLM" {
		return isImpersonal || n.hasHiddenMailbox() || namesModel(n.remark)
	}
	brand, endsInAI := strings.CutSuffix(n.name, " AI")
	if !endsInAI {
		return false
	}
	if isPersonNamedAi(n.name) {
		return n.hasCompanyMailbox() || n.isAtSiteOf(brand) && n.isAtAIHost()
	}
	couldBeSurname := n.hasSharedHost() || brand == strings.ToUpper(brand)
	return !couldBeSurname || isImpersonal || n.hasHiddenMailbox() || n.isAtSiteOf(brand) || hasToolWord(words(brand))
}

// isProductAtVendor accepts "Qoder <noreply@qoder.com>". People hide their addresses in the same way, under a full name or a login.
func (n nameplate) isProductAtVendor() bool {
	switch {
	case len(n.words) == 0 || !n.hasHiddenMailbox() && !n.hasCompanyMailbox():
		return false
	case len(n.words) > 1:
		last := lower(n.words[len(n.words)-1])
		endsInVersion := isModelVersion(last) && strings.Contains(last, ".")
		return last == "code" || last == "cli" || endsInVersion
	case !n.hasHiddenMailbox():
		return n.isCredited && n.isAtAIHost() && n.mailbox != "bot" && startsWithCapital(n.name)
	}
	isBrand := n.isAtAIHost() || endsInToolWord(n.name) || startsWithCapital(n.name)
	return isBrand && n.isAtSiteOf(n.name)
}

func (n nameplate) hasHiddenMailbox() bool {
	isHidden := slices.Contains(hiddenMailboxes, n.mailbox) || strings.HasSuffix(n.mailbox, "-noreply")
	return isHidden && !n.hasSharedHost()
}

func (n nameplate) hasCompanyMailbox() bool {
	return slices.Contains(companyMailboxes, n.mailbox) && !n.hasSharedHost()
}

func (n nameplate) hasSharedHost() bool {
	return slices.Contains(sharedHosts, n.host) || strings.Contains(n.host, "noreply.")
}

func (n nameplate) isAtAIHost() bool { return strings.HasSuffix(n.host, ".ai") }

// isAtSiteOf reports whether the host is named after a brand, as "getacme.dev" is after Acme.
func (n nameplate) isAtSiteOf(brand string) bool {
	brand = strings.Join(words(lower(brand)), "")
	for label := range strings.SplitSeq(strings.ReplaceAll(n.host, "-", ""), ".") {
		for _, form := range []string{brand, "get" + brand, "use" + brand, "try" + brand, "with" + brand, brand + "ai", brand + "code"} {
			if label == form {
				return true
			}
		}
	}
	return false
}

func (n nameplate) hasAgentMailbox() bool {
	mailbox, _, _ := strings.Cut(n.mailbox, "+")
	return hasAgentTitle(mailbox) || mailbox == "agents"
}

func (n nameplate) hasAgentHost() bool {
	labels := strings.Split(n.host, ".")
	isPrivate := slices.Contains([]string{"local", "internal", "invalid"}, labels[len(labels)-1])
	isSubdomain := len(labels) > 2
	if labels[0] == "agents" {
		return isSubdomain || isPrivate
	}
	return isPrivate && hasAgentTitle(labels[0])
}

// isFullName reports whether the name could be a given name and a surname.
func (n nameplate) isFullName() bool {
	isPlain := !strings.Contains(n.name, " - ") && !strings.ContainsAny(n.name, "0123456789")
	return isPlain && len(strings.Fields(n.name)) > 1 && !hasToolWord(n.words)
}

// endsInToolWord accepts "ForgeCode" and "AcmeAI".
func endsInToolWord(name string) bool {
	return hasAnySuffix(name, []string{"Code", "Agent", "AI", "GPT", "CLI"})
}

func startsWithCapital(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }
