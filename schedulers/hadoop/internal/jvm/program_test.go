package jvm

import (
	"os"
	"strconv"
	"testing"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/jdk"
)

var heapFlag = lazyregexp.New(`(MaxHeapSize|MaxNewSize) += (\d+)`)

func TestASmallMachineLeavesRoomForWhatLasts(t *testing.T) {
	if os.Getenv("HCL_TEST_JAVA") != "1" {
		t.Skip("needs a JDK; set HCL_TEST_JAVA=1 to run it")
	}
	java, err := jdk.Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, long := range []bool{false, true} {
		program := Program{Java: java.Java, Bridge: "none", Long: long}
		dir, err := program.privateFolder()
		if err != nil {
			t.Fatal(err)
		}
		defer os.RemoveAll(dir)
		flags, err := program.command(t.Context(), dir, "-XX:MaxRAM=1g", "-XX:+PrintFlagsFinal", "-version").CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, flags)
		}
		sizes := map[string]int{}
		for _, flag := range heapFlag.FindAllStringSubmatch(string(flags), -1) {
			sizes[flag[1]], _ = strconv.Atoi(flag[2])
		}
		if old := sizes["MaxHeapSize"] - sizes["MaxNewSize"]; old < 128<<20 {
			t.Errorf("long: %t: the old generation has %d bytes", long, old)
		}
	}
}
