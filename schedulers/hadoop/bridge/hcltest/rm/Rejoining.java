package hcltest.rm;

import hcltest.wire.Calls;
import hcltest.wire.ContainerKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.Token;
import org.apache.hadoop.yarn.security.ContainerTokenIdentifier;
import org.apache.hadoop.yarn.server.api.protocolrecords.NMContainerStatus;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMAppImpl;
import org.apache.hadoop.yarn.server.utils.BuilderUtils;
import org.apache.hadoop.yarn.util.Records;

/** NodeManagers that register again: with a restarted ResourceManager, or after a restart of their own. */
final class Rejoining {
  /** The state of a node that a restarted ResourceManager has yet to hear of. */
  private static final String AWAITED = "NEW";

  /** What later releases copy from a container's token into its status. */
  private static final List<String> LATER_FIELDS =
      List.of("NodeLabelExpression", "Version", "ExecutionType", "AllocationRequestId");

  private final Cluster cluster;
  private final Map<ContainerKey, Token> tokens = new HashMap<>();

  Rejoining(Cluster cluster) {
    this.cluster = cluster;
  }

  /** Keeps the token with which an AM starts a container. It is all that the node knows of it. */
  void granted(Container container) {
    if (cluster.setup.recovers()) {
      tokens.put(Translator.key(container.getId()), container.getContainerToken());
    }
  }

  /** Returns the label of each host that has one. */
  Map<NodeId, Set<String>> labels() {
    Map<NodeId, Set<String>> labels = new TreeMap<>();
    cluster.nodes.forEach((number, node) -> {
      NodeId wholeHost = NodeId.newInstance(node.getHostName(), 0);
      Set<String> own = cluster.context.getNodeLabelManager().getLabelsOnNode(wholeHost);
      if (own != null && !own.isEmpty()) {
        labels.put(wholeHost, Set.copyOf(own));
      }
    });
    return labels;
  }

  /** A node that is draining is on the exclude list, so the next ResourceManager will not have it. */
  void disconnectAll() {
    cluster.nodes.forEach((number, node) -> {
      String state = cluster.nodes.state(number);
      cluster.nodes.manager(number).absent = switch (state) {
        case "RUNNING", "UNHEALTHY" -> AWAITED;
        case "DECOMMISSIONING" -> "DECOMMISSIONED";
        default -> state;
      };
    });
  }

  /** Takes a node out of those that are awaited, and reports whether the ResourceManager does not know it. */
  boolean giveUp(int number, String state) {
    Nodes.Manager manager = cluster.nodes.manager(number);
    if (AWAITED.equals(manager.absent)) {
      manager.absent = state;
    }
    return manager.absent != null;
  }

  /** The heartbeat of a node that the ResourceManager does not know, which it answers with RESYNC. */
  Calls.NodeReply resync(Calls.NodeHeartbeat call) throws Exception {
    Nodes.Manager manager = cluster.nodes.manager(call.node());
    if (AWAITED.equals(manager.absent)) {
      try {
        reconnect(new Calls.ReconnectNode(call.node(), cluster.translator.amounts(manager.size), true, call.started(),
            call.completed()));
      } catch (Nodes.Rejected e) {
        manager.absent = "SHUTDOWN";
      }
    }
    return new Calls.NodeReply(List.of(), manager.absent != null);
  }

  void reconnect(Calls.ReconnectNode call) throws Exception {
    Nodes.Manager manager = cluster.nodes.manager(call.node());
    Map<ContainerKey, NMContainerStatus> statuses = call.keepsContainers() ? statuses(manager, call) : Map.of();
    Set<ApplicationId> apps = new TreeSet<>();
    statuses.keySet().forEach(key -> apps.add(cluster.translator.appId(key.app())));
    if (call.keepsContainers()) {
      manager.apps.stream().map(cluster.translator::appId).filter(this::runs).forEach(apps::add);
    }
    cluster.nodes.enrol(manager, manager.node.getNodeID(), cluster.translator.resource(call.resource()),
        new ArrayList<>(statuses.values()), new ArrayList<>(apps));
    manager.running.clear();
    manager.apps.clear();
    apps.forEach(app -> manager.apps.add(app.getId()));
    statuses.forEach((key, status) -> {
      if (status.getContainerState() == ContainerState.RUNNING) {
        manager.running.add(key);
      }
    });
  }

  private boolean runs(ApplicationId id) {
    RMApp app = cluster.context.getRMApps().get(id);
    return app != null && !RMAppImpl.isAppInFinalState(app);
  }

  private Map<ContainerKey, NMContainerStatus> statuses(Nodes.Manager manager, Calls.ReconnectNode report)
      throws IOException {
    Map<ContainerKey, NMContainerStatus> statuses = new TreeMap<>();
    for (Calls.Completion completion : report.completed()) {
      if (tokens.containsKey(completion.id())) { // a node is also told to stop what it never had
        statuses.putIfAbsent(completion.id(), status(completion.id(), ContainerState.COMPLETE, completion.status()));
      }
    }
    Set<ContainerKey> running = new TreeSet<>(manager.running.keys());
    running.addAll(report.started());
    for (ContainerKey key : running) {
      statuses.putIfAbsent(key, status(key, ContainerState.RUNNING, ContainerExitStatus.INVALID));
    }
    return statuses;
  }

  /** Mirrors the NodeManager's ContainerImpl.getNMContainerStatus. */
  private NMContainerStatus status(ContainerKey key, ContainerState state, int exitStatus) throws IOException {
    ContainerTokenIdentifier token = BuilderUtils.newContainerTokenIdentifier(tokens.get(key));
    NMContainerStatus status = Records.newRecord(NMContainerStatus.class);
    status.setContainerId(token.getContainerID());
    status.setContainerState(state);
    status.setAllocatedResource(token.getResource());
    status.setDiagnostics("");
    status.setContainerExitStatus(exitStatus);
    status.setPriority(token.getPriority());
    status.setCreationTime(token.getCreationTime());
    for (String field : LATER_FIELDS) {
      if (Reflect.hasMethod(token, "get" + field) && Reflect.hasMethod(status, "set" + field)) {
        Reflect.call(status, "set" + field, Reflect.<Object>call(token, "get" + field));
      }
    }
    return status;
  }
}
