package releases

import "testing"

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"3.5.0": "3.5.0", "3.5.0-SNAPSHOT": "3.5.0", "3.1.1.7.2.18.0-641": "3.1.1", "2.6.0-cdh5.16.2": "2.6.0", "3.4": "3.4",
		">= 3.0.0-beta1, < 3.1.4": ">= 3.0.0, < 3.1.4",
	} {
		if got := Plain(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestParseAnswersForEachReleaseInTurn(t *testing.T) {
	for _, release := range []string{"3.4.2", "3.4.2", "2.7.2", "3.4.2"} {
		if got := Parse(release + "-SNAPSHOT"); got.String() != release {
			t.Errorf("%s gives %s", release, got)
		}
	}
	if got := Parse("Unknown"); got != nil {
		t.Errorf("text without a number gives %s", got)
	}
}
