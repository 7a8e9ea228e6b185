package files

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/hcl-test/hcl-test/dsl"
)

// Case is one scenario of a file.
type Case struct {
	Found
	Name    string
	Options dsl.Options // that load it
}

// A reader returns nil for a file that it cannot read, and may say where its
// includes are. It is called on several goroutines.
type reader = func(path string, options *dsl.Options) []byte

// Cases lists those of each file. A variable is for the files that declare it,
// and it is an error if none does.
func Cases(found []Found, options dsl.Options, read reader) (all []Case, err error) {
	unused := maps.Clone(options.Vars)
	all = make([]Case, 0, len(found))
	for i, cases := range casesOfEach(found, options, read) {
		for _, one := range cases {
			chosen := options
			chosen.Vars = one.Vars
			all = append(all, Case{found[i], one.Name, chosen})
			for name := range one.Vars {
				delete(unused, name)
			}
		}
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("no scenario declares the variable %q", slices.Min(slices.Collect(maps.Keys(unused))))
	}
	return all, nil
}

func casesOfEach(found []Found, options dsl.Options, read reader) [][]dsl.Case {
	each := make([][]dsl.Case, len(found))
	workers := min(runtime.GOMAXPROCS(0), len(found))
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(found); i += workers {
				each[i] = casesOf(found[i], options, read)
			}
		})
	}
	group.Wait()
	return each
}

func casesOf(file Found, options dsl.Options, read reader) []dsl.Case {
	if file.Err == nil {
		if source := read(file.Path, &options); source != nil {
			return dsl.Cases(source, file.Path, options)
		}
	}
	return []dsl.Case{{Vars: options.Vars}}
}
