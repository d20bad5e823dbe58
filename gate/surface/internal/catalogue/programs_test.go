package catalogue

import "testing"

func TestProgramsAreWellFormedAndNamedOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range programs {
		if err := p.Check(); err != nil {
			t.Error(err)
		}
		for _, name := range p.Names {
			if seen[name] {
				t.Errorf("%s is repeated", name)
			}
			seen[name] = true
		}
	}
	for _, v := range variables {
		if err := v.Check(); err != nil {
			t.Error(err)
		}
	}
}
