// Package schedulers holds the vocabulary of YARN and the interface of a
// target: Hadoop's side of a scenario, real or modelled.
//
// The runtime decides what nodes and AMs do and when. Every target gets the
// very same calls, so a difference between two targets can only be Hadoop's.
package schedulers

import (
	"context"
	"time"
)

// The fixed surroundings of every run. Hadoop's hash orders depend on them.
const (
	ClusterTimestamp = 1_000_000_000_000
	NodePort         = 8041
	DefaultRack      = "/default-rack"

	// EpochMillis is Hadoop's wall clock at time 0: past the start-up wait.
	EpochMillis = ClusterTimestamp + 60_000
)

// A Target starts ResourceManagers. It is safe for concurrent use.
type Target interface {
	// Identify says which Hadoop runs a scenario that was written for the
	// given release. The Name is set even when there is an error.
	Identify(ctx context.Context, written string) (Identity, error)

	// Start returns a ResourceManager that has no nodes yet. It works until
	// it is closed or ctx ends. A configuration that Hadoop rejects gives a
	// *Refusal.
	Start(ctx context.Context, setup Setup) (ResourceManager, error)

	// Close ends whatever the target keeps between runs.
	Close() error
}

// Identity names one Hadoop.
type Identity struct {
	Name    string // as reports show it: "model:2.7.2", "hadoop:/some/dir"
	Release string // what known bugs are matched against
}

// Setup is what a ResourceManager starts from.
type Setup struct {
	Written string // the release that the scenario was written for
	Title   string // heads the run in Hadoop's log; changes nothing else
	Repeat  bool   // the run only repeats the last, and is kept out of that log
	Config  Config
	Labels  []Label

	// ResourceTypes names the custom amounts of every Resource, in order.
	ResourceTypes []string

	// Recovers switches recovery on, for Restart and ReconnectNode.
	Recovers bool

	// Heartbeats is about how many the nodes and AMs will send, or 0 if that is
	// not known. A target may get ready for a long run; no result depends on it.
	Heartbeats int64
}

// A ResourceManager is one running cluster, used by one goroutine. It handles
// its events (dispatcher, scheduler and state store) from one first-in,
// first-out queue, which it drains after each call.
//
// After an error it can only be closed. The error is a *Crash, an
// *Unsupported, or else a fault of the target itself.
type ResourceManager interface {
	// Do sets the clock and makes the calls in order, filling in their
	// replies. It stops after a call that is refused or that launches an AM,
	// so that the caller can react first. It keeps no slice of a call.
	Do(now time.Duration, calls []Call) (Outcome, error)

	// Observe overwrites changes with all that differs from the last
	// observation. Observing changes nothing in the cluster.
	Observe(changes *Changes) error

	Close() error
}

// Outcome says how far a batch of calls got.
type Outcome struct {
	Done    int      // calls made, a refused one included
	Refusal *Refusal // of the last call made

	// Launched has the AMs that the last call launched; each awaits RegisterAM.
	// An unmanaged one is on NoNode, and has the sequence number 0.
	Launched []Container
}
