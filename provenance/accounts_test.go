package provenance_test

import (
	"testing"

	"github.com/provenancegate/provenance-gate/provenance"
)

func TestLogins(t *testing.T) {
	d := provenance.New(provenance.CustomAgent{ID: "house", Logins: []string{"house-agent"}})
	for _, kind := range []struct {
		person, machine bool
		logins          []string
	}{
		{person: true, logins: []string{"ann", "talbot", "Abbot", "ann-ai", "agent47", "agent-smith", "ricci", "ann_acme", "robotics-fan", "007"}},
		{machine: true, logins: []string{
			"x-agent", "hermes-agent", "k8s-ci-robot", "release-bot", "acme-ci", "ci-runner", "svc-deploy", "Acme-Automation",
			"deploy-bot-2", "review-agent_acme", "pytorchmergebot", "BuildBot",
		}},
		{logins: []string{"", "Copilot", "cursoragent", "gemini-cli", "openhands-agent", "house-agent"}},
	} {
		for _, login := range kind.logins {
			if d.IsPerson(login) != kind.person || d.IsMachineUser(login) != kind.machine {
				t.Errorf("%q: person is %v, and machine user is %v", login, d.IsPerson(login), d.IsMachineUser(login))
			}
		}
	}
}
