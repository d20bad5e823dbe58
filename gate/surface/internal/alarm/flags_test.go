package alarm

import "testing"

func TestNoOptionIsRuledOutEarly(t *testing.T) {
	t.Parallel()
	for option := range flagsByOption() {
		for _, line := range []string{option, "x " + option, `x="` + option + `"`, "x=" + option + "$(y)", "x&&y;" + option + "|z", "['" + option + "']"} {
			if !mayHaveOption(line) {
				t.Errorf("%q is ruled out", line)
			}
		}
	}
}
