// Package files finds and writes the files that a command line names.
package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/expr"
)

// Found is a scenario file, or a path that gave none.
type Found struct {
	Path string
	Err  error
}

// Find is FindWithSetUp without the set-up files, which a shell's *.hcl names
// too. If that leaves nothing, it is the mistake of each path.
func Find(paths []string) []Found {
	all := slices.DeleteFunc(FindWithSetUp(paths), func(found Found) bool { return found.Err == nil && expr.IsSetUp(found.Path) })
	if len(all) == 0 {
		for _, path := range paths {
			all = append(all, Found{path, errors.New("it holds only set-up; name a scenario that includes it")})
		}
	}
	return all
}

// FindWithSetUp lists each file that is named, and the .hcl files below each
// folder, by name and without hidden ones. No file is listed twice.
func FindWithSetUp(paths []string) []Found {
	var all []Found
	listed := map[string]bool{}
	for _, path := range paths {
		for _, found := range findAt(path) {
			key, err := filepath.Abs(found.Path)
			if err != nil || !listed[key] {
				listed[key] = true
				all = append(all, found)
			}
		}
	}
	return all
}

func findAt(path string) []Found {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []Found{{path, err}}
	}
	var found []Found
	// Walking a DirFS follows a link that is the folder itself, and no other.
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			found = append(found, Found{filepath.Join(path, name), err})
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && IsScenario(name):
			found = append(found, Found{Path: filepath.Join(path, name)})
		}
		return nil
	})
	if len(found) == 0 {
		return []Found{{path, errors.New("the folder holds no .hcl file")}}
	}
	return found
}

// IsScenario reports whether a file is named as a scenario.
func IsScenario(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hcl") }

// IsBundle reports whether a file is named as a bundle.
func IsBundle(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }
