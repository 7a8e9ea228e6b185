scenario {
  title           = "An app that may run again is charged twice for what it kept, when an app in another queue ends"
  hadoop          = "3.4.2"
  skip_invariants = ["queue_ledger"]
}

cluster { scheduler = "fair" }

node "n1" { memory = "8GB" }

queue "a" {}
queue "b" {}

user "*" { max_running_apps = 1 }

app "keeps" {
  queue           = "a"
  max_attempts    = 2
  keep_containers = true
}
app "other" { queue = "b" }

at "1s" {
  ask "keeps" {}
}

at "2s" {
  exit "keeps" { am = true }
}

at "4s" {
  exit "other" { am = true }
}

at "5s" {
  assert "twice" { condition = queue.a.used.memory == 2048 && app.keeps.used.memory == 1024 }
}
