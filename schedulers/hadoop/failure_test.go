//go:build unix

package hadoop

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hcl-test/hcl-test/schedulers"
)

// misbehaviour makes FIFO fail in the way that a new node is named for. As it
// starts to loop it opens a named pipe, and never closes it.
const misbehaviour = `
	switch (nodeManager.getHostName()) {
	case "throws": throw new IllegalStateException("on purpose");
	case "exits": org.apache.hadoop.util.ExitUtil.terminate(7); break;
	case "waits": new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); break;
	case "upgrades": java.util.concurrent.locks.ReadWriteLock lock = new java.util.concurrent.locks.ReentrantReadWriteLock();
		lock.readLock().lock(); lock.writeLock().lock(); break;
	case "unlocks": new java.util.concurrent.locks.ReentrantReadWriteLock().writeLock().unlock(); break;
	case "dies": System.err.println("last words"); Runtime.getRuntime().halt(9); break;
	case "signals": try { System.setErr(new java.io.PrintStream(%q)); } catch (IOException e) {}
	case "loops": while (nodeManager != null) {}
	}`

func TestMisbehavingHadoop(t *testing.T) {
	dir := assemble(t, inOneFolder)
	signal := filepath.Join(t.TempDir(), "looping")
	patch(t, dir, "fifo/FifoScheduler.java", "void addNode(RMNode nodeManager) {", fmt.Sprintf(misbehaviour, signal))
	options := Options{Dir: dir, CacheDir: t.TempDir(), Watchdog: 2 * time.Second}
	target := open(t, options)

	for host, message := range map[string]string{
		"throws": "IllegalStateException: on purpose", "exits": "exited with status 7", "waits": "hangs", "loops": "hangs",
		"upgrades": "hangs", "unlocks": "IllegalMonitorStateException",
	} {
		t.Run(host, func(t *testing.T) {
			err := addNode(t.Context(), target, host)
			crash, ok := errors.AsType[*schedulers.Crash](err)
			if !ok || !strings.Contains(crash.Message, message) || !strings.Contains(crash.Stack, "FifoScheduler.addNode") {
				t.Errorf("got %#v", err)
			}
			if ok && (host == "upgrades" || host == "unlocks") && !strings.Contains(crash.Stack, "OneThreadLock") {
				t.Errorf("the lock is not the stand-in:\n%s", crash.Stack)
			}
			must(t, addNode(t.Context(), target, "works"))
		})
	}
	t.Run("dies", func(t *testing.T) {
		err := addNode(t.Context(), target, "dies")
		if _, crash := errors.AsType[*schedulers.Crash](err); err == nil || crash || !strings.Contains(err.Error(), "last words") {
			t.Errorf("got %#v", err)
		}
		must(t, addNode(t.Context(), target, "works"))
	})

	must(t, exec.CommandContext(t.Context(), "mkfifo", signal).Run())
	t.Run("ends with its context", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		result := make(chan error)
		go func() { result <- addNode(ctx, target, "signals") }()
		endsAfter(t, signal, cancel)
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("ends with a killed parent", func(t *testing.T) {
		parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestParentOfALoopingJVM$")
		parent.Env = append(os.Environ(), "LOOPING_HADOOP="+dir, "HCL_TEST_CACHE="+options.CacheDir)
		must(t, parent.Start())
		endsAfter(t, signal, func() { must(t, parent.Process.Kill()) })
		_ = parent.Wait() // it was killed
	})
}

func addNode(ctx context.Context, target schedulers.Target, host string) error {
	manager, err := target.Start(ctx, setupOf(oldest, schedulers.FIFO))
	if err != nil {
		return err
	}
	defer manager.Close()
	_, err = manager.Do(0, []schedulers.Call{register(0, host)})
	return err
}

// endsAfter waits for a JVM to loop, acts, and then waits for the JVM to end,
// which closes its side of the pipe.
func endsAfter(t *testing.T, signal string, act func()) {
	t.Helper()
	pipe, err := os.Open(signal)
	must(t, err)
	defer pipe.Close()
	_ = pipe.SetReadDeadline(time.Now().Add(time.Minute)) // where pipes have none, go test has its own
	act()
	_, err = io.ReadAll(pipe)
	must(t, err)
}

func TestParentOfALoopingJVM(t *testing.T) {
	dir := os.Getenv("LOOPING_HADOOP")
	if dir == "" {
		t.Skip("runs only as a process of TestMisbehavingHadoop")
	}
	t.Fatal(addNode(t.Context(), open(t, Options{Dir: dir, Watchdog: 5 * time.Minute}), "signals"))
}

func TestDebugWaitsForADebugger(t *testing.T) {
	installed(t, oldest)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().(*net.TCPAddr)
	must(t, free.Close())
	progress, progressWriter := io.Pipe()
	target := open(t, Options{Debug: true, DebugPort: address.Port, Progress: progressWriter, Watchdog: time.Millisecond})
	result := make(chan error, 1)
	go func() { result <- addNode(t.Context(), target, "n0") }()
	if line, _ := bufio.NewReader(progress).ReadString('\n'); !strings.Contains(line, address.String()) {
		t.Fatalf("the user is told %q", line)
	}

	var debugger net.Conn
	for debugger == nil {
		select {
		case err := <-result:
			t.Fatalf("the run ended with no debugger: %v", err)
		case <-time.After(50 * time.Millisecond):
			debugger, _ = net.Dial("tcp", address.String()) // refused until the JVM listens
		}
	}
	// The JVM goes on once its debugger has shaken hands, seen it start, and left.
	const handshake, eventHeader = "JDWP-Handshake", 11
	_, err = io.WriteString(debugger, handshake)
	must(t, err)
	_, err = io.ReadFull(debugger, make([]byte, len(handshake)+eventHeader))
	must(t, errors.Join(err, debugger.Close()))
	must(t, <-result)
}
