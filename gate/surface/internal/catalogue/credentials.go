package catalogue

import . "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"

var (
	secretNames = Values{
		"*token", "*_token_*", "*secret*", "*password*", "*passwd", "*passphrase", "*_key", "*apikey", "*_pat", "*credentials", "ssh_auth_sock",
	}
	// openNames only look like those.
	openNames = Values{"*public*", "*cache_key", "*_file", "*_path", "*_dir", "*_name", "*_id", "*_url", "*_limit"}
	// variableFiles hold a project's own secrets.
	variableFiles = Values{".env", "*/.env"}
)

// IsSecretName reports whether a variable is named like a secret.
func IsSecretName(name string) bool { return secretNames.Match(name) && !openNames.Match(name) }

// IsCredentialFile reports whether a path holds credentials.
func IsCredentialFile(path string) bool {
	return variableFiles.Match(path) || conductWords.Credentials.Match(path) && !conductWords.Public.Match(path)
}
