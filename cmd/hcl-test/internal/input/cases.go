package input

import (
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Case is a scenario that is loaded when its turn comes.
type Case struct {
	Path, CaseName string
	Load           func() File
}

// Name is the path, with the case.
func (c Case) Name() string { return scenario.Named(c.Path, c.CaseName) }

// List lists each case of each file and bundle. load gets the options that choose one.
func List(paths []string, options dsl.Options, load func(files.Found, dsl.Options) File) (cases []Case, err error) {
	all, err := files.Cases(files.Find(paths), options, readForCases)
	for _, one := range all {
		cases = append(cases, Case{one.Path, one.Name, func() File {
			file := load(one.Found, one.Options)
			file.CaseName = one.Name
			return file
		}})
	}
	return cases, err
}

// readForCases opens a bundle only for its variables, since it holds one case.
func readForCases(path string, options *dsl.Options) []byte {
	if !files.IsBundle(path) {
		return Read(files.Found{Path: path}).Source
	}
	if len(options.Vars) == 0 {
		return nil
	}
	opened, err := bundle.Open(path)
	if err != nil {
		return nil
	}
	options.Files = opened.Files
	return opened.Source
}
