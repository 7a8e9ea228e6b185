package input

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Shard is the value of --shard. The zero value is all files.
type Shard struct{ Index, Count int }

// Type is the placeholder in the help.
func (s *Shard) Type() string { return "I/N" }

func (s *Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Count)
}

// Set reads I/N.
func (s *Shard) Set(text string) error {
	index, count, _ := strings.Cut(text, "/")
	var indexErr, countErr error
	s.Index, indexErr = strconv.Atoi(strings.TrimSpace(index))
	s.Count, countErr = strconv.Atoi(strings.TrimSpace(count))
	if indexErr != nil || countErr != nil || s.Index < 1 || s.Index > s.Count {
		return errors.New("write I/N with I from 1 to N, such as 1/4")
	}
	return nil
}

// of deals the files out in the order of their paths, whatever the order of the
// arguments. A path that is no file is every shard's mistake.
func (s *Shard) of(cases []Case) []Case {
	if s.Count == 0 {
		return cases
	}
	var paths []string
	for _, one := range cases {
		if info, err := os.Stat(one.Path); err == nil && !info.IsDir() {
			paths = append(paths, one.portablePath())
		}
	}
	slices.Sort(paths)
	return slices.DeleteFunc(cases, func(one Case) bool {
		rank, isFile := slices.BinarySearch(paths, one.portablePath())
		return isFile && rank%s.Count != s.Index-1
	})
}

func (c Case) portablePath() string {
	return scenario.Named(filepath.ToSlash(filepath.Clean(c.Path)), c.CaseName)
}
