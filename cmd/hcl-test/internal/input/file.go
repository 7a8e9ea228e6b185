// Package input loads the scenarios that a command line names.
package input

import (
	"errors"
	"io/fs"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// File is a scenario file, or what is wrong with it.
type File struct {
	Path, CaseName string
	Source         []byte
	Scenario       *dsl.Scenario // nil if there are errors
	Diagnostics    hcl.Diagnostics
	Manifest       *bundle.Manifest // nil unless the file is a sound bundle
}

// Sources holds the text that its ranges point into.
func (f *File) Sources() expr.Sources {
	return scenario.SourcesOf(f.Source, f.Scenario, f.Diagnostics)
}

// Name is the path, with the case.
func (f *File) Name() string { return scenario.Named(f.Path, f.CaseName) }

// Load reads and checks a scenario file.
func Load(found files.Found, options dsl.Options) File {
	file := Read(found)
	if file.Diagnostics.HasErrors() {
		return file
	}
	return Parse(file.Path, file.Source, options)
}

// Read gets a file's source, and leaves it unchecked.
func Read(found files.Found) File {
	if found.Err != nil {
		return Unreadable(found.Path, found.Err)
	}
	source, diagnostics := expr.ReadFile(found.Path)
	return File{Path: found.Path, Source: source, Diagnostics: diagnostics}
}

// Unreadable stands for a file that could not be had.
func Unreadable(path string, err error) File {
	return File{Path: path, Diagnostics: expr.Unreadable(path, err)}
}

// Parse checks a source.
func Parse(path string, source []byte, options dsl.Options) File {
	file := File{Path: path, Source: source}
	file.Scenario, file.Diagnostics = dsl.Parse(source, path, options)
	if file.Diagnostics.HasErrors() {
		file.Scenario = nil
	}
	return file
}

// LoadAny is Load for a command that also takes a bundle, and never writes to
// its input.
func LoadAny(found files.Found, options dsl.Options) File {
	if found.Err != nil || !files.IsBundle(found.Path) {
		return Load(found, options)
	}
	opened, err := bundle.Open(found.Path)
	if _, ofTheDisk := errors.AsType[*fs.PathError](err); ofTheDisk {
		return Unreadable(found.Path, err)
	} else if err != nil {
		refusal := &hcl.Diagnostic{Severity: hcl.DiagError, Summary: "Cannot open the bundle", Detail: "It is refused: " + err.Error() + "."}
		return File{Path: found.Path, Diagnostics: hcl.Diagnostics{refusal}}
	}
	options.Files = opened.Files
	manifest := opened.Manifest // a copy, which does not keep the zip alive
	file := Parse(found.Path, opened.Source, options)
	file.Manifest = &manifest
	return file
}
