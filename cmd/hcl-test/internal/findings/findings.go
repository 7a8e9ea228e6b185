// Package findings saves what a search finds.
package findings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/internal/search"
)

// Folder holds a file for each finding. It changes no file that was there before.
type Folder struct {
	dir    string
	paths  map[*search.Finding]string
	own    map[string]bool
	failed bool
}

// NewFolder makes the folder, and refuses one that cannot be written.
func NewFolder(dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("--out: %w", err)
	}
	// A long search must not learn only at its first finding that it cannot save it.
	probe, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return nil, fmt.Errorf("--out: cannot write in %s: %w", dir, errors.Unwrap(err))
	} else if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, fmt.Errorf("--out: %w", err)
	}
	return &Folder{dir: dir, paths: map[*search.Finding]string{}, own: map[string]bool{}}, nil
}

// Path says where a finding is saved.
func (f *Folder) Path(found *search.Finding) string { return f.paths[found] }

// Failed reports whether Add has ever failed.
func (f *Folder) Failed() bool { return f.failed }

// BlameModel renames a finding that Hadoop does not show, so that nobody reports it there.
func (f *Folder) BlameModel(found *search.Finding) error {
	found.Source = slices.Concat([]byte("# A fault of the model: real Hadoop does not show this.\n"), found.Source)
	return f.write(found, "model-fault-"+found.Name, []string{f.paths[found]})
}

// Add saves a finding in the place of those that it replaces.
func (f *Folder) Add(found *search.Finding) error {
	var outdone []string
	for _, old := range found.Replaces {
		outdone = append(outdone, f.paths[old])
	}
	err := f.write(found, found.Name, outdone)
	f.failed = f.failed || err != nil
	return err
}

// write saves a finding under the first free name, and only then removes the files that it outdoes.
func (f *Folder) write(found *search.Finding, name string, outdone []string) error {
	path := filepath.Join(f.dir, name+".hcl")
	for number := 2; ; number++ {
		present, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) || f.own[path] && slices.Contains(outdone, path) {
			if err := files.Write(path, found.Source, nil); err != nil {
				return err
			}
			f.own[path] = true
			break
		} else if bytes.Equal(present, found.Source) {
			break
		} else if _, statErr := os.Lstat(path); statErr != nil {
			return statErr
		}
		path = filepath.Join(f.dir, fmt.Sprintf("%s-%d.hcl", name, number))
	}
	f.paths[found] = path
	for _, old := range outdone {
		if old != path && f.own[old] {
			if err := os.Remove(old); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}
