package jvm

import (
	"context"
	"fmt"
	"os"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
)

// Pack turns a bridge that is a folder of classes into the jar that a JVM can
// run, which also holds Hadoop's classes with their stand-ins.
func (p Program) Pack(ctx context.Context, jar string) error {
	if err := p.runToEnd(ctx, "hcltest.boot.Packer", jar); err != nil {
		return &schedulers.Unsupported{
			Reason: "this Hadoop's classes cannot be prepared: " + err.Error(),
			Advice: "check that its jars and class files are whole, and that the cache has room",
		}
	}
	return nil
}

// WriteArchive writes the classes of a Settings.ClassList to a file, in the form
// that a JVM maps into memory instead of loading them (class-data sharing).
func (p Program) WriteArchive(ctx context.Context, classList, archive string) error {
	p.Archive = archive
	return p.runToEnd(ctx, "-Xshare:dump", "-XX:SharedClassListFile="+classList)
}

func (p Program) runToEnd(ctx context.Context, args ...string) error {
	dir, err := p.privateFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var output child.Tail
	cmd := p.command(ctx, dir, args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := child.Run(cmd); err != nil {
		return fmt.Errorf("%s (%w)", output.String(), err)
	}
	return nil
}
