//go:build contract

package fakehub

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// checkShape checks a decoded JSON value's types and enums, and that each of its fields is described.
// It demands no field, as the Hub sends only those that matter. at names the value in an error.
func checkShape(schema *openapi3.Schema, value any, at string) error {
	if value == nil && schema.Nullable {
		return nil
	}
	var faults []string
	for _, form := range forms(schema) {
		err := checkForm(form, value, at)
		if err == nil {
			return nil
		}
		faults = append(faults, err.Error())
	}
	slices.Sort(faults)
	return errors.New(strings.Join(slices.Compact(faults), ", or "))
}

// form is one way to satisfy a schema: the parts that then all apply.
type form []*openapi3.Schema

// forms multiplies out allOf, oneOf and anyOf. Without required fields, oneOf's choices can overlap, so any will do.
func forms(schema *openapi3.Schema) []form {
	all := []form{{schema}}
	require := func(choices ...*openapi3.SchemaRef) {
		var product []form
		for _, choice := range choices {
			for _, added := range forms(choice.Value) {
				for _, before := range all {
					product = append(product, slices.Concat(before, added))
				}
			}
		}
		if len(choices) > 0 {
			all = product
		}
	}
	for _, part := range schema.AllOf {
		require(part)
	}
	require(schema.OneOf...)
	require(schema.AnyOf...)
	return all
}

func checkForm(f form, value any, at string) error {
	for _, part := range f {
		switch {
		case value == nil && part.Nullable:
			return nil
		case !hasType(part.Type, value):
			return fmt.Errorf("%s is no %s", at, strings.Join(part.Type.Slice(), " or "))
		case len(part.Enum) > 0 && !slices.Contains(part.Enum, value):
			return fmt.Errorf("%s is %v, which is not in the enum", at, value)
		}
		if items, isList := value.([]any); isList && part.Items != nil {
			for i, item := range items {
				if err := checkShape(part.Items.Value, item, fmt.Sprintf("%s[%d]", at, i)); err != nil {
					return err
				}
			}
		}
	}
	fields, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if err := checkField(f, name, fields[name], at+"."+name); err != nil {
			return err
		}
	}
	return nil
}

func checkField(f form, name string, value any, at string) error {
	described := false
	for _, part := range f {
		field := part.Properties[name]
		if field == nil {
			field = part.AdditionalProperties.Schema
		}
		if field != nil {
			if err := checkShape(field.Value, value, at); err != nil {
				return err
			}
		}
		open := part.AdditionalProperties.Has
		described = described || field != nil || open != nil && *open
	}
	if !described {
		return fmt.Errorf("%s is not described", at)
	}
	return nil
}

func hasType(types *openapi3.Types, value any) bool {
	switch v := value.(type) {
	case bool:
		return types.Permits(openapi3.TypeBoolean)
	case string:
		return types.Permits(openapi3.TypeString)
	case float64:
		return types.Permits(openapi3.TypeNumber) || v == math.Trunc(v) && types.Permits(openapi3.TypeInteger)
	case []any:
		return types.Permits(openapi3.TypeArray)
	case map[string]any:
		return types.Permits(openapi3.TypeObject)
	}
	return types.Permits(openapi3.TypeNull)
}
