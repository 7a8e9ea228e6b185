package jdk

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
)

// Compile compiles all the Java files of sources into the folder out.
func (j JDK) Compile(ctx context.Context, sources fs.FS, classPath []string, out string, flags ...string) error {
	work, err := os.MkdirTemp(out, ".sources-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := os.CopyFS(work, sources); err != nil {
		return err
	}

	// The empty source path keeps javac from compiling sources that it finds in jars.
	// Inline concatenation spares a starting JVM from generating a class for each form.
	args := append([]string{
		"-g", "-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", "-Xmaxerrs", "1", "-d", out, "-sourcepath", "",
		"-classpath", strings.Join(classPath, string(filepath.ListSeparator)),
	}, flags...)
	err = fs.WalkDir(sources, ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".java") {
			args = append(args, path)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(work, "arguments"), ArgumentFile(args...), 0o644); err != nil {
		return err
	}

	var output child.Tail
	cmd := child.Command(ctx, j.Javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "@arguments")
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = work, Environment(), &output, &output
	if err := child.Run(cmd); err != nil {
		return j.compileFailure(err, output.String())
	}
	return nil
}

// ArgumentFile quotes arguments for java and javac. A class path is too long
// for the command line of some systems.
func ArgumentFile(args ...string) []byte {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)
	var file []byte
	for _, arg := range args {
		file = fmt.Appendf(file, "\"%s\"\n", escape.Replace(arg))
	}
	return file
}

func (j JDK) compileFailure(err error, output string) error {
	if strings.Contains(output, "class file has wrong version") {
		return unsuitable("this Hadoop was built for a newer Java than %s", j.Version)
	}
	firstError, _, _ := strings.Cut(output, "\n1 error")
	return &schedulers.Unsupported{
		Reason: fmt.Sprintf("the bridge does not compile against this Hadoop (%v): %s", err, strings.Join(strings.Fields(firstError), " ")),
		Advice: "it needs the ResourceManager, hadoop-common and hadoop-yarn-client of 2.7 or later, with their libraries",
	}
}
