package main

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"text/template"

	"github.com/hcl-test/hcl-test/schedulers"
)

const release = "3.4.2"

//go:embed workloads
var workloadFiles embed.FS

var workloads = template.Must(template.ParseFS(workloadFiles, "workloads/*"))

func writeWorkload(path, name string, numbers any) error {
	var source bytes.Buffer
	if err := workloads.ExecuteTemplate(&source, name, numbers); err != nil {
		return err
	}
	return os.WriteFile(path, source.Bytes(), 0o600)
}

// move holds the numbers of a scenario in the manner of YARN-6378's.
type move struct {
	First, Second, Ask int  // GB
	Share              int  // percent
	Long               bool // a third app brings it to 40 steps
}

// nthMove differs for each n. The first node holds two AMs and one ask, but not two.
func nthMove(n int, long bool) move {
	const sizes, shares = 7, 61
	ask := 2 + n%sizes
	return move{First: 2 + ask + 1, Second: 16 + n/(sizes*shares), Ask: ask, Share: 20 + n%shares, Long: long}
}

// writeMoves fills a new folder, and returns the files.
func writeMoves(folder string, count int, long bool) ([]string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	paths := make([]string, count)
	for n := range paths {
		paths[n] = filepath.Join(folder, fmt.Sprintf("move-%d.hcl", n))
		if err := writeWorkload(paths[n], "move", nthMove(n, long)); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// churn is a cluster in which each heartbeat ends one container of 1 GB and starts another.
type churn struct {
	Scheduler            schedulers.Kind
	Nodes, Slots         int // a node has that many GB and vcores
	Queues, AppsPerQueue int
	Lifetime, Seconds    int

	Watched  bool // by an always check on one queue
	Received int  // by all apps on MockRM; the scenario expects no fewer
}

// fewestNodes leave room for containers beside the AMs.
const fewestNodes = 10

const churnSeconds = 90

var churnSchedulers = []schedulers.Kind{schedulers.Capacity, schedulers.Fair}

func newChurn(scheduler schedulers.Kind, nodes int) churn {
	return churn{
		Scheduler: scheduler, Nodes: max(nodes, fewestNodes), Slots: 64, Queues: 20, AppsPerQueue: 10,
		Lifetime: 30, Seconds: churnSeconds,
	}
}

// Wanted is twice what an app's share comes to, so that it always wants more.
func (c churn) Wanted() int { return 2 * c.Nodes * c.Seconds / c.apps() }

func (c churn) apps() int { return c.Queues * c.AppsPerQueue }

// fewestAllocations is one for each heartbeat after the first round, but for those that the AMs take.
func (c churn) fewestAllocations() int { return c.Nodes*(c.Seconds-1) - c.apps() }

// jobs is a cluster on which apps come, run their containers, and finish.
type jobs struct {
	Scheduler              schedulers.Kind
	Nodes, Queues, Checks  int
	Apps, Containers       int // the containers are each app's
	Gap, Lifetime, Seconds int // between two submissions, of a container, and in all
}
