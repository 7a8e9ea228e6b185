package outline

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/expr"
)

// Edit says what is printed in place of some parts. Nothing removes one.
type Edit map[*Part][]*Part

// Remove takes parts out.
func (e Edit) Remove(parts ...*Part) Edit {
	for _, part := range parts {
		e[part] = nil
	}
	return e
}

// Replace puts others in a part's place.
func (e Edit) Replace(part *Part, others ...*Part) Edit {
	e[part] = others
	return e
}

// Allowed reports whether the edit changes something, and nothing that is fixed.
func (e Edit) Allowed() bool {
	for part := range e {
		if part.Fixed {
			return false
		}
	}
	return len(e) > 0
}

// NewBlock makes a block, with no label if that is empty.
func NewBlock(name, label string, parts ...*Part) *Part {
	block := &Part{Name: name, Parts: parts}
	if label != "" {
		block.Labels = []string{label}
	}
	return block
}

// NewValue makes an argument, or with no name an element.
func NewValue(name, text string) *Part { return &Part{Form: Value, Name: name, Text: text} }

// Labelled returns a block with another label.
func (p *Part) Labelled(label string) *Part { return NewBlock(p.Name, label, p.Parts...) }

// Without returns a block that lacks an argument.
func (p *Part) Without(name string) *Part {
	return &Part{Name: p.Name, Labels: p.Labels, Parts: slices.DeleteFunc(slices.Clone(p.Parts), func(part *Part) bool { return part.Name == name })}
}

// With returns a block in which an argument has that value.
func (p *Part) With(name, text string) *Part {
	block := p.Without(name)
	block.Parts = append(block.Parts, NewValue(name, text))
	return block
}

// Print writes the edited file, untidily.
func (p *Part) Print(edit Edit) []byte {
	var out bytes.Buffer
	edit.print(&out, p.Parts, "\n")
	return out.Bytes()
}

func (e Edit) print(out *bytes.Buffer, parts []*Part, separator string) {
	for _, part := range parts {
		others, edited := e[part]
		if !edited {
			e.printOne(out, part, separator)
		}
		for _, other := range others {
			e.printOne(out, other, separator)
		}
	}
}

func (e Edit) printOne(out *bytes.Buffer, part *Part, separator string) {
	out.WriteString(part.Name)
	if part.Form != Block && part.Name != "" {
		out.WriteString(" = ")
	}
	switch part.Form {
	case Value:
		out.WriteString(part.Text)
		if strings.HasPrefix(part.Text, "<<") {
			out.WriteByte('\n')
		}
	case List:
		out.WriteByte('[')
		e.print(out, part.Parts, ",")
		out.WriteByte(']')
	case Block, Object:
		for _, label := range part.Labels {
			out.WriteString(" " + expr.Quoted(label))
		}
		out.WriteString(" {\n")
		e.print(out, part.Parts, "\n")
		out.WriteByte('}')
	}
	out.WriteString(separator)
}

// Applied returns edited copies of parts.
func (e Edit) Applied(parts []*Part) (applied []*Part) {
	for _, part := range parts {
		others, edited := e[part]
		if !edited {
			others = []*Part{part}
		}
		for _, other := range others {
			copied := *other
			copied.Parts = e.Applied(other.Parts)
			applied = append(applied, &copied)
		}
	}
	return applied
}
