package provenance

import (
	"slices"
	"strings"
)

// Automation that isn't AI, beyond the names that end in "[bot]" or in the word "bot".
var (
	botEmails = []string{"actions@github.com", "action@github.com", "github-actions@github.com", "bot@renovateapp.com"}
	botNames  = []string{
		"github actions", "github action", "github-actions", "actions-user", "dependabot", "renovate", "pre-commit-ci",
		"goreleaserbot", "charmcli", "imgbotapp", "semantic-release",
	}
	dependencyBots = []string{"dependabot[bot]", "renovate[bot]", "pre-commit-ci[bot]"}
)

// IsDependencyBot reports whether login is a bot that updates dependencies.
func IsDependencyBot(login string) bool { return slices.Contains(dependencyBots, lower(login)) }

func isBot(who Identity) bool {
	email := lower(who.Email)
	mailbox, _, _ := strings.Cut(email, "@")
	return slices.Contains(botEmails, email) || mailbox == "bot" || isBotName(who.Name) || isBotName(who.Login())
}

func isBotName(name string) bool {
	folded := lower(strings.TrimSpace(name))
	// A separator or a capital sets the word apart, so Talbot and "-robot" logins stay people.
	return slices.Contains(botNames, folded) || strings.HasSuffix(name, "Bot") ||
		slices.ContainsFunc([]string{"[bot]", "-bot", "_bot", " bot"}, func(s string) bool { return strings.HasSuffix(folded, s) })
}
