scenario {
  title      = "A restart gives new queues, even where it leaves the cluster's total as it was"
  hadoop     = "3.4.2"
  heartbeats = "manual"
}

cluster { scheduler = "fifo" }

app "job" { unmanaged = true }

at "0s" {
  restart {}
  ask "job" {}
  assert "pending" { condition = queue.default.metrics.pending_containers == 1 }
}
