package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

func secretNamed(name string) held { return held{model.ReadsSecret, view.SafeName(name), name} }

func (d *document) addSecret(n name) { d.hold(secretNamed(n.text), n.node) }

// addSecretVariable records a variable of the user's machine, if it is named like a secret.
func (d *document) addSecretVariable(n name) {
	if catalogue.IsSecretName(n.text) {
		d.addSecret(n)
	}
}

// hostVariable is $NAME, ${NAME}, ${env:NAME}, ${localEnv:NAME}, {env:NAME} or ${{ secrets.NAME }}, with or without a default.
var hostVariable = lazyregexp.New(`\$(\w+)|\$?\{(?:env|localEnv):(\w+)|\$\{(\w+)(?:\}|:?[-?])|\$\{\{ *secrets\.(\w+)`)

func (d *document) addHostVariables(key *syntax.Node) {
	for value := range key.Scalars() {
		for _, use := range hostVariable.FindAllStringSubmatch(value.Text, -1) {
			d.addSecretVariable(name{strings.Join(use[1:], ""), value})
		}
	}
}

func (d *document) addCredentialFile(n name) {
	if file := withPlainHome(n.text); catalogue.IsCredentialFile(file) {
		d.hold(held{model.ReadsSecret, pathName(file), file}, n.node)
	}
}
