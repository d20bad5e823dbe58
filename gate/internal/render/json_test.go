package render

import "testing"

func TestJSONIsIndentedAndSafeToLog(t *testing.T) {
	got, err := JSON(map[string][]string{"a": {"<é\u202e##[x]"}, "b": {}})
	want := "{\n  \"a\": [\n    \"<é\\u202e##\\u005bx]\"\n  ],\n  \"b\": []\n}\n"
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
