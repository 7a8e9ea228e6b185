// Bench measures hcl-test and Hadoop's MockRM side by side. docs/speed.md has the method.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"
)

const module = "github.com/hcl-test/hcl-test"

func main() {
	names := pflag.StringSlice("rows", rowNames(), "measure only these `ROWS`")
	scale := pflag.Float64("scale", 1, "multiply the files, runs and nodes by this `FACTOR`")
	pflag.Parse()
	if err := checkUsage(*names, *scale, pflag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
	if err := measure(*names, *scale); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func rowNames() (names []string) {
	for _, r := range rows {
		names = append(names, r.name)
	}
	return names
}

func checkUsage(names []string, scale float64, rest []string) error {
	for _, name := range names {
		if !slices.Contains(rowNames(), name) {
			return fmt.Errorf("there is no row %q; there are %s", name, strings.Join(rowNames(), ", "))
		}
	}
	switch {
	case len(rest) > 0 || len(names) == 0:
		return errors.New("name rows as in --rows model-suite,explore")
	case scale > 0 && scale <= 10:
		return nil
	}
	return errors.New("--scale must be above 0, and at most 10")
}

// measure goes on after a row that fails, since the others may have taken long.
func measure(names []string, scale float64) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	hardware, err := machine(ctx)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "hcl-test-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	fmt.Fprintln(os.Stderr, "Building both sides")
	b, err := newBench(ctx, dir, scale)
	if err != nil {
		return err
	}
	var failures []error
	for _, r := range rows {
		if slices.Contains(names, r.name) && ctx.Err() == nil {
			fmt.Fprintln(os.Stderr, "Measuring", r.name)
			if err := r.measure(ctx, b); err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
			}
		}
	}
	fmt.Printf("\n%s\n\n", hardware)
	if len(b.figures) > 0 {
		printTable(os.Stdout, b.figures)
		fmt.Println()
	}
	if len(b.grown) > 0 {
		printGrowth(os.Stdout, b.grown)
	}
	if scale != 1 {
		fmt.Printf("\nThis is a trial at scale %g. The goals are for scale 1.\n", scale)
	}
	return errors.Join(append(failures, ctx.Err())...)
}

func moduleRoot(ctx context.Context) (string, error) {
	listed, err := execute(ctx, "", "go", "list", "-m", "-f", "{{.Dir}}", module)
	return strings.TrimSpace(string(listed.output)), err
}

func newBench(ctx context.Context, dir string, scale float64) (b *bench, err error) {
	b = &bench{dir: dir, binary: filepath.Join(dir, "hcl-test.exe"), scale: scale} // Windows needs the suffix
	if b.root, err = moduleRoot(ctx); err != nil {
		return nil, err
	}
	if _, err = execute(ctx, b.root, "go", "build", "-o", b.binary, "./cmd/hcl-test"); err != nil {
		return nil, err
	}
	b.peer, err = newPeer(ctx, b.root, dir)
	return b, err
}
