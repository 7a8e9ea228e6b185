package load

import (
	"maps"
)

// Case is one scenario of a file.
type Case struct {
	// Name is such as "scheduler=fair,size=2", or empty without a matrix.
	Name string

	// Vars chooses this case. Of the caller's variables, it has those that the
	// file declares.
	Vars map[string]string
}

// Cases lists those of a file's matrix that its caller's variables leave. A file
// whose mistakes hide them has one case, and loading that reports them.
func Cases(source []byte, filename string, options Options) (cases []Case) {
	l, syntax := newLoader(source, filename, options)
	var points []point
	if syntax != nil {
		if l.readHead(syntax); l.errors == 0 {
			points = l.points()
		}
	}
	given := maps.Clone(options.Vars)
	if l.matrix.syntax != nil {
		maps.DeleteFunc(given, func(name, _ string) bool {
			return !l.variables.names.has(name) && l.matrix.syntax.Attributes[name] == nil
		})
	}
	if l.errors > 0 || len(l.matrix.axes) == 0 {
		return []Case{{Vars: given}}
	}
	for _, p := range points {
		one := Case{Name: l.matrix.nameOf(p), Vars: map[string]string{}}
		maps.Copy(one.Vars, given)
		for i, a := range l.matrix.axes {
			one.Vars[a.Name] = p[i].key
		}
		cases = append(cases, one)
	}
	return cases
}
