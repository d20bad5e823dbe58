package catalogue

import . "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"

// IsSecretName reports whether a variable is named like a secret.
func IsSecretName(name string) bool {
	return Values{"*token", "*secret", "*secret_key", "*password", "*api_key", "*apikey", "*access_key", "*private_key", "*_pat", "*credentials", "ssh_auth_sock"}.Match(name)
}

// IsCredentialFile reports whether a path holds credentials.
func IsCredentialFile(path string) bool {
	return Values{"~/.ssh*", "~/.aws*", "~/.gnupg*", "~/.kube*", "~/.azure*", "~/.config/gcloud*", "~/.config/gh*", "~/.docker*", "~/.netrc", "~/.npmrc", "~/.pypirc", "~/.git-credentials", ".env", "*/.env"}.Match(path)
}
