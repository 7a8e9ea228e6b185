package scenario

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
)

// Config is a config argument: Hadoop's own files.
type Config struct {
	Entries []ConfigEntry
	Range   hcl.Range // of the argument's value

	// Own is what the entries hold. All adds the files that they leave in
	// force, and is what a release reads.
	Own *hadoopconf.Files
	All *hadoopconf.Readings

	// Before is the config that this one follows, if any.
	Before *Config

	// Swapped is set if the caller has put these files in place of the
	// cluster's own, which are then those of Before.
	Swapped bool

	// ImpliedLabels lists, for the cluster's config, the labels that files
	// name and no block declares.
	ImpliedLabels []string
}

// ConfigEntry is a file's name, or its text.
type ConfigEntry struct {
	hadoopconf.Source
	Range hcl.Range
}

// As returns what a release makes of the files in force. Without a config that
// is nothing.
func (c *Config) As(release string) *hadoopconf.Reading {
	if c == nil {
		return &hadoopconf.Reading{}
	}
	return c.All.As(release)
}

// Implies reports whether only files name a label.
func (c *Config) Implies(label string) bool {
	return c != nil && slices.Contains(c.ImpliedLabels, label)
}

// Refreshes lists the actions that are refreshes, in the order of the moments.
func (s *Scenario) Refreshes() (all []*Action) {
	for action := range s.Actions() {
		if _, ok := action.Arguments.(Refresh); ok {
			all = append(all, action)
		}
	}
	return all
}

// Configs lists the config arguments: the cluster's, and then those of refreshes.
func (s *Scenario) Configs() (all []*Config) {
	if s.Cluster.Config != nil {
		all = append(all, s.Cluster.Config)
	}
	for action := range s.Actions() {
		if refresh, ok := action.Arguments.(Refresh); ok && refresh.Config != nil {
			all = append(all, refresh.Config)
		}
	}
	return all
}

// WithConfigs returns a copy in which each of its Configs is replaced.
func (s *Scenario) WithConfigs(replace func(*Config) *Config) *Scenario {
	copied := *s
	if s.Cluster.Config != nil {
		copied.Cluster.Config = replace(s.Cluster.Config)
	}
	copied.Moments = slices.Clone(s.Moments)
	for i := range copied.Moments {
		items := slices.Clone(copied.Moments[i].Items)
		for j, item := range items {
			if action, ok := item.(*Action); ok {
				if refresh, ok := action.Arguments.(Refresh); ok && refresh.Config != nil {
					changed := *action
					refresh.Config = replace(refresh.Config)
					changed.Arguments, items[j] = refresh, &changed
				}
			}
		}
		copied.Moments[i].Items = items
	}
	return &copied
}

// Diagnostic shows a problem at the entry that it comes from. Only a scenario's
// own lines are ever quoted, since a line of another file may hold a password.
func (c *Config) Diagnostic(problem *hadoopconf.Problem, source expr.Sources) *hcl.Diagnostic {
	at := c.Range
	diag := &hcl.Diagnostic{Severity: hcl.DiagError, Summary: problem.Summary, Detail: problem.Error(), Subject: &at}
	if problem.Severity == hadoopconf.Warning {
		diag.Severity = hcl.DiagWarning
	}
	for _, entry := range c.Entries {
		switch line := problem.Place.Line; {
		case entry.Name != problem.Place.File:
		case entry.Text == "":
			at = entry.Range
		case entry.Range.Start.Line <= line && line <= entry.Range.End.Line:
			at = lineWithin(entry.Range, line, source.Of(entry.Range))
		}
	}
	return diag
}

func lineWithin(whole hcl.Range, line int, source []byte) hcl.Range {
	start := whole.Start
	for ; start.Byte < whole.End.Byte && (start.Line < line || source[start.Byte] == ' '); start.Byte++ {
		if start.Column++; source[start.Byte] == '\n' {
			start.Line, start.Column = start.Line+1, 1
		}
	}
	end := start
	for ; end.Byte < whole.End.Byte && source[end.Byte] != '\n' && source[end.Byte] != '\r'; end.Byte++ {
		end.Column++
	}
	return hcl.Range{Filename: whole.Filename, Start: start, End: end}
}
