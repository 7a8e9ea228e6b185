// Package keys is the table of the Hadoop keys that are safe to hand to a
// ResourceManager. No row names a script, a file or a host, and a class comes
// from a fixed list.
package keys

import (
	"slices"
	"strings"
	"sync"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers"
)

// CapacityPrefix starts the keys of capacity-scheduler.xml. A queue's keys
// continue with its full path.
const CapacityPrefix = "yarn.scheduler.capacity."

// Row is one key, or one family of keys.
type Row struct {
	// Pattern is the full key. It may have up to two of the placeholders
	// {queue}, {label} and {name}.
	Pattern  string
	Type     Type
	Releases Releases

	// Scheduler is the only one that reads the key, or empty for any.
	Scheduler schedulers.Kind

	// Inert marks a key that changes nothing that a check can read.
	Inert bool
}

// ReadBy reports whether a ResourceManager with this scheduler reads the key.
func (r *Row) ReadBy(scheduler schedulers.Kind) bool {
	return r.Scheduler == "" || r.Scheduler == scheduler
}

// Bears reports whether the key can change a decision under this scheduler.
func (r *Row) Bears(scheduler schedulers.Kind) bool { return !r.Inert && r.ReadBy(scheduler) }

// In reports whether a release has the key.
func (r *Row) In(release string) bool { return r.Releases.Has(release) }

// Match is the row of a key, with what its placeholders stand for.
type Match struct {
	*Row
	Queue string // a full path; in a template's key, a last name may be "*"
	Label string
	Name  string // a user, a resource type or a policy
}

var table = slices.Concat(siteRows(), capacityRows(), queueRows(), fairRows())

// Patterns lists the patterns that hold one of these parts.
func Patterns(parts ...string) (patterns []string) {
	for _, row := range table {
		if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(row.Pattern, part) }) {
			patterns = append(patterns, row.Pattern)
		}
	}
	return patterns
}

// Lookup finds the row of a full key. Where several fit, it is the one with
// the longest pattern: root.a.accessible-node-labels.x.capacity is the key of a
// label, and not of a queue named x.
func Lookup(key string) (Match, bool) {
	var best Match
	byEnding := forms()
	for _, candidates := range [...][]form{byEnding[dotted.Last(key)], byEnding[anyEnding]} {
		for i := range candidates {
			if f := &candidates[i]; best.Row == nil || len(f.Pattern) > len(best.Pattern) {
				if match, ok := f.match(key); ok {
					best = match
				}
			}
		}
	}
	return best, best.Row != nil
}

// form is a row's pattern, taken apart: prefix{first}between{second}suffix.
type form struct {
	*Row
	prefix, first, between, second, suffix string
}

// anyEnding files the patterns whose last name has a placeholder. No name has a dot.
const anyEnding = "."

// forms holds the table by the last name of each pattern.
var forms = sync.OnceValue(func() map[string][]form {
	byEnding := make(map[string][]form, len(table))
	for i := range table {
		ending := dotted.Last(table[i].Pattern)
		if strings.Contains(ending, "}") {
			ending = anyEnding
		}
		byEnding[ending] = append(byEnding[ending], formOf(&table[i]))
	}
	return byEnding
})

func formOf(row *Row) form {
	f := form{Row: row}
	f.prefix, f.suffix, _ = strings.Cut(row.Pattern, "{")
	f.first, f.suffix, _ = strings.Cut(f.suffix, "}")
	if between, rest, two := strings.Cut(f.suffix, "{"); two {
		f.between = between
		f.second, f.suffix, _ = strings.Cut(rest, "}")
	}
	return f
}

func (f *form) match(key string) (Match, bool) {
	match := Match{Row: f.Row}
	key, ends := strings.CutSuffix(key, f.suffix)
	key, starts := strings.CutPrefix(key, f.prefix)
	var ok bool
	switch {
	case !starts || !ends:
	case f.first == "":
		ok = key == ""
	case f.second == "":
		ok = match.fill(f.first, key)
	default:
		before, after, found := strings.Cut(key, f.between)
		ok = found && match.fill(f.first, before) && match.fill(f.second, after)
	}
	return match, ok
}

// fill sets a placeholder, and reports whether the text can stand there.
func (m *Match) fill(placeholder, text string) bool {
	switch placeholder {
	case "queue":
		m.Queue = text
		return text == "root" || strings.HasPrefix(text, "root.") && !strings.HasSuffix(text, ".") && !strings.Contains(text, "..")
	case "label":
		m.Label = text
		return text != "" && !strings.Contains(text, ".")
	default:
		m.Name = text
		return text != ""
	}
}

// entry is a row within a group, which supplies the rest.
type entry struct {
	suffix   string
	value    Type
	releases Releases
}

func group(prefix string, scheduler schedulers.Kind, entries []entry) []Row {
	rows := make([]Row, len(entries))
	for i, e := range entries {
		rows[i] = Row{Pattern: prefix + e.suffix, Type: e.value, Releases: e.releases, Scheduler: scheduler}
	}
	return rows
}

func inert(rows []Row) []Row {
	for i := range rows {
		rows[i].Inert = true
	}
	return rows
}
