package translate

import (
	"math/big"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

func (t *Translator) reference(reference hcl.Traversal, vars scope) value {
	name := reference.RootName()
	if bound, ok := vars[name]; ok {
		return t.traverse(bound, reference[1:])
	}
	if name == "local" {
		return t.traverse(t.value(t.expr.Local(reference), nil), reference[2:])
	}
	return t.traverse(t.root(name), reference[1:])
}

func (t *Translator) traverse(v value, steps hcl.Traversal) value {
	for _, step := range steps {
		if attribute, ok := step.(hcl.TraverseAttr); ok {
			v = t.index(v, cty.StringVal(attribute.Name))
		} else {
			v = t.index(v, step.(hcl.TraverseIndex).Key)
		}
	}
	return v
}

func keyOf(key cty.Value) string {
	if key.Type() != cty.String {
		panic(refuse("a key that is not a constant string"))
	}
	return key.AsString()
}

func (t *Translator) index(v value, key cty.Value) value {
	switch v := v.(type) {
	case lacking:
		return v
	case record:
		return attribute(v, keyOf(key))
	}
	if key.Type() != cty.Number {
		panic(refuse("an index that is not a constant"))
	}
	at, accuracy := key.AsBigFloat().Int64()
	if accuracy != big.Exact || at < 0 || whole(at).kind != integer {
		panic(refuse("an index that no list has"))
	}
	return t.elementAt(v, int(at))
}

func attribute(r record, name string) value {
	v := r.attr(name)
	if v == nil {
		panic(refuse("the attribute %q here", name))
	}
	return v
}
