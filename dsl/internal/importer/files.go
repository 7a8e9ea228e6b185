package importer

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/hcl-test/hcl-test/dsl/internal/reply"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// usualNames are the files of a folder such as /etc/hadoop/conf that bear on scheduling.
var usualNames = []string{"yarn-site.xml", "resource-types.xml", "capacity-scheduler.xml", "fair-scheduler.xml"}

// expand puts the usual files in the place of a folder.
func expand(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		for _, name := range usualNames {
			if _, err := os.Stat(filepath.Join(path, name)); err == nil {
				files = append(files, filepath.Join(path, name))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s is a folder with none of %s; name the files in it", path, strings.Join(usualNames, ", "))
		}
	}
	return files, nil
}

// readFiles reads the replies, and leaves the other files to hadoopconf.
func (m *importer) readFiles() (err error) {
	if m.Paths, err = expand(m.Paths); err != nil {
		return err
	}
	var xml []string
	for _, path := range m.Paths {
		saved, err := readFile(path)
		if err != nil {
			return err
		}
		if isReply, err := m.read.Read(path, saved); err != nil {
			return err
		} else if !isReply {
			xml = append(xml, path)
		}
	}
	for _, note := range m.read.Notes {
		m.notes.add("%s", note)
	}
	files, problem := hadoopconf.NewReader(hadoopconf.Named(xml, m.AllowDirs...)).Read(xml...)
	sets := []*hadoopconf.Files{files}
	for _, settings := range m.read.Settings {
		properties := make([]hadoopconf.Property, len(settings.Properties))
		for i, p := range settings.Properties {
			properties[i] = hadoopconf.Property{Key: p.Key, Value: p.Value, Place: hadoopconf.Place{File: settings.File}}
		}
		sets = append(sets, hadoopconf.FromProperties(settings.File, properties))
	}
	if problem == nil {
		m.files, problem = hadoopconf.Join(sets...)
	}
	if problem != nil {
		return problem
	}
	return nil
}

// readFile reads no more than it takes to see that a file is too large. It may
// be a pipe from curl.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var saved bytes.Buffer
	if info, err := file.Stat(); err == nil {
		saved.Grow(int(min(max(0, info.Size()), reply.MaxBytes)) + 2*bytes.MinRead)
	}
	_, err = saved.ReadFrom(io.LimitReader(file, reply.MaxBytes+1))
	return saved.Bytes(), err
}

func (m *importer) settleRelease() {
	if m.release = m.Release; m.release != "" {
		return
	}
	for _, n := range m.read.Nodes {
		if m.release = releases.Nearest(n.Version, m.Modelled); m.release == "" {
			continue
		}
		if m.release != n.Version {
			m.notes.add("The nodes run Hadoop %.40s. The scenario is for %s, which the model covers; --hadoop names another release.", n.Version, m.release)
		}
		return
	}
	m.release = scenario.DefaultRelease
	m.notes.add("No file tells the release, so the scenario is for Hadoop %s; --hadoop names yours.", m.release)
}
