package expr

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// A Record is an object whose attributes are built only when they are read.
type Record interface {
	// Name says which it is, in a few words: `node["n1"]`.
	Name() string
	// Keys returns the attributes' names, sorted.
	Keys() []string
	// Attr returns an attribute, or false if there is none of that name.
	Attr(name string) (cty.Value, bool)
}

// A List is a list whose elements are built only when they are read.
type List interface {
	Len() int
	Items() []cty.Value
}

var (
	recordType  = cty.Capsule("record", reflect.TypeFor[Record]())
	listType    = cty.Capsule("list", reflect.TypeFor[List]())
	lackingType = cty.Capsule("lacking figure", reflect.TypeFor[string]())

	literalNull = cty.NullVal(cty.DynamicPseudoType)
)

// RecordVal wraps a Record.
func RecordVal(r Record) cty.Value { return cty.CapsuleVal(recordType, &r) }

// ListVal wraps a List.
func ListVal(l List) cty.Value { return cty.CapsuleVal(listType, &l) }

// Lacking stands for a figure that the scheduler does not have. It equals a
// literal null, and any other use of it is an error.
func Lacking(figure string) cty.Value { return cty.CapsuleVal(lackingType, &figure) }

func unwrap[T any](v cty.Value) (content T, ok bool) {
	if v.Type().IsCapsuleType() {
		if pointer, ok := v.EncapsulatedValue().(*T); ok {
			return *pointer, true
		}
	}
	return content, false
}

func lackingFigure(v cty.Value) (string, bool) { return unwrap[string](v) }

// isTrue takes a bool that is known. Value.True builds a comparison to tell.
func isTrue(v cty.Value) bool { return v == cty.True }

func isLiteralNull(v cty.Value) bool { return v.IsNull() && v.Type() == cty.DynamicPseudoType }

// kind is a set of the language's types. Lists, tuples and sets are all lists.
type kind uint8

const (
	number kind = 1 << iota
	text
	boolean
	list
	object
	null

	primitive  = number | text | boolean
	collection = list | object
	anything   = primitive | collection | null
)

func (k kind) String() string {
	var names []string
	for i, name := range []string{"a number", "a string", "a bool", "a list", "an object", "null"} {
		if k&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

func kindOf(v cty.Value) kind {
	switch t := v.Type(); {
	case v.IsNull(), t == lackingType:
		return null
	case t == cty.Number:
		return number
	case t == cty.String:
		return text
	case t == cty.Bool:
		return boolean
	case t == recordType, t.IsObjectType(), t.IsMapType():
		return object
	}
	return list
}

// plainObject lets an ordinary object be read as a Record.
type plainObject struct{ cty.Value }

func (plainObject) Name() string { return "" }

func (o plainObject) Keys() []string {
	if o.Type().IsObjectType() {
		return slices.Sorted(maps.Keys(o.Type().AttributeTypes()))
	}
	return slices.Sorted(maps.Keys(o.AsValueMap()))
}

func (o plainObject) Attr(name string) (cty.Value, bool) {
	if o.Type().IsObjectType() {
		if !o.Type().HasAttribute(name) {
			return cty.NilVal, false
		}
		return o.GetAttr(name), true
	}
	if key := cty.StringVal(name); o.HasIndex(key).True() {
		return o.Index(key), true
	}
	return cty.NilVal, false
}

// asRecord reads any object.
func asRecord(v cty.Value) Record {
	if record, ok := unwrap[Record](v); ok {
		return record
	}
	return plainObject{v}
}

// sequence is a list that an expression made. Unlike a tuple of cty's, it gives
// its elements back without copying them.
type sequence []cty.Value

func (s sequence) Len() int           { return len(s) }
func (s sequence) Items() []cty.Value { return s }

func sequenceVal(items []cty.Value) cty.Value { return ListVal(sequence(items)) }

// plainList lets an ordinary list or tuple be read as a List.
type plainList struct{ cty.Value }

func (l plainList) Len() int           { return l.LengthInt() }
func (l plainList) Items() []cty.Value { return l.AsValueSlice() }

// asList reads any list. Its items must not be changed.
func asList(v cty.Value) List {
	if lazy, ok := unwrap[List](v); ok {
		return lazy
	}
	return plainList{v}
}
