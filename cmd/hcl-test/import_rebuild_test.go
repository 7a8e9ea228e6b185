package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

var busySeeds = flag.Int("busy", 8, "how many busy clusters of each scheduler to import")

// busyCluster makes up a cluster with more apps than it has room for.
func busyCluster(seed uint64, scheduler schedulers.Kind) string {
	dice := rand.New(rand.NewPCG(seed, 0))
	pick := func(choices ...int) int { return choices[dice.IntN(len(choices))] }
	source := fmt.Sprintf("scenario { duration = \"3m\" }\ncluster { scheduler = %q }\n", scheduler)
	source += fmt.Sprintf("node \"n\" {\ncount = %d\nmemory = gb(%d)\nvcores = 64\n}\n", 2+dice.IntN(8), pick(16, 24, 48))
	for i, share := range []int{50, 30, 20} {
		settings := fmt.Sprintf("capacity = %d\nuser_limit_factor = %d\nmin_user_limit_percent = %d", share, pick(1, 2, 5), pick(25, 100))
		if scheduler == schedulers.Fair {
			settings = fmt.Sprintf("weight = %d\nmax_running_apps = %d", share, pick(2, 5, 50))
		}
		source += fmt.Sprintf("queue \"q%d\" {\n%s\nmax_am_share = 0.%d\n}\n", i, settings, pick(1, 2, 5))
	}
	for i := range 4 + dice.IntN(12) {
		source += fmt.Sprintf("app \"a%d\" {\nqueue = \"q%d\"\nuser = \"u%d\"\nsubmit_at = \"%ds\"\nam { memory = gb(%d) }\ncontainers {\ncount = %d\nmemory = gb(%d)\n}\n}\n",
			i, dice.IntN(3), dice.IntN(3), 5*i, pick(1, 2, 2, 4), 1+dice.IntN(12), pick(1, 2, 3, 5, 8))
	}
	return source
}

// The members of NodeInfo and AppInfo that every release has.
type (
	savedNode struct {
		Host       string `json:"nodeHostName"`
		Containers int    `json:"numContainers"`
		Used       int64  `json:"usedMemoryMB"`
		Free       int64  `json:"availMemoryMB"`
		UsedCores  int64  `json:"usedVirtualCores"`
		FreeCores  int64  `json:"availableVirtualCores"`
	}
	savedApp struct {
		ID          string `json:"id"`
		User        string `json:"user"`
		Queue       string `json:"queue"`
		State       string `json:"state"`
		Diagnostics string `json:"diagnostics"`
		AMHost      string `json:"amHostHttpAddress"`
		Memory      int64  `json:"allocatedMB"`
		Cores       int64  `json:"allocatedVCores"`
		Containers  int    `json:"runningContainers"`

		Requests []savedRequest `json:"resourceRequests"`
	}
	savedRequest struct {
		Place    string `json:"resourceName"`
		Count    int    `json:"numContainers"`
		Priority int    `json:"priority"`
		Size     struct {
			Memory int64 `json:"memory"`
			Cores  int64 `json:"vCores"`
		} `json:"capability"`
	}
)

func repliesOf(tree *scenario.Scenario, world *state.World) (nodes []savedNode, apps []savedApp) {
	for _, n := range world.Nodes {
		nodes = append(nodes, savedNode{n.Name, n.Live.Count, n.Allocated.Memory, n.Available.Memory, n.Allocated.VCores, n.Available.VCores})
	}
	for i, a := range world.Apps {
		app := savedApp{fmt.Sprintf("application_1_%04d", i+1), a.User, a.Queue, a.State, a.Diagnostics, "", a.Used.Memory, a.Used.VCores, a.Containers.Len(), nil}
		request, size := savedRequest{Place: "*", Count: 1}, tree.Apps[i].AM
		if containers := a.Containers.Sorted(); len(containers) > 0 {
			app.AMHost = world.Nodes[containers[0].Node].Name + ":8042"
			work := tree.Apps[i].Containers[0]
			request.Count, request.Priority, size = work.Count+1-len(containers), 1, work.Resource
		}
		request.Size.Memory, request.Size.Cores = size.Memory, size.VCores
		app.Requests = append(app.Requests, request)
		apps = append(apps, app)
	}
	return nodes, apps
}

// saveCluster plays a scenario, and saves what an operator would have of it.
func saveCluster(t *testing.T, source string) (paths []string, apps []savedApp) {
	t.Helper()
	folder := t.TempDir()
	save := func(name string, content []byte) {
		paths = append(paths, filepath.Join(folder, name))
		writeFile(t, paths[len(paths)-1], string(content))
	}
	file := input.Parse("busy.hcl", []byte(source), dsl.Options{})
	if file.Scenario == nil {
		t.Fatal(file.Diagnostics)
	}
	config := lower.Configure(scenario.Unwrap(file.Scenario))
	reading := hadoopconf.Reading{Scheduler: config.Scheduler, Allocations: config.Allocations}
	for key, value := range config.Properties {
		reading.Properties = append(reading.Properties, hadoopconf.Property{Key: key, Value: value})
	}
	for _, document := range reading.Documents() {
		save(document.Name, document.Content)
	}
	var nodes []savedNode
	runtime.Follow(t.Context(), file.Scenario, model.New(""), runtime.Options{}, follow.Query{Visit: func(frame *follow.Frame) {
		frame.Recall = func(last *follow.Frame) { nodes, apps = repliesOf(scenario.Unwrap(file.Scenario), last.World) }
	}})
	nodesText, _ := json.Marshal(nodes)
	appsText, _ := json.Marshal(apps)
	save("nodes.json", fmt.Appendf(nil, `{"nodes":{"node":%s}}`, nodesText))
	save("apps.json", fmt.Appendf(nil, `{"apps":{"app":%s}}`, appsText))
	return paths, apps
}

// The replies leave out much, such as the size of each AM, so not every cluster
// can be rebuilt. But import must say so exactly when it has not.
func TestImportRebuildsBusyClusters(t *testing.T) {
	seeds := *busySeeds
	for _, scheduler := range []schedulers.Kind{schedulers.Capacity, schedulers.Fair} {
		exact, waiting, stillWaiting := 0, 0, 0
		for seed := range uint64(seeds) {
			paths, saved := saveCluster(t, busyCluster(seed, scheduler))
			tree, notes := mustImport(t, paths...)
			apps, err := player(t.Context(), model.New(""))(tree)
			if err != nil || len(apps) != len(saved) {
				t.Fatalf("%s, seed %d: %d of %d apps, %v", scheduler, seed, len(apps), len(saved), err)
			}
			for _, app := range apps {
				var number int
				_, _ = fmt.Sscanf(app.Name, "application_1_%d", &number)
				was := saved[number-1]
				if same := app.State == was.State && app.Used.Memory == was.Memory; !same && !strings.Contains(notes, "Differs: "+app.Name) {
					t.Errorf("%s, seed %d: %s differs, and the notes do not say so:\n%s", scheduler, seed, app.Name, notes)
				}
				if was.State == "ACCEPTED" {
					if waiting++; app.State == was.State {
						stillWaiting++
					}
				}
			}
			if strings.Contains(notes, "As in the reply") {
				exact++
			}
		}
		t.Logf("%s: %d of %d clusters are as in the reply, and %d of %d waiting apps wait", scheduler, exact, seeds, stillWaiting, waiting)
		if exact < seeds*3/4 || stillWaiting < waiting*9/10 {
			t.Errorf("%s: too few are rebuilt", scheduler)
		}
	}
}
