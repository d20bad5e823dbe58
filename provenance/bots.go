package provenance

import (
	"slices"
	"strings"
)

// Automation that isn't AI, beyond the names that end in "[bot]" or in the word "bot".
var (
	botEmails = []string{
		"actions@github.com", "action@github.com", "github-actions@github.com", "bot@renovateapp.com",
		"noreply@weblate.org", "hosted@weblate.org", "support@crowdin.com",
	}
	botNames = []string{
		"github actions", "github action", "github-actions", "actions-user", "dependabot", "renovate", "pre-commit-ci",
		"goreleaserbot", "charmcli", "imgbotapp", "semantic-release", "dependabot-preview", "release-please", "allcontributors",
		"zuul", "jenkins", "gerrit code review", "bors", "mergify", "copybara-service", "travis ci", "circleci", "teamcity", "buildkite",
		"argocd-image-updater", "argo cd", "argocd", "flux", "fluxcd", "fly.io", "vercel", "netlify", "heroku", "cloudflare", "railway",
		"weblate", "hosted weblate", "crowdin", "transifex", "gitbook", "snyk", "scala steward", "restyled.io", "cla assistant",
	}
	// surnameBots are also people's names, so they count only with a mailbox of that name or a machine's.
	surnameBots    = []string{"jenkins", "bors", "flux", "vercel"}
	dependencyBots = []string{"dependabot[bot]", "renovate[bot]", "pre-commit-ci[bot]"}

	// buildWords make an "agent" a machine that runs CI jobs.
	buildWords = []string{
		"build", "ci", "cd", "cicd", "pipeline", "pipelines", "azure", "devops", "vsts", "tfs", "hosted", "jenkins", "buildkite", "teamcity",
		"bamboo", "gocd", "drone", "woodpecker", "circleci", "gitlab", "release", "publish", "deploy", "deployment", "puppet",
	}
	// machineJobs end the name of a service account, such as "acme-image-updater".
	machineJobs = []string{"automation", "updater", "autoupdater", "releaser", "ci", "cicd", "actions"}
	// surnamesInBot end in "bot" by chance.
	surnamesInBot = []string{"talbot", "abbot", "cabot", "chabot", "sabot", "zabot", "barbot", "ribot", "thibot", "lebot", "lambot", "robot"}
)

// IsDependencyBot reports whether login is a bot that updates dependencies.
func IsDependencyBot(login string) bool { return slices.Contains(dependencyBots, lower(login)) }

func isBot(who Identity) bool {
	mailbox, _, _ := strings.Cut(lower(who.Email), "@")
	return isKnownAutomation(who) || mailbox == "bot" || isBotName(who.Name) || isBotName(who.Login()) ||
		isJoinedBotName(who.Name, mailbox) || hasMachineJob(who.Name)
}

// isKnownAutomation reports whether an identity is a service's that is known not to be AI, or a CI machine's.
func isKnownAutomation(who Identity) bool {
	name, email := lower(strings.TrimSpace(clip(who.Name))), lower(clip(who.Email))
	mailbox, _, _ := strings.Cut(email, "@")
	if slices.Contains(surnameBots, name) {
		return mailbox == name || slices.Contains(hiddenMailboxes, mailbox) || slices.Contains(buildWords, mailbox)
	}
	if slices.Contains(botEmails, email) || slices.Contains(botNames, name) {
		return true
	}
	plainName, _, _ := strings.Cut(name, "(")
	nameWords := words(plainName)
	if isBuildAgent(nameWords) {
		return true
	}
	// A person's name on a build machine's address is still the person's.
	isMachineName := len(nameWords) == 1 || slices.Contains(nameWords, "agent")
	return isMachineName && who.Login() == "" && isBuildAgent(words(strings.ReplaceAll(email, ".", " ")))
}

func isBuildAgent(all []string) bool {
	isAgent := slices.Contains(all, "agent") || slices.Contains(all, "agents")
	isAI := slices.Contains(all, "ai") || slices.Contains(all, "coding")
	return isAgent && !isAI && hasAny(all, buildWords)
}

func isBotName(name string) bool {
	folded := lower(strings.TrimSpace(name))
	isListed := slices.Contains(botNames, folded) && !slices.Contains(surnameBots, folded)
	// A separator or a capital sets the word apart, so Talbot and "-robot" logins stay people.
	endings := []string{"[bot]", "-bot", "_bot", " bot", "-ci-robot", "-cli-robot", "-release-robot"}
	return isListed || strings.HasSuffix(name, "Bot") || hasAnySuffix(folded, endings)
}

// isJoinedBotName accepts "acmeperfbot" where the mailbox says so too.
func isJoinedBotName(name, mailbox string) bool {
	isOneWord := !strings.Contains(name, " ")
	if !isOneWord || !strings.HasSuffix(name, "bot") || !strings.HasSuffix(mailbox, "bot") {
		return false
	}
	couldBeSurname := name != lower(name) || hasAnySuffix(name, surnamesInBot)
	return hasAnySuffix(name, machineEndings) || !couldBeSurname
}

func hasMachineJob(name string) bool {
	all := words(clip(name))
	if len(all) < 2 || strings.Contains(name, "(") {
		return false
	}
	last := all[len(all)-1]
	isSurname := last == "Ci"
	return !isSurname && slices.Contains(machineJobs, lower(last))
}
