package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// privilege is an option that gives a container more of its host.
type privilege struct {
	// name is Compose's. spellings are those of any tool, in lower case and without separators.
	name      string
	spellings pattern.Values
	values    pattern.Values
}

var privileges = []privilege{
	{"privileged", pattern.Values{"privileged"}, on},
	{"use_api_socket", pattern.Values{"useapisocket"}, on},
	{"cap_add", pattern.Values{"capadd"}, pattern.Values{"*"}},
	{"devices", pattern.Values{"device", "devices"}, pattern.Values{"/*"}},
	{"security_opt", pattern.Values{"securityopt"}, pattern.Values{"*unconfined", "label*disable"}},
	{"network_mode", pattern.Values{"net", "network", "networkmode"}, pattern.Values{"host"}},
	{"pid", pattern.Values{"pid"}, pattern.Values{"host"}},
	{"ipc", pattern.Values{"ipc"}, pattern.Values{"host"}},
	{"userns_mode", pattern.Values{"userns", "usernsmode"}, pattern.Values{"host"}},
}

var (
	mountOptions = pattern.Values{"v", "volume", "volumes", "mount", "mounts", "workspacemount"}
	// argumentKeys hold options for docker run.
	argumentKeys = pattern.Values{"runargs", "options"}
	separators   = strings.NewReplacer("-", "", "_", "")
)

func (d *document) addContainers(key *syntax.Node) {
	for _, container := range view.Items(key) {
		for _, entry := range entriesOf(container) {
			if argumentKeys.Match(entry.Key) {
				d.addRunArguments(entry)
				continue
			}
			for _, item := range view.Items(entry) {
				d.addContainerOption(entry.Key, cmp.Or(textOf(item), textOf(item.Get("source"))), item)
			}
		}
	}
}

// addRunArguments reads a list of arguments, or a line of them.
func (d *document) addRunArguments(key *syntax.Node) {
	var words []name
	for _, item := range view.Items(key) {
		for word := range strings.FieldsSeq(withoutExpressionSpaces.Replace(textOf(item))) {
			words = append(words, name{strings.Trim(word, `"'`), item})
		}
	}
	for i, word := range words {
		option, value, hasValue := strings.Cut(word.text, "=")
		if !strings.HasPrefix(option, "-") {
			continue
		}
		if !hasValue {
			value = "true"
			if i+1 < len(words) && !strings.HasPrefix(words[i+1].text, "-") {
				value = words[i+1].text
			}
		}
		switch option {
		case "-e", "--env":
			// Without a value of its own, a variable has the host's.
			if !strings.Contains(value, "=") {
				d.addSecretVariable(name{value, word.node})
			}
		case "--env-file":
			d.addCredentialFile(name{value, word.node})
		default:
			d.addContainerOption(option, value, word.node)
		}
	}
}

var withoutExpressionSpaces = strings.NewReplacer("{{ ", "{{", " }}", "}}")

func (d *document) addContainerOption(option, value string, at *syntax.Node) {
	option = separators.Replace(option)
	if mountOptions.Match(option) {
		d.addMount(mountSource(value), at)
		return
	}
	i := slices.IndexFunc(privileges, func(p privilege) bool { return p.spellings.Match(option) && p.values.Match(value) })
	if i < 0 || value == "" {
		return
	}
	// Give each privilege one spelling, and leave out where a device goes in the container.
	value = strings.TrimPrefix(value, "CAP_")
	value = strings.Replace(value, ":unconfined", "=unconfined", 1)
	value, _, _ = strings.Cut(value, ":/")
	shown := view.SafeName(strings.Replace(value, "=", ":", 1))
	if on.Match(value) {
		value, shown = "", ""
	}
	d.hold(held{model.MorePermission, labelled(privileges[i].name, shown), value}, at)
}

// mountSource returns the host's side of "SOURCE:TARGET" or of "source=SOURCE,target=TARGET".
func mountSource(mount string) string {
	mount = withPlainHome(mount)
	if !strings.Contains(mount, "=") {
		from, _, _ := strings.Cut(mount, ":")
		return from
	}
	for field := range strings.SplitSeq(mount, ",") {
		if key, value, _ := strings.Cut(strings.TrimSpace(field), "="); key == "source" || key == "src" {
			return value
		}
	}
	return ""
}

// harmlessMounts give a container the host's clock or a temporary folder.
var harmlessMounts = append(pattern.Values{"/etc/localtime", "/etc/timezone", "/dev/null"}, temporaryFolders...)

func (d *document) addMount(from string, at *syntax.Node) {
	// A path alone is where a volume without a name goes in the container.
	isAnonymous := at.Scalar() && at.Text == from
	if isAnonymous || !view.IsOutside(d.Project, from) || harmlessMounts.Match(from) {
		return
	}
	d.hold(held{model.MorePermission, labelled("mount", pathName(from)), from}, at)
	d.addCredentialFile(name{from, at})
}
