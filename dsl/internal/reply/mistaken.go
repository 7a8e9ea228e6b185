package reply

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const (
	howToSave = "Save it with curl -fL, and with --negotiate -u : if the cluster has Kerberos"
	whatFits  = "import takes Hadoop's XML files, the replies /scheduler, /scheduler-conf, /nodes and /apps, and SLS job and node files"
)

// lookalikes are what people find in a file that was meant to hold a reply.
var lookalikes = []struct {
	start *lazyregexp.Regexp
	cause string
}{
	{lazyregexp.New(`^This is standby RM`), "this is the answer of a standby ResourceManager. Ask the active one, or follow the redirect with curl -L"},
	{lazyregexp.New(`^StatusCode +:`), "this is PowerShell's summary of a reply, with the data cut short. Save the reply with Invoke-WebRequest -OutFile"},
	{lazyregexp.New(`^% +Total +% +Received`), "curl's progress meter is mixed into the reply. Save it with curl -s, and without 2>&1"},
	{lazyregexp.New(`^(This API only supports|Configuration change only supported)`), "this ResourceManager has no /scheduler-conf, since it reads its queues from a file. Import that file"},
	{lazyregexp.New(`^\x1f`), "the file is compressed with gzip. Unpack it first"},
	{lazyregexp.New(`^PK\x03\x04`), "the file is a zip archive. Unpack it first"},
	{lazyregexp.New(`^(\x00|.\x00)`), "the file has NUL bytes, as UTF-16 without a byte order mark does. Save it as UTF-8"},
	{lazyregexp.New(`(?m)^(scenario|cluster|node "[^"]*"|queue "[^"]*") *\{`), "this is a scenario already. Give it to hcl-test run"},
}

// unrecognized says what a file is that starts as neither JSON nor XML.
func unrecognized(body []byte) string {
	const enough = 2000
	body = body[:min(len(body), enough)]
	for _, lookalike := range lookalikes {
		if lookalike.start.Match(body) {
			return lookalike.cause
		}
	}
	line, _, _ := bytes.Cut(body, []byte("\n"))
	return fmt.Sprintf("this is neither JSON nor XML: it starts with %.40q. %s", bytes.TrimSpace(line), whatFits)
}

const flattened = "PowerShell's ConvertTo-Json has turned the deeper objects into text. Give it -Depth 100, or save the reply with Invoke-WebRequest -OutFile"

func isFlattened(v *value) bool {
	return (v.text == "System.Object[]" || strings.HasPrefix(v.text, "@{") && strings.Contains(v.text, "=")) && v.name != "name" && v.name != "diagnostics"
}

var pageTitle = lazyregexp.New(`(?is)<title>(.*?)</title>`)

func webPage(body []byte) string {
	page := "this is a web page"
	if title := pageTitle.FindSubmatch(body); title != nil {
		page += fmt.Sprintf(" with the title %.80q", strings.Join(strings.Fields(string(title[1])), " "))
	}
	return page + ", and not a reply of the REST API under /ws/v1/cluster. " + howToSave
}

// otherReply says what a JSON object is that import has no use for.
func otherReply(v *value) string {
	switch {
	case v.has("rules"):
		return "these are mapping rules, which belong in capacity-scheduler.xml as the value of yarn.scheduler.capacity.mapping-rule-json"
	case v.has("workloads"):
		return "this is the input of SLS's SYNTH generator, which lists no jobs. import reads the SLS format, with job.tasks"
	case v.has("jobID"):
		return "this is a Rumen trace. Turn it into SLS files with Hadoop's rumen2sls.sh"
	case v.has("clusterMetrics"), v.has("clusterInfo"):
		return fmt.Sprintf("this reply has only %s, and no queues, nodes or apps. %s", v.members[0].name, whatFits)
	case len(v.members) > 0:
		return fmt.Sprintf("an object that starts with the key %.40q is no input that is known. %s", v.members[0].name, whatFits)
	}
	return "there is nothing to import here. " + whatFits
}
