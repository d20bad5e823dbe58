//go:build contract

package fakehub

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/routers"
)

// description is GitHub's OpenAPI description. It has its own router, as kin-openapi's refuse GitHub's overlapping
// paths, and don't know that a branch or a file's path may span segments.
type description struct {
	*openapi3.T
	// routes have the most specific first.
	routes []route
}

type route struct {
	routers.Route
	pattern *regexp.Regexp
}

var placeholder = regexp.MustCompile(`\{[^}]+\}`)

func readDescription(file string) (*description, error) {
	spec, err := openapi3.NewLoader().LoadFromFile(file)
	if err != nil {
		return nil, err
	}
	d := &description{T: spec}
	for path, item := range spec.Paths.Map() {
		for method, operation := range item.Operations() {
			pattern := placeholder.ReplaceAllStringFunc(path, func(name string) string {
				p := operation.Parameters.GetByInAndName(openapi3.ParameterInPath, strings.Trim(name, "{}"))
				if p != nil && p.Extensions["x-multi-segment"] == true {
					return "((?s).*)" // a file's name may hold a line break
				}
				return "([^/]+)"
			})
			d.routes = append(d.routes, route{
				routers.Route{Spec: spec, Path: path, PathItem: item, Method: method, Operation: operation}, regexp.MustCompile("^" + pattern + "$"),
			})
		}
	}
	fixedLength := func(r route) int { return len(placeholder.ReplaceAllString(r.Path, "")) }
	slices.SortFunc(d.routes, func(a, b route) int { return cmp.Or(fixedLength(b)-fixedLength(a), cmp.Compare(a.Path, b.Path)) })
	return d, nil
}

// find returns a request's operation and the values in its path, or nil.
func (d *description) find(method, path string) (*routers.Route, map[string]string) {
	for _, r := range d.routes {
		if r.Method != method {
			continue
		}
		if values := r.pattern.FindStringSubmatch(path); values != nil {
			parameters := map[string]string{}
			for i, name := range placeholder.FindAllString(r.Path, -1) {
				parameters[strings.Trim(name, "{}")] = values[i+1]
			}
			return &r.Route, parameters
		}
	}
	return nil, nil
}
