scenario {
  title      = "A moved app's diagnostics quote its old queue, until the new one next tries to activate it"
  hadoop     = "3.4.2"
  heartbeats = "manual"
}

node "n1" { memory = "8GB" }

queue "old" { capacity = 50 }
queue "new" { capacity = 50 }

app "first" { queue = "new" }
app "moved" { queue = "old" }
app "late" { queue = "new" }

at "0s" {
  submit "first" {}
  submit "moved" {}
  move "moved" { to = "new" }
  assert "old queue" { condition = strcontains(app.moved.diagnostics, "Queue AM Resource Usage = <memory:0,") }
  submit "late" {}
  assert "new queue" { condition = strcontains(app.moved.diagnostics, "Queue AM Resource Usage = <memory:1024,") }
}
