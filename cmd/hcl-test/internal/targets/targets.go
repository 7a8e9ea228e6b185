// Package targets opens the targets that a command line names.
package targets

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	goruntime "runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop"
)

// Flags are the flags of every command that plays scenarios.
type Flags struct {
	On        []string
	jobs      int
	log       string
	Debug     bool
	debugPort int
	watchdog  time.Duration
}

// AddTo adds --on, and the flags of real Hadoop.
func (f *Flags) AddTo(command *cobra.Command, onUsage string) {
	flags := command.Flags()
	flags.StringArrayVar(&f.On, "on", nil, onUsage)
	flags.StringVar(&f.log, "log", "", "keep Hadoop's own log in `FILE`")
	flags.BoolVar(&f.Debug, "debug", false, "wait for a Java debugger, with the watchdog off")
	flags.IntVar(&f.debugPort, "debug-port", 5005, "the loopback `PORT` on which --debug listens")
	flags.DurationVar(&f.watchdog, "watchdog", 0, "give up on a call to Hadoop after this `DURATION` (default: see docs/hadoop.md)")
}

// AddJobsTo adds --jobs.
func (f *Flags) AddJobsTo(command *cobra.Command) {
	command.Flags().IntVarP(&f.jobs, "jobs", "j", 0, "run `N` scenarios at once (default: one for each core)")
}

// Opened are the targets, in the order of their flags.
type Opened struct {
	List  []schedulers.Target
	Specs []string // as written
	Jobs  int      // how many runs at once
	log   *os.File
}

// Open makes the targets that --on names, or else the model.
func (f *Flags) Open(progress io.Writer) (*Opened, error) {
	if f.jobs < 0 || f.watchdog < 0 {
		return nil, errors.New("--jobs and --watchdog cannot be negative")
	}
	opened := &Opened{Specs: f.On, Jobs: f.jobs}
	if len(f.On) == 0 {
		opened.Specs = []string{"model"}
	}
	if f.Debug {
		opened.Jobs = 1 // there is one port
	} else if f.jobs == 0 {
		opened.Jobs = goruntime.GOMAXPROCS(0)
	}

	parsed, usesHadoop := make([]Spec, len(opened.Specs)), false
	for i, text := range opened.Specs {
		var err error
		if parsed[i], err = Parse(text); err != nil {
			return nil, err
		}
		usesHadoop = usesHadoop || parsed[i].Hadoop
	}
	if !usesHadoop && (f.Debug || f.log != "") {
		return nil, errors.New("--debug and --log are for real Hadoop; add --on hadoop")
	}

	options := hadoop.Options{Progress: progress, Debug: f.Debug, DebugPort: f.debugPort, Watchdog: f.watchdog}
	if f.log != "" {
		err := files.CheckReport(f.log)
		if err != nil {
			return nil, err
		}
		if opened.log, err = os.Create(f.log); err != nil {
			return nil, fmt.Errorf("--log: %w", err)
		}
		options.Log = opened.log
	}
	for _, spec := range parsed {
		opened.List = append(opened.List, spec.target(options))
	}
	return opened, nil
}

// OpenOne is Open for a command that works on a single target.
func (f *Flags) OpenOne(progress io.Writer) (*Opened, error) {
	if len(f.On) > 1 {
		return nil, errors.New("this command takes one --on")
	}
	return f.Open(progress)
}

// Close ends every JVM.
func (t *Opened) Close() error {
	var failures []error
	for _, target := range t.List {
		failures = append(failures, target.Close())
	}
	if t.log != nil {
		failures = append(failures, t.log.Close())
	}
	return errors.Join(failures...)
}

// OwnBuilds lists the folders that hadoop:/some/dir targets name.
func (t *Opened) OwnBuilds() (folders []string) {
	for _, text := range t.Specs {
		if spec, _ := Parse(text); spec.Dir != "" { // Open has refused a bad one
			folders = append(folders, spec.Dir)
		}
	}
	return folders
}

// Identify names the target for a scenario of that release, and the plain release that it runs.
func Identify(ctx context.Context, target schedulers.Target, written string) (name, release string, err error) {
	identity, err := target.Identify(ctx, written)
	if err != nil {
		return "", "", Unavailable(err)
	}
	return identity.Name, releases.Plain(identity.Release), nil
}

type unavailable struct{ error }

// Unavailable marks an error as a target's. Any other is the user's.
func Unavailable(err error) error { return unavailable{err} }

// IsUnavailable reports whether an error has that mark.
func IsUnavailable(err error) bool {
	_, marked := errors.AsType[unavailable](err)
	return marked
}
