package runtime_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// amounts are a resource as a reason spells it, which may be its memory alone.
type amounts []int64

var numerals = regexp.MustCompile(`(?:^|[< ])(-?\d+|unlimited) `)

func readAmounts(text string) (read amounts) {
	for _, match := range numerals.FindAllStringSubmatch(text, -1) {
		n, err := strconv.ParseInt(match[1], 10, 64)
		if err != nil {
			n = 1 << 60
		}
		read = append(read, n)
	}
	return read
}

func (a amounts) are(r schedulers.Resource) bool {
	for i, n := range a {
		if n != r.Amount(i) {
			return false
		}
	}
	return true
}

func (a amounts) plus(other amounts) amounts {
	sum := slices.Clone(a)
	for i := range sum {
		sum[i] += other[i]
	}
	return sum
}

func (a amounts) exceed(limit amounts) bool {
	for i := range min(len(a), len(limit)) {
		if a[i] > limit[i] {
			return true
		}
	}
	return false
}

// claim is a sentence of a reason, in the world that it speaks of.
type claim struct {
	world *state.World
	parts map[string]string
}

func (c claim) amounts(part string) amounts { return readAmounts(c.parts[part]) }

func (c claim) node() *state.Node { return c.world.Node(c.parts["node"]) }

// ledger returns the usage and the AM usage of the user, or else the queue, that it names.
func (c claim) ledger() (used, am schedulers.Resource) {
	queue, partition := c.world.Queue(c.parts["queue"]), slices.Index(c.world.Partitions, c.parts["partition"])
	switch {
	case c.parts["user"] != "":
		for _, user := range queue.Users {
			if user.Name == c.parts["user"] && user.Partition == partition {
				return user.Used, user.AMUsed
			}
		}
		return used, am
	case queue.Partitions == nil:
		return queue.Used, queue.AMUsed.Value
	}
	return queue.Partitions[partition].Used, queue.Partitions[partition].AMUsed
}

func sentence(pattern string) *regexp.Regexp {
	pattern = regexp.MustCompile(`\{(\w+)\}`).ReplaceAllString(pattern, `(?P<$1>-?\d+ MB|<[^>]*>)`)
	return regexp.MustCompile(strings.NewReplacer(
		"NODE", `(?P<node>[\w.-]+)`,
		"OWNER", `(?:user (?P<user>\S+) in )?queue (?P<queue>[\w.-]+)(?:, partition "(?P<partition>\w+)")?`,
	).Replace(pattern))
}

// truths hold each kind of sentence against the figures that a check can read.
var truths = map[*regexp.Regexp]func(claim) bool{
	sentence(`OWNER: AM usage {used} \+ this AM {size} is over the limit of {limit}`): func(c claim) bool {
		_, am := c.ledger()
		return c.amounts("used").are(am) && c.amounts("used").plus(c.amounts("size")).exceed(c.amounts("limit"))
	},
	sentence(`OWNER: usage {used} \+ this ask {size} is over the (?:maximum of )?{limit}`): func(c claim) bool {
		used, _ := c.ledger()
		return c.amounts("used").are(used) && c.amounts("used").plus(c.amounts("size")).exceed(c.amounts("limit"))
	},
	sentence(`OWNER: usage {used} is over the (?:limit|maximum) of {limit}`): func(c claim) bool {
		used, _ := c.ledger()
		return c.amounts("used").are(used) && c.amounts("used").exceed(c.amounts("limit"))
	},
	sentence(`runs (?P<running>\d+) of at most (?P<most>\d+) apps`): func(c claim) bool {
		return !readAmounts(c.parts["most"] + " ").exceed(readAmounts(c.parts["running"] + " "))
	},
	sentence(`NODE(?:,|, which)? has {free} free`): func(c claim) bool { return c.amounts("free").are(c.node().Available) },
	sentence(`it needs {size},? and (?:the emptiest node that it may use,|has reserved) NODE,(?: which)? has {free} free of {total}`): func(c claim) bool {
		return c.amounts("total").are(c.node().Total) && c.amounts("size").exceed(c.amounts("free"))
	},
	sentence(`it needs {size}, and the largest node that it may use, NODE, has {total} in all`): func(c claim) bool {
		return c.amounts("total").are(c.node().Total) && c.amounts("size").exceed(c.amounts("total"))
	},
	sentence(`NODE has {free} free, but is reserved for .* of app (?P<holder>\S+)`): func(c claim) bool {
		return c.node().ReservedFor == c.world.App(c.parts["holder"]).ID
	},
	sentence(`has passed up (?P<offers>\d+) offers, and .* at offer (?P<needed>\d+)`): func(c claim) bool {
		return readAmounts(c.parts["needed"] + " ").exceed(readAmounts(c.parts["offers"] + " "))
	},
}

type attempt struct {
	pattern *regexp.Regexp
	text    string
}

// matches spares most of the matching, since a reason holds for many steps.
var matches = map[attempt][]string{}

func matchOnce(pattern *regexp.Regexp, text string) []string {
	match, known := matches[attempt{pattern, text}]
	if !known {
		match = pattern.FindStringSubmatch(text)
		matches[attempt{pattern, text}] = match
	}
	return match
}
