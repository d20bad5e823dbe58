// Package agentrig runs the real coding agents against a scripted model on loopback. Its tests need the "agents"
// build tag; .ci/stages/agents runs them.
package agentrig
