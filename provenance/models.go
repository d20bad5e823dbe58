package provenance

import (
	"slices"
	"strings"
)

var (
	// coinedFamilies are families of models that no person is named after.
	coinedFamilies = []string{
		"gpt", "chatgpt", "deepseek", "glm", "chatglm", "qwen", "minimax", "codestral", "devstral", "mixtral", "nemotron", "doubao", "hunyuan",
	}
	// borrowedFamilies have a name that a person or another product may have too.
	borrowedFamilies = []string{"claude", "opus", "sonnet", "haiku", "fable", "gemini", "gemma", "kimi", "grok", "llama", "mistral", "mimo"}
	modelFamilies    = slices.Concat(coinedFamilies, borrowedFamilies)
	// modelEditions follow a family's name or a version.
	modelEditions = []string{
		"pro", "max", "mini", "flash", "turbo", "plus", "lite", "fast", "code", "coder", "codex", "instruct", "reasoner", "oss",
		"high", "xhigh", "medium", "preview", "latest", "thinking", "exp",
	}
)

// namesModel reports whether a text holds a model's name and version, such as "deepseek-v4-flash" or "Xiaomi MiMo V2.5 Pro".
func namesModel(text string) bool {
	all := words(lower(text))
	for i := range all {
		if startsWithModel(all[i:]) {
			return true
		}
	}
	return false
}

func startsWithModel(all []string) bool {
	family, rest := all[0], all[1:]
	digit := strings.IndexAny(family, "0123456789")
	isJoined := digit > 0
	if isJoined {
		family, rest = family[:digit], append([]string{family[digit:]}, rest[:min(len(rest), 1)]...)
	}
	if !slices.Contains(modelFamilies, family) || len(rest) == 0 {
		return false
	}
	isCoined := slices.Contains(coinedFamilies, family)
	if isModelEdition(rest[0]) || slices.Contains(modelFamilies, rest[0]) {
		return isCoined || len(rest) > 1 && isModelVersion(rest[1])
	}
	if !isModelVersion(rest[0]) {
		return false
	}
	// A single digit is also how people number their logins, as in "kimi-7" and "glm5".
	isDistinct := strings.Contains(rest[0], ".") || !isJoined && len(rest[0]) == 2
	goesOn := len(rest) > 1 && (isModelEdition(rest[1]) || isModelVersion(rest[1]))
	return isDistinct || goesOn || isCoined && !isJoined
}

func isModelEdition(word string) bool { return slices.Contains(modelEditions, word) }

// isModelVersion accepts "5", "4o", "k2" and "v2.5", but not a year or an age.
func isModelVersion(word string) bool {
	number := strings.TrimSuffix(strings.TrimLeft(word, "vkmr"), "o")
	major, minor, _ := strings.Cut(number, ".")
	return len(word)-len(number) <= 1 && len(major) == 1 && len(minor) <= 2 && strings.Trim(major+minor, "0123456789") == ""
}
