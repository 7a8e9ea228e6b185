scenario {
  title           = "An app that may run at last is counted again, though the AM limit keeps it waiting"
  hadoop          = "3.3.6"
  skip_invariants = ["queue_metrics"]
}

cluster {
  properties = { "yarn.scheduler.capacity.maximum-am-resource-percent" = "0.01" }
}

node "n1" { memory = "16GB" }

queue "a" { capacity = 50 }
queue "b" { capacity = 50 }

user "ann" { max_running_apps = 1 }

app "first" {
  queue = "a"
  user  = "ann"
}
app "other" { queue = "b" }
app "held" {
  queue     = "b"
  user      = "ann"
  unmanaged = true
}

at "3s" {
  kill "first" {}
  assert "twice" { condition = queue.b.metrics.apps_pending == 2 }
}
