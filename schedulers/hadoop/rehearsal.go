package hadoop

import (
	"context"
	"fmt"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/jvm"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/wire"
)

// rehearse has a new JVM load the classes that most runs need, by making the
// common calls on each scheduler, and write them to an archive.
func rehearse(ctx context.Context, program jvm.Program, archive string) error {
	pool := jvm.NewPool(jvm.Settings{Watchdog: defaultWatchdog, ArchiveAtExit: archive}, nil)
	defer pool.Close()
	process, err := pool.Take(ctx, program)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, process.Kill)()
	client := wire.NewClient(process)
	for _, kind := range []schedulers.Kind{schedulers.Capacity, schedulers.Fair, schedulers.FIFO} {
		if err := rehearseOn(client, rehearsalConfig(kind)); err != nil {
			return fmt.Errorf("rehearsing on %s: %w", kind, err)
		}
	}
	return process.Finish()
}

func rehearseOn(client *wire.Client, config schedulers.Config) error {
	if err := client.Start(schedulers.Setup{Config: config}, ""); err != nil {
		return err
	}
	for _, call := range rehearsalCalls(config) {
		// A refusal, as of a move on FIFO, is as good as any other outcome.
		if _, err := client.Do(0, []schedulers.Call{call}); err != nil {
			return err
		}
		if err := client.Observe(&schedulers.Changes{}); err != nil {
			return err
		}
	}
	return client.Stop()
}

func rehearsalConfig(kind schedulers.Kind) schedulers.Config {
	const root = "yarn.scheduler.capacity.root."
	return schedulers.Config{
		Scheduler: kind,
		Properties: map[string]string{
			root + "queues": "a,b", root + "a.capacity": "50", root + "b.capacity": "50", root + "a.user-limit-factor": "2",
			"yarn.scheduler.capacity.maximum-am-resource-percent": "1",
		},
		Allocations: []schedulers.Element{{Tag: "queue", Name: "a"}, {Tag: "queue", Name: "b"}},
	}
}

// rehearsalCalls take two applications through their lives on one node, which
// is too small for both their tasks.
func rehearsalCalls(config schedulers.Config) []schedulers.Call {
	small, large := schedulers.Resource{Memory: 1024, VCores: 1}, schedulers.Resource{Memory: 4096, VCores: 1}
	am, task := schedulers.ContainerID{App: 1, Attempt: 1, Sequence: 1}, schedulers.ContainerID{App: 1, Attempt: 1, Sequence: 2}
	update, heartbeat := &schedulers.Update{}, &schedulers.NodeHeartbeat{}
	return []schedulers.Call{
		&schedulers.RegisterNode{Host: "node", Resource: schedulers.Resource{Memory: 8192, VCores: 8}},
		&schedulers.Submit{App: 1, Name: "one", User: "user", Queue: "a", MaxAttempts: 1, AM: small}, update, heartbeat,
		&schedulers.Submit{App: 2, Name: "two", User: "user", Queue: "a", MaxAttempts: 1, AM: small}, update, heartbeat,
		&schedulers.RegisterAM{App: 1},
		&schedulers.RegisterAM{App: 2, UsesClient: true},
		&schedulers.Allocate{App: 1, Asks: []schedulers.ResourceRequest{{Location: schedulers.Anywhere, Count: 1, Resource: large, RelaxLocality: true}}},
		update, heartbeat, &schedulers.Allocate{App: 1},
		&schedulers.Allocate{App: 2, Add: []schedulers.ContainerRequest{{Count: 1, Resource: large, RelaxLocality: true}}},
		update, &schedulers.NodeHeartbeat{Started: []schedulers.ContainerID{am, task}},
		&schedulers.Move{App: 2, Queue: "b"},
		&schedulers.NodeHeartbeat{Completed: []schedulers.Completion{{ID: task}}},
		&schedulers.Allocate{App: 1}, &schedulers.Allocate{App: 2},
		&schedulers.Expire{}, &schedulers.Refresh{Config: config},
		&schedulers.FinishAM{App: 1}, &schedulers.Kill{App: 2}, heartbeat, &schedulers.LoseNode{},
	}
}
