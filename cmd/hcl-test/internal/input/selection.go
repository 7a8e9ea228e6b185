package input

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Selection has the flags that choose among the files that the paths name.
type Selection struct {
	filters []string
	shard   Shard
}

// AddTo adds --filter and --shard.
func (f *Selection) AddTo(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.filters, "filter", nil, "run only scenarios whose path, case, title or JIRA id matches `REGEXP`, in any letter case (repeatable)")
	command.Flags().Var(&f.shard, "shard", "run only part `I/N` of the files and their cases, counting from 1")
}

// Apply keeps the order. It filters first, so that the shards come out even.
func (f *Selection) Apply(cases []Case) ([]Case, error) {
	var patterns []*regexp.Regexp
	for _, filter := range f.filters {
		if _, err := regexp.Compile(filter); err != nil {
			return nil, fmt.Errorf("--filter takes a regular expression, such as 'fair|fifo': %w", err)
		}
		patterns = append(patterns, regexp.MustCompile("(?im)"+filter))
	}
	if len(patterns) > 0 {
		cases = slices.DeleteFunc(cases, func(one Case) bool { return !one.matches(patterns) })
		if len(cases) == 0 {
			return nil, fmt.Errorf("no scenario's path, title or JIRA id matches --filter %q", strings.Join(f.filters, "|"))
		}
	}
	return f.shard.of(cases), nil
}

// matches errs towards a bad file, so that a filter never hides a mistake in
// a scenario that it would have chosen.
func (c Case) matches(patterns []*regexp.Regexp) bool {
	found := func(text string) bool {
		return slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(text) })
	}
	if found(filepath.ToSlash(c.Path)) || c.CaseName != "" && found(filepath.ToSlash(c.Name())) {
		return true
	}
	file := c.Load()
	if file.Scenario == nil {
		return file.Source == nil || found(string(file.Source))
	}
	tree := scenario.Unwrap(file.Scenario)
	return found(tree.Title) || found(tree.JIRA)
}
