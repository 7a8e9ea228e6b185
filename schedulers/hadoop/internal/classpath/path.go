// Package classpath turns a folder that holds a Hadoop into a class path.
package classpath

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Path lists class folders and jars, by absolute name. The first that holds a
// class supplies it.
type Path []string

// Fingerprint changes whenever a file on the path does.
func (p Path) Fingerprint() (string, error) {
	hash := sha256.New()
	for _, root := range p {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			if filepath.Ext(path) != ".class" && filepath.Dir(path) != root && path != root {
				return nil
			}
			info, err := entry.Info()
			if err == nil {
				fmt.Fprintln(hash, path, info.Size(), info.ModTime().UnixNano())
			}
			return err
		})
		if err != nil {
			return "", unusable("cannot read Hadoop: %v", err)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), nil
}

var versionLine = lazyregexp.New(`(?m)^[ \t]*version[ \t]*=[ \t]*(\d\S*)`)

// Release returns what Hadoop's VersionInfo.getVersion would, from the file
// that it reads.
func (p Path) Release() (string, error) {
	content, err := p.read("common-version-info.properties")
	if errors.Is(err, fs.ErrNotExist) {
		return "", unusable("this Hadoop lacks hadoop-common: no jar or class folder has common-version-info.properties")
	} else if err != nil {
		return "", err
	}
	match := versionLine.FindSubmatch(content)
	if match == nil {
		return "", unusable("this Hadoop's common-version-info.properties names no version")
	}
	return string(match[1]), nil
}

// read returns the first file of that name on the path.
func (p Path) read(name string) ([]byte, error) {
	for _, entry := range p {
		content, err := readFrom(entry, name)
		if err == nil {
			return content, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, unusable("cannot read %s: %v", entry, err)
		}
	}
	return nil, fs.ErrNotExist
}

func readFrom(entry, name string) ([]byte, error) {
	if !isJar(entry) {
		return fs.ReadFile(os.DirFS(entry), name)
	}
	jar, err := zip.OpenReader(entry)
	if err != nil {
		return nil, err
	}
	defer jar.Close()
	return fs.ReadFile(jar, name)
}

func unusable(format string, args ...any) error {
	return &schedulers.Unsupported{
		Reason: fmt.Sprintf(format, args...),
		Advice: "name an unpacked Hadoop distribution, a built source tree, or a folder of Hadoop's jars and their libraries",
	}
}
