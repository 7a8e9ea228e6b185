package batch

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/page"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/runtime"
)

// format is a report that run can write.
type format struct {
	flag, what string
	start      func() report.Format
}

var formats = []format{
	{"json", "a JSON report", func() report.Format { return &report.JSON{} }},
	{"junit", "a JUnit XML report", func() report.Format { return &report.JUnit{} }},
	{"html", "a self-contained HTML page", func() report.Format { return &page.Page{} }},
}

// AddOutputFlags adds a flag for each format.
func AddOutputFlags(command *cobra.Command) {
	for _, format := range formats {
		command.Flags().String(format.flag, "", "write "+format.what+" to `FILE`; - is standard output")
	}
}

// Output is a report that was asked for.
type Output struct {
	report.Format
	Path string
	flag string
}

// Outputs are the reports of one command.
type Outputs []Output

// StartOutputs refuses, before any work is done, reports that cannot be written.
func StartOutputs(command *cobra.Command) (Outputs, error) {
	var started Outputs
	for _, format := range formats {
		path := command.Flag(format.flag).Value.String()
		if path == "" {
			continue
		}
		if err := files.CheckReport(path); err != nil {
			return nil, err
		}
		if other := started.Writing(path); other != "" {
			return nil, fmt.Errorf("--%s and --%s cannot both write to %s", other, format.flag, path)
		}
		started = append(started, Output{format.start(), path, format.flag})
	}
	if len(started) > 0 {
		// The reports are due even if the reader of the text, such as head, has gone.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	}
	return started, nil
}

// Writing returns the flag of the report that goes to a path, if there is one.
func (o Outputs) Writing(path string) string {
	for _, output := range o {
		if filepath.Clean(output.Path) == filepath.Clean(path) {
			return output.flag
		}
	}
	return ""
}

// watch returns the visitor of the one report that follows a run, or nil.
func (o Outputs) watch(entry *report.Entry, loaded *dsl.Scenario, options *runtime.Options) follow.Visitor {
	for _, output := range o {
		if watcher, ok := output.Format.(report.Watcher); ok && loaded != nil {
			return watcher.Watch(entry, loaded, options)
		}
	}
	return nil
}

// Add puts a result into each report.
func (o Outputs) Add(entry *report.Entry) {
	for _, output := range o {
		output.Add(entry)
	}
}

// Write writes each report, whatever becomes of the others.
func (o Outputs) Write(end report.End, stdout io.Writer) error {
	var failures []error
	for _, output := range o {
		content, err := output.Finish(end)
		if err == nil {
			err = files.Write(output.Path, content, stdout)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("--%s: %w", output.flag, err))
		}
	}
	return errors.Join(failures...)
}
