package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// The JVM's options that suit each kind of work best. Only Linux knows of huge pages.
var (
	quickStart = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"}
	throughput = []string{"-XX:+UseParallelGC", "-XX:MaxRAMPercentage=70", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseTransparentHugePages"}
)

// peer runs work on MockRM.
type peer struct {
	dir, classPath string
	tests          int // exported so far
}

// report is what the Java side prints.
type report struct {
	Seconds  float64 `json:"seconds"`
	Received int     `json:"received"` // churn's containers
	LiveMB   float64 `json:"live_mb"`  // churn's heap after a full collection
}

// newPeer fetches MockRM, and compiles the drivers into dir.
func newPeer(ctx context.Context, root, dir string) (*peer, error) {
	// Beside the POM is a log4j.properties that turns logging off.
	data, jarList := filepath.Join(root, "cmd", "hcl-test", "testdata", "mockrm"), filepath.Join(dir, "jars")
	if _, err := execute(ctx, dir, "mvn", "--batch-mode", "--quiet", "--file", filepath.Join(data, "pom.xml"),
		"-Dhadoop="+release, "dependency:build-classpath", "-Dmdep.outputFile="+jarList); err != nil {
		return nil, err
	}
	jars, err := os.ReadFile(jarList)
	if err != nil {
		return nil, err
	}
	// With a hosts file of its own, the JVM asks no name server about the nodes.
	host, _ := os.Hostname()
	if err = os.WriteFile(filepath.Join(dir, "hosts"), []byte("127.0.0.1 localhost "+host+"\n"), 0o600); err != nil {
		return nil, err
	}
	p := &peer{dir: dir, classPath: strings.Join([]string{dir, data, string(jars)}, string(filepath.ListSeparator))}
	drivers := filepath.Join(root, "cmd", "hcl-test", "internal", "bench", "peer")
	return p, p.compile(ctx, filepath.Join(drivers, "Tests.java"), filepath.Join(drivers, "Churn.java"))
}

func jdkTool(name string) string {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return filepath.Join(home, "bin", name)
	}
	return name
}

func (p *peer) compile(ctx context.Context, sources ...string) error {
	// What is left out of the lint is about Hadoop's jars.
	options := []string{"-J-XX:TieredStopAtLevel=1", "-proc:none", "-Xlint:all,-path,-classfile", "-Werror", "-cp", p.classPath, "-d", p.dir}
	_, err := execute(ctx, p.dir, jdkTool("javac"), append(options, sources...)...)
	return err
}

func (p *peer) java(ctx context.Context, options []string, arguments ...string) (said report, done outcome, err error) {
	common := []string{"-Xlog:disable", "-Djdk.net.hosts.file=hosts", "-Djava.io.tmpdir=" + p.dir, "--add-opens=java.base/java.lang=ALL-UNNAMED", "-cp", p.classPath}
	if done, err = execute(ctx, p.dir, jdkTool("java"), slices.Concat(options, common, arguments)...); err != nil {
		return said, done, err
	}
	return said, done, json.Unmarshal(done.output, &said)
}

func load(path string) (*scenario.Scenario, error) {
	loaded, diagnostics := dsl.Load(path, dsl.Options{})
	if loaded == nil {
		return nil, diagnostics
	}
	return scenario.Unwrap(loaded), nil
}

// export writes a scenario as a JUnit test, with all of its checks.
func export(path, class string) ([]byte, error) {
	tree, err := load(path)
	if err != nil {
		return nil, err
	}
	test := mockrm.Export(tree, mockrm.Options{Class: class})
	if test.Gaps != nil {
		return nil, test.Gaps
	}
	return test.Source, nil
}

var packageLine = regexp.MustCompile(`(?m)^package (.*);`)

// compileTests returns a class for each scenario.
func (p *peer) compileTests(ctx context.Context, paths ...string) (classes []string, err error) {
	var files []string
	for _, path := range paths {
		p.tests++
		class := fmt.Sprint("Test", p.tests)
		source, err := export(path, class)
		if err != nil {
			return nil, err
		}
		if err = os.WriteFile(filepath.Join(p.dir, class+".java"), source, 0o600); err != nil {
			return nil, err
		}
		files = append(files, class+".java")
		classes = append(classes, string(packageLine.FindSubmatch(source)[1])+"."+class)
	}
	return classes, p.compile(ctx, files...)
}

// warmRate is in scenarios a second, on the second pass over them.
func (p *peer) warmRate(ctx context.Context, paths []string) (float64, error) {
	classes, err := p.compileTests(ctx, paths...)
	if err != nil {
		return 0, err
	}
	said, _, err := p.java(ctx, throughput, append([]string{"Tests", "2"}, classes...)...)
	return float64(len(paths)) / said.Seconds, err
}

// firstResult is in seconds, for a whole JVM.
func (p *peer) firstResult(ctx context.Context, path string, times int) (float64, error) {
	classes, err := p.compileTests(ctx, path)
	if err != nil {
		return 0, err
	}
	return medianSeconds(times, func() (outcome, error) {
		_, done, err := p.java(ctx, quickStart, "Tests", "1", classes[0])
		return done, err
	})
}

// churn plays c under the configuration of its scenario, which is at path.
func (p *peer) churn(ctx context.Context, c churn, path string) (report, outcome, error) {
	tree, err := load(path)
	if err != nil {
		return report{}, outcome{}, err
	}
	config := lower.Configure(tree)
	arguments := []string{"Churn", string(c.Scheduler)}
	for _, number := range []int{c.Nodes, c.Slots, c.Queues, c.AppsPerQueue, c.Wanted(), c.Lifetime, c.Seconds} {
		arguments = append(arguments, strconv.Itoa(number))
	}
	for key, value := range config.Properties {
		arguments = append(arguments, key+"="+value)
	}
	if c.Scheduler == schedulers.Fair {
		allocations := filepath.Join(p.dir, "allocations.xml")
		if err = os.WriteFile(allocations, hadoopconf.Marshal("allocations", config.Allocations), 0o600); err != nil {
			return report{}, outcome{}, err
		}
		arguments = append(arguments, "yarn.scheduler.fair.allocation.file="+allocations)
	}
	return p.java(ctx, throughput, arguments...)
}
