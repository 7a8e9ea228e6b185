scenario {
  title      = "An app's diagnostics keep the label that a node had when it was passed over"
  hadoop     = "3.4.2"
  heartbeats = "manual"
}

label "x" { exclusive = false }

node "n1" {
  memory = "8GB"
  label  = "x"
}
node "n2" { memory = "8GB" }

queue "a" {
  capacity = 100
  label "x" { capacity = 100 }
}

app "job" { queue = "a" }

at "0s" {
  submit "job" {}
  heartbeat "n1" {}
  relabel "n1" { to = "" }
  prioritize "job" { to = 0 }
  assert "kept" { condition = strcontains(app.job.diagnostics, "n1:8041 ( Partition : [x],") }
}
