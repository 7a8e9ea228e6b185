// Package importer makes a scenario of an operator's files: Hadoop's
// configuration, the ResourceManager's saved replies, and SLS traces.
package importer

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/dsl/internal/layout"
	"github.com/hcl-test/hcl-test/dsl/internal/load"
	"github.com/hcl-test/hcl-test/dsl/internal/reply"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/importing"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
	"github.com/hcl-test/hcl-test/schedulers"
)

// maxLiveApps is about what fits in the largest scenario file.
const maxLiveApps = 20_000

type importer struct {
	importing.Request
	notes  notes
	header []string // further lines of the first comment

	read    reply.Contents
	files   *hadoopconf.Files
	reading *hadoopconf.Reading // of files
	release string

	config       schedulers.Config
	hasQueueFile bool
	types        []string
	queues       queueIndex

	// The memory of which each container is a multiple, and their bounds.
	step, smallest int64
	maximum        schedulers.Resource

	labels       []schedulers.Label
	labelNumbers map[string]int
	nodes        []node
	nodeOfHost   map[string]int

	running, waiting []*app
	appNames         namespace
	users            []scenario.User // those whose groups are guessed

	cluster scenario.Scenario // with only its configuration, labels and nodes
}

// Import is dsl.Import.
func Import(request importing.Request) (importing.Result, error) {
	m := &importer{Request: request, labelNumbers: map[string]int{}, nodeOfHost: map[string]int{}}
	result, err := m.run()
	result.Notes = m.notes.lines()
	return result, err
}

func (m *importer) run() (importing.Result, error) {
	if err := m.readFiles(); err != nil {
		return importing.Result{}, err
	}
	m.settleRelease()
	if err := m.configure(); err != nil {
		return importing.Result{}, err
	}
	m.addNodes()
	m.declareAppLabels()
	m.inventQueues()
	m.indexQueues()
	m.selectApps()
	if live := len(m.running) + len(m.waiting); live > maxLiveApps {
		return importing.Result{}, fmt.Errorf("%d apps run or wait, and a scenario has room for the blocks of %d. /apps?queue=NAME lists those of one queue", live, maxLiveApps)
	}
	m.admitApps()
	m.settleStep()
	m.settleCalculator()
	m.settleMaximum()
	m.guessAMs(usualAMs)
	m.addStandIns()
	m.settleMaximum() // the stand-ins bound it too
	m.allow(m.largestContainer())
	m.noteUnexplainedUsage()
	if err := m.declareCluster(); err != nil {
		return importing.Result{}, err
	}

	var rebuilt snapshot
	if len(m.running)+len(m.waiting) > 0 {
		rebuilt = m.rebuild()
	}
	jobs, end := m.jobs(rebuilt.filled)
	rebuilt.apps, rebuilt.end = append(rebuilt.apps, jobs...), max(rebuilt.end, end)
	return printed(m.tree(rebuilt))
}

// declareCluster writes the configuration as blocks, and has the target judge it.
func (m *importer) declareCluster() error {
	m.cluster = scenario.Scenario{Title: "An imported cluster", Release: m.release, Labels: m.labels, Users: m.users}
	m.cluster.Cluster = scenario.Cluster{Scheduler: m.config.Scheduler, ResourceTypes: m.types}
	empty, err := m.writeConfiguration()
	if err != nil {
		return err
	}
	for _, n := range m.nodes {
		m.cluster.Nodes = append(m.cluster.Nodes, n.Node)
	}
	_, err = m.Play(empty)
	if refusal, refused := errors.AsType[*schedulers.Refusal](err); refused {
		err = fmt.Errorf("the ResourceManager of Hadoop %s does not start with this configuration: %w", m.release, refusal)
		if place, found := m.reading.Blame(refusal.Error()); found {
			err = fmt.Errorf("%s: %w", place, err)
		}
		return err
	}
	if lack, lacks := errors.AsType[*schedulers.Unsupported](err); lacks {
		m.notes.add("Run the scenario with --on hadoop: %s.", lack.Reason)
		return nil
	}
	return err
}

func (m *importer) tree(s snapshot) *scenario.Scenario {
	tree := m.cluster
	tree.Apps, tree.Duration = s.apps, s.end
	// A duration would cut off the at blocks that the user adds.
	last := scenario.Moment{At: s.end, Comment: "The run ends with the last at block. Actions and checks go here."}
	if len(s.apps) == 0 {
		last.Comment = "The input has no apps. Declare yours above, and add actions and checks here."
	}
	tree.Moments = append(slices.Clone(s.moments), last)

	origin := "Made by hcl-test import."
	if !m.Anonymous {
		names := make([]string, len(m.Paths))
		for i, path := range m.Paths {
			names[i] = filepath.Base(path)
		}
		origin = "Made by hcl-test import, from " + some(names) + "."
	}
	tree.Comment = strings.Join(append([]string{origin}, m.header...), "\n")
	return &tree
}

var errTooLarge = errors.New("the scenario would be larger than a file may be")

// printed prints a tree, and loads that. The comments of nodes and apps go if
// they make the file too large.
func printed(tree *scenario.Scenario) (importing.Result, error) {
	source := layout.File(tree)
	if !expr.Fits(source) {
		tree.Nodes, tree.Apps = slices.Clone(tree.Nodes), slices.Clone(tree.Apps)
		for i := range tree.Nodes {
			tree.Nodes[i].Comment = ""
		}
		for i := range tree.Apps {
			tree.Apps[i].Comment = ""
		}
		if source = layout.File(tree); !expr.Fits(source) {
			return importing.Result{}, tooLarge(tree)
		}
	}
	loaded, diags := load.File(source, "the imported scenario", load.Options{Open: layout.NoFiles})
	if mistake := expr.FirstError(diags); mistake != nil {
		return importing.Result{}, fmt.Errorf("these files cannot be made a scenario: %s: %s", mistake.Summary, mistake.Detail)
	}
	copyComments(loaded, tree)
	return importing.Result{Source: source, Tree: loaded}, nil
}

func tooLarge(tree *scenario.Scenario) error {
	if len(tree.Nodes)+len(tree.Apps) == 0 {
		return fmt.Errorf("%w, with the queues alone. Import the other files, and name the queues' file in the cluster's config", errTooLarge)
	}
	return fmt.Errorf("%w, with %s and %s. Only equal nodes fold into one block. Import fewer",
		errTooLarge, wording.Count(len(tree.Nodes), "node"), wording.Count(len(tree.Apps), "app"))
}

func copyComments(to, from *scenario.Scenario) {
	to.Comment = from.Comment
	for i := range to.Nodes {
		to.Nodes[i].Comment = from.Nodes[i].Comment
	}
	for i := range to.Apps {
		to.Apps[i].Comment = from.Apps[i].Comment
	}
	for i := range to.Moments {
		to.Moments[i].Comment = from.Moments[i].Comment
	}
}
