package mockrm

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm/internal/java"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// The members of a test class, parted by empty lines. A test gets those that it uses.
//
//go:embed helpers.java.tmpl
var helpersSource string

var helpersTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("helpers").Parse(helpersSource))
})

// helpers is what the template sees.
type helpers struct {
	Scheduler      string // its class
	Capacity, Fair bool
	Jupiter        bool
	Labels         bool // are enabled
	Client         bool // some AM has an AMRMClient
	MixedRequests  bool // and adds requests that differ

	ClusterTimestamp, EpochMillis int64
	NodePort                      int
	DefaultUser                   string

	used map[string]bool
}

func newHelpers(x *exporter) *helpers {
	kind := x.Cluster.Scheduler
	h := &helpers{
		Scheduler: map[schedulers.Kind]string{
			schedulers.Capacity: "CapacityScheduler", schedulers.Fair: "FairScheduler", schedulers.FIFO: "FifoScheduler",
		}[kind],
		Capacity: kind == schedulers.Capacity, Fair: kind == schedulers.Fair, Jupiter: x.Jupiter,
		ClusterTimestamp: schedulers.ClusterTimestamp, EpochMillis: schedulers.EpochMillis,
		NodePort: schedulers.NodePort, DefaultUser: scenario.DefaultUser,
	}
	h.Labels = len(x.Labels) > 0 || isTrue(lower.Configure(x.Scenario).Properties["yarn.node-labels.enabled"])
	for action := range x.Actions() {
		_, requests := action.Arguments.(scenario.Request)
		h.Client = h.Client || requests
	}
	return h
}

// pkg is where the test belongs. The ResourceManager's module cannot see AMRMClient.
func (h *helpers) pkg() string {
	if h.Client {
		return "org.apache.hadoop.yarn.client.api.impl"
	}
	return resourceManager + ".scheduler." + strings.ToLower(strings.TrimSuffix(h.Scheduler, "Scheduler"))
}

// Uses reports whether the test uses any of these members.
func (h *helpers) Uses(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return h.used[name] || h.used[name+"("] })
}

// Arguments puts an assertion's message where this JUnit wants it.
func (h *helpers) Arguments(message string, others ...string) string {
	if h.Jupiter {
		return strings.Join(others, ", ") + ", " + message
	}
	return message + ", " + strings.Join(others, ", ")
}

// member is a field, a method or a class. A method's name ends in "(".
type member struct{ name, source string }

var declaration = lazyregexp.New(`(?m)^  (?:private|public) .*?(\w+)(\(| =|;| extends)`)

func (h *helpers) members() (all []member) {
	var source strings.Builder
	if err := helpersTemplate().Execute(&source, h); err != nil {
		panic(err) // the template is fixed, and reads no input of the user's
	}
	for text := range strings.SplitSeq(source.String(), "\n\n") {
		if match := declaration.FindStringSubmatch(text); match != nil {
			if match[2] == "(" {
				match[1] += "("
			}
			all = append(all, member{match[1], strings.Trim(text, "\n")})
		}
	}
	return all
}

func (m member) isField() bool {
	return !strings.HasSuffix(m.name, "(") && strings.HasSuffix(m.source, ";")
}

func (h *helpers) fieldNames() (names []string) {
	for _, m := range h.members() {
		if m.isField() {
			names = append(names, m.name)
		}
	}
	return names
}

// usedBy returns the members that some code needs. They depend on each other's
// use, so it goes round until nothing is added.
func (h *helpers) usedBy(code string) (fields, fixtures, methods []string) {
	const tearDown = "tearDown("
	h.used = map[string]bool{tearDown: true}
	use := func(source string) {
		for name := range java.References(source) {
			h.used[name] = true
		}
	}
	use(code)
	for before := 0; before < len(h.used); {
		before, fields, fixtures, methods = len(h.used), nil, nil, nil
		for _, m := range h.members() {
			switch {
			case !h.used[m.name]:
				continue
			case m.isField():
				fields = append(fields, m.source)
			case m.name == tearDown:
				fixtures = append(fixtures, m.source)
			default:
				methods = append(methods, m.source)
			}
			use(m.source)
		}
	}
	return grouped(fields), fixtures, methods
}

// grouped puts the constants in one paragraph, and the other fields in the next.
func grouped(fields []string) (paragraphs []string) {
	at := slices.IndexFunc(fields, func(field string) bool { return !strings.Contains(field, " static ") })
	for _, group := range [][]string{fields[:at], fields[at:]} {
		if len(group) > 0 {
			paragraphs = append(paragraphs, strings.Join(group, "\n"))
		}
	}
	return paragraphs
}
