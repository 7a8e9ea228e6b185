// Package jvm starts the JVMs that hold Hadoop, and keeps them warm between runs.
package jvm

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
)

// How long a JVM gets to end by itself.
const (
	lastWords = 2 * time.Second // once its pipe has broken
	finishing = 5 * time.Minute // when it may have an archive to write
)

// Process is a running JVM. Reads and writes go to the bridge.
//
// The bridge ends when its input does, so the JVM cannot outlive this program.
type Process struct {
	key               string
	dir               string
	requests, replies *os.File
	stderr            child.Tail
	cancel            context.CancelFunc
	exited            chan struct{}
	exitErr           error
}

func start(program Program, settings Settings) (*Process, error) {
	dir, err := program.privateFolder()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	p := &Process{key: program.key(), dir: dir, cancel: cancel, exited: make(chan struct{})}
	cmd := program.command(ctx, dir, settings.arguments()...)
	cmd.Stderr = &p.stderr
	if settings.DebugPort != 0 {
		child.DieWithParent(cmd) // a suspended JVM does not see its input end
	}
	started := make(chan error)
	go p.supervise(cmd, started)
	if err := <-started; err != nil {
		p.close()
		return nil, fmt.Errorf("cannot start the JVM: %w", err)
	}
	return p, nil
}

func (p *Process) supervise(cmd *exec.Cmd, started chan<- error) {
	runtime.LockOSThread() // as DieWithParent needs
	defer runtime.UnlockOSThread()
	defer close(p.exited)
	err := p.startOnPipes(cmd)
	started <- err
	if err == nil {
		p.exitErr = cmd.Wait()
	}
}

// startOnPipes makes its own pipes, since Wait would close those of exec
// before the last reply of a dying JVM was read.
func (p *Process) startOnPipes(cmd *exec.Cmd) error {
	stdin, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	p.requests = requests
	replies, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdout.Close()
	p.replies = replies
	cmd.Stdin, cmd.Stdout = stdin, stdout
	return cmd.Start()
}

// Dir returns the JVM's private folder, which goes when the JVM does.
func (p *Process) Dir() string { return p.dir }

func (p *Process) Read(b []byte) (int, error)  { return p.replies.Read(b) }
func (p *Process) Write(b []byte) (int, error) { return p.requests.Write(b) }

// Kill ends the JVM and waits until it has gone.
func (p *Process) Kill() {
	p.cancel()
	<-p.exited
}

// Finish ends the JVM's input and waits until it has ended by itself.
func (p *Process) Finish() error {
	_ = p.requests.Close() // if it stays open, the JVM is killed below
	select {
	case <-p.exited:
	case <-time.After(finishing):
		p.Kill()
	}
	return p.exitErr
}

// Obituary says how a JVM died that no longer answers.
func (p *Process) Obituary() error {
	select {
	case <-p.exited:
	case <-time.After(lastWords):
		p.Kill()
	}
	status := "exit status 0"
	if p.exitErr != nil {
		status = p.exitErr.Error()
	}
	return fmt.Errorf("%s", strings.TrimSpace(fmt.Sprintf("the JVM died (%s)\n%s", status, p.stderr.String())))
}

func (p *Process) alive() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// close frees all that the process holds. None of it can be mended if that fails.
func (p *Process) close() {
	p.Kill()
	_ = p.requests.Close()
	_ = p.replies.Close()
	_ = os.RemoveAll(p.dir)
}
