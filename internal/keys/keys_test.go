package keys

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestEveryRowIsFoundByItsOwnKeys(t *testing.T) {
	for i := range table {
		row := &table[i]
		key := strings.NewReplacer("{queue}", "root.p.a", "{label}", "x", "{name}", "yarn.io/gpu").Replace(row.Pattern)
		match, ok := Lookup(key)
		if !ok || match.Row != row {
			t.Errorf("%s finds %+v", key, match.Row)
			continue
		}
		if back := strings.NewReplacer("{queue}", match.Queue, "{label}", match.Label, "{name}", match.Name).Replace(row.Pattern); back != key {
			t.Errorf("%s is taken apart as %s", key, back)
		}
	}
}

func TestKeysThatReachOutsideAreUnknown(t *testing.T) {
	for _, key := range []string{
		"net.topology.script.file.name", "hadoop.security.group.mapping", "yarn.resourcemanager.nodes.include-path",
		"yarn.resourcemanager.scheduler.class", "yarn.resourcemanager.store.class", "yarn.resourcemanager.hostname",
		"yarn.node-labels.fs-store.root-dir", "yarn.scheduler.fair.allocation.file",
		CapacityPrefix + "mapping-rule-json-file", CapacityPrefix + "root.a.reservation-agent",
		CapacityPrefix + "a.capacity", CapacityPrefix + "rooted.capacity", CapacityPrefix + "root..capacity", "",
	} {
		if match, ok := Lookup(key); ok {
			t.Errorf("%s finds %s", key, match.Pattern)
		}
	}
}

func TestNoKeyTakesAClassOrAPlaceOfTheFilesChoice(t *testing.T) {
	risky := regexp.MustCompile(`(class|calculator|-policy|policies|placement-rules|file|path|dir|script|host|hostname|address|url|provider)$`)
	for _, row := range table {
		if _, err := row.Type.Normalize("com.example.Mine"); err == nil && risky.MatchString(row.Pattern) {
			t.Errorf("%s takes any value", row.Pattern)
		}
	}
}

func TestBears(t *testing.T) {
	for key, want := range map[string][]schedulers.Kind{
		"yarn.scheduler.minimum-allocation-mb":   {schedulers.Capacity, schedulers.Fair, schedulers.FIFO},
		"yarn.scheduler.increment-allocation-mb": {schedulers.Fair},
		CapacityPrefix + "root.a.state":          {schedulers.Capacity},
		CapacityPrefix + "user-metrics.enable":   nil,
	} {
		match, _ := Lookup(key)
		for _, kind := range []schedulers.Kind{schedulers.Capacity, schedulers.Fair, schedulers.FIFO} {
			if match.Bears(kind) != slices.Contains(want, kind) {
				t.Errorf("%s under %s: got %v", key, kind, match.Bears(kind))
			}
		}
	}
}

func TestReleases(t *testing.T) {
	backported := V210 | From32
	for release, want := range map[string]bool{
		"2.6.0": false, "2.8.5": false, "2.9.2": true, "2.10.2": true, "3.0.3": false, "3.1.1": false,
		"3.2.0": true, "3.6.0-SNAPSHOT": true, "4.0.0": true, "unknown": true,
	} {
		if backported.Has(release) != want {
			t.Errorf("%s: want %v", release, want)
		}
	}
	if got := backported.String(); got != "2.10.2, 3.2.4 and later" {
		t.Errorf("got %q", got)
	}
}

func TestNormalize(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct {
		of          Type
		value, want string
	}{
		{boolean, " TRUE ", "true"}, {boolean, "1", refused},
		{integer, "+007", "7"}, {integer, "2147483648", refused}, {integer, "1.0", refused}, {long, "2147483648", "2147483648"},
		{float, "1e-3", "1e-3"}, {float, "NaN", refused}, {float, "0,5", refused},
		{names, " a , b,", "a,b"}, {names, "  ", " "}, {acl, " ops", " ops"},
		{Share, "2w", "2w"}, {Share, "[memory=50%, vcores=2w]", "[memory=50%, vcores=2w]"}, {Share, "half", refused},
		{anyOf("a", "b"), "B, a", "b,a"}, {anyOf("a", "b"), "a,c", refused},
		{oneOf("m", "M", "Gi"), "M", "M"}, {oneOf("m", "M", "Gi"), "gi", "Gi"},
	} {
		got, err := c.of.Normalize(c.value)
		if err != nil {
			got = refused
		}
		if got != c.want {
			t.Errorf("%q as %s: got %q, want %q", c.value, c.of.Name, got, c.want)
		}
	}
}

func TestLookupFindsWhatASearchOfAllRowsDoes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	name := func() string { // often a part of another key, so that several rows fit
		names := strings.Split(table[dice.IntN(len(table))].Pattern, ".")
		return strings.Join(names[len(names)-1-dice.IntN(min(len(names), 3)):], ".")
	}
	for range 2000 {
		key := strings.NewReplacer("{queue}", "root."+name(), "{label}", name(), "{name}", name()).Replace(table[dice.IntN(len(table))].Pattern)
		var want Match
		for i := range table {
			f := formOf(&table[i])
			if match, ok := f.match(key); ok && (want.Row == nil || len(match.Pattern) > len(want.Pattern)) {
				want = match
			}
		}
		if got, _ := Lookup(key); got != want {
			t.Errorf("%s finds %+v, not %+v", key, got.Row, want.Row)
		}
	}
}
