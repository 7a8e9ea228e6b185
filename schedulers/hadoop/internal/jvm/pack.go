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
	dir, err := p.privateFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var output child.Tail
	cmd := p.command(ctx, dir, "hcltest.boot.Packer", jar)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := child.Run(cmd); err != nil {
		return &schedulers.Unsupported{
			Reason: fmt.Sprintf("this Hadoop's classes cannot be patched (%v): %s", err, output.String()),
			Advice: "check that its jars and class files are whole, and that the cache has room",
		}
	}
	return nil
}
