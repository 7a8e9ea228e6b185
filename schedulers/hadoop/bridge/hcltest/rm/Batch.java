package hcltest.rm;

import hcltest.standin.VirtualClock;
import hcltest.wire.Amounts;
import hcltest.wire.Calls;
import hcltest.wire.ContainerKey;
import hcltest.wire.In;
import hcltest.wire.Out;
import hcltest.wire.Refusal;
import hcltest.wire.Setup;
import org.apache.hadoop.yarn.api.records.NodeId;

/** Makes a batch of calls, up to the first that is refused or that launches an AM. */
final class Batch {
  /** Each call made has a tag and its reply. END and the launched AMs close the list. */
  private enum Result { DONE, REFUSED, END }

  private static final Calls.Kind[] KINDS = Calls.Kind.values();
  private static final Out.Value NO_REPLY = out -> {};

  private final Cluster cluster;
  private final Watchdog watchdog;

  Batch(Cluster cluster, Watchdog watchdog) {
    this.cluster = cluster;
    this.watchdog = watchdog;
  }

  void run(In in, Out out) {
    long millis = in.int64();
    VirtualClock.set(millis);
    boolean refused = false;
    for (int left = in.int32(); left > 0 && !refused && !cluster.masters.hasLaunched(); left--) {
      watchdog.begin();
      try {
        Out.Value reply = call(in, millis);
        out.tag(Result.DONE).value(reply);
      } catch (Exception e) {
        HadoopLog.failure("The call was refused", e);
        out.tag(Result.REFUSED).value(e instanceof Nodes.Rejected ? new Refusal("", e.getMessage()) : Refusal.of(e));
        refused = true;
      }
      cluster.events.drain();
      cluster.masters.startUnmanaged();
      cluster.activities.collect();
    }
    out.tag(Result.END).list(cluster.masters.takeLaunched());
  }

  private Out.Value call(In in, long millis) throws Exception {
    Calls.Kind kind = in.tag(KINDS);
    cluster.observer.noteCall(kind);
    switch (kind) {
      case NODE_HEARTBEAT -> {
        Calls.NodeHeartbeat heartbeat = Calls.NodeHeartbeat.read(in);
        cluster.activities.begin(heartbeat.node(), cluster.nodes.id(heartbeat.node()), millis);
        return cluster.nodes.heartbeat(heartbeat);
      }
      case ALLOCATE -> {
        return cluster.masters.allocate(Calls.Allocate.read(in));
      }
      case REGISTER_NODE -> cluster.nodes.register(Calls.RegisterNode.read(in));
      case RESIZE_NODE -> cluster.nodes.resize(in.int32(), Amounts.read(in));
      case LOSE_NODE -> cluster.nodes.lose(in.int32());
      case DECOMMISSION_NODE -> cluster.nodes.decommission(in.int32(), in.flag());
      case SUBMIT -> {
        Calls.Submit submit = Calls.Submit.read(in);
        cluster.activities.follow(cluster.translator.appId(submit.app()));
        cluster.apps.submit(submit);
      }
      case REGISTER_AM -> {
        return cluster.masters.register(in.int32(), in.flag());
      }
      case PRIORITIZE -> Terms.prioritize(cluster.apps.app(in.int32()), in.int32());
      case RENEW -> Terms.renew(cluster.apps.app(in.int32()), in.int64());
      case REPORT_USAGE -> {
        return UsageReports.read(cluster, cluster.apps.app(in.int32()));
      }
      case FINISH_AM -> cluster.masters.finish(in.int32());
      case KILL -> cluster.apps.kill(in.int32(), in.text());
      case MANAGE_QUEUES -> QueueUpkeep.pass(cluster);
      case MOVE -> cluster.apps.move(in.int32(), in.text(), in.text());
      case REFRESH -> {
        watchdog.beginLong();
        cluster.refresh(Setup.Config.read(in));
      }
      case RESTART -> {
        watchdog.beginLong();
        cluster.restarts.restart(Setup.Config.read(in));
      }
      case RECONNECT_NODE -> cluster.rejoining.reconnect(Calls.ReconnectNode.read(in));
      case COMPLETE_TWICE -> cluster.completeTwice(ContainerKey.read(in));
      case EXPIRE -> cluster.timers.expire();
      case UPDATE -> cluster.timers.update();
      case PREEMPT -> new Preempter(cluster).pass();
      case SCHEDULE -> {
        boolean hold = in.flag();
        boolean again = cluster.events.critical(() -> cluster.view.schedule(hold));
        return out -> out.flag(again);
      }
      case PROPOSE -> {
        NodeId node = cluster.nodes.id(in.int32());
        boolean hold = !in.flag();
        cluster.events.post(() -> cluster.view.propose(node, hold));
      }
      case SORT_NODES -> NodeSorters.sort(cluster.context);
      case RELABEL_NODE -> cluster.nodes.relabel(in.int32(), in.text());
      case COMMIT -> cluster.events.post(cluster.view::commit);
    }
    return NO_REPLY;
  }
}
