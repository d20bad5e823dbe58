// Package actrig runs the workflows that init writes under act, a real workflow runner, against the fake GitHub.
// The tests are behind the build tag "act" and need act and a network with only loopback: run "bash .ci/run act".
package actrig
