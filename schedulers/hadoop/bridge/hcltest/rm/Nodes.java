package hcltest.rm;

import hcltest.standin.VirtualClock;
import hcltest.wire.Amounts;
import hcltest.wire.Calls;
import hcltest.wire.Fault;
import hcltest.wire.States;
import hcltest.wire.Unsupported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceOption;
import org.apache.hadoop.yarn.server.api.protocolrecords.NMContainerStatus;
import org.apache.hadoop.yarn.server.api.protocolrecords.NodeHeartbeatRequest;
import org.apache.hadoop.yarn.server.api.protocolrecords.NodeHeartbeatResponse;
import org.apache.hadoop.yarn.server.api.protocolrecords.RegisterNodeManagerRequest;
import org.apache.hadoop.yarn.server.api.protocolrecords.RegisterNodeManagerResponse;
import org.apache.hadoop.yarn.server.api.protocolrecords.ReplaceLabelsOnNodeRequest;
import org.apache.hadoop.yarn.server.api.protocolrecords.UpdateNodeResourceRequest;
import org.apache.hadoop.yarn.server.api.records.MasterKey;
import org.apache.hadoop.yarn.server.api.records.NodeAction;
import org.apache.hadoop.yarn.server.api.records.NodeHealthStatus;
import org.apache.hadoop.yarn.server.api.records.NodeStatus;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNode;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNodeEvent;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNodeEventType;
import org.apache.hadoop.yarn.util.Records;
import org.apache.hadoop.yarn.util.YarnVersionInfo;

/** The NodeManagers' side of the protocol, and what an administrator does to nodes. */
final class Nodes {
  /** The ResourceManager told a node that registers to shut down. */
  static final class Rejected extends Exception {
    private static final long serialVersionUID = 1;

    Rejected(String diagnostics) {
      super(diagnostics);
    }
  }

  /** What a NodeManager remembers. */
  static final class Manager {
    final RunningContainers running;
    final Set<Integer> apps = new TreeSet<>(); // those that have started a container here
    RMNode node;
    Resource size;
    String absent; // the node's state while a restarted ResourceManager does not know it, or else null
    private int responseId;
    private MasterKey containerKey;
    private MasterKey nodeKey;

    Manager(Translator translator) {
      running = new RunningContainers(translator);
    }
  }

  private static final int HTTP_PORT = 8042;
  private static final String GRACEFUL_TIMEOUT = "yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs";

  final Racks racks;

  private final Cluster cluster;
  private final List<Manager> managers = new ArrayList<>(); // by number; null for a node that never registered
  private final Map<String, Integer> numbers = new HashMap<>();

  Nodes(Cluster cluster) {
    this.cluster = cluster;
    racks = new Racks(cluster.setup.defaultRack());
  }

  int number(NodeId id) {
    return numbers.get(id.getHost());
  }

  /** Visits every node that ever registered, in order. */
  void forEach(BiConsumer<Integer, RMNode> visit) {
    for (int number = 0; number < managers.size(); number++) {
      if (managers.get(number) != null) {
        visit.accept(number, managers.get(number).node);
      }
    }
  }

  States.Allocation allocation(Container container, boolean am) {
    return new States.Allocation(Translator.key(container.getId()), cluster.translator.amounts(container.getResource()),
        number(container.getNodeId()), container.getPriority().getPriority(), am, RequestIds.of(container));
  }

  void register(Calls.RegisterNode call) throws Exception {
    NodeId id = NodeId.newInstance(call.host(), cluster.setup.nodePort());
    if (!call.rack().isEmpty()) {
      racks.place(call.host(), call.rack());
    }
    if (!call.label().isEmpty()) {
      NodeId wholeHost = NodeId.newInstance(call.host(), 0);
      cluster.context.getNodeLabelManager().replaceLabelsOnNode(Map.of(wholeHost, Set.of(call.label())));
      cluster.events.drain();
    }
    if (call.absent()) {
      return;
    }
    Manager manager = new Manager(cluster.translator);
    enrol(manager, id, cluster.translator.resource(call.resource()), List.of(), List.of());
    while (managers.size() <= call.node()) {
      managers.add(null);
    }
    managers.set(call.node(), manager);
    numbers.put(call.host(), call.node());
  }

  /** Registers a NodeManager, for the first time or again. */
  void enrol(Manager manager, NodeId id, Resource size, List<NMContainerStatus> containers, List<ApplicationId> apps)
      throws Exception {
    RegisterNodeManagerRequest request = Records.newRecord(RegisterNodeManagerRequest.class);
    request.setNodeId(id);
    request.setHttpPort(HTTP_PORT);
    request.setResource(size);
    request.setContainerStatuses(containers);
    request.setRunningApplications(apps);
    request.setNMVersion(YarnVersionInfo.getVersion());
    if (Reflect.hasMethod(request, "setNodeStatus")) {
      Reflect.call(request, "setNodeStatus", status(id, 0, new ArrayList<>(), true));
    }
    RegisterNodeManagerResponse response = cluster.rm.getResourceTrackerService().registerNodeManager(Rpc.copy(request));
    if (response.getNodeAction() != NodeAction.NORMAL) {
      throw new Rejected(response.getDiagnosticsMessage());
    }
    manager.size = size;
    manager.absent = null;
    manager.responseId = 0;
    manager.node = cluster.context.getRMNodes().get(id);
    manager.containerKey = response.getContainerTokenMasterKey();
    manager.nodeKey = response.getNMTokenMasterKey();
  }

  /** The request is built afresh each time, so it needs no copy. */
  Calls.NodeReply heartbeat(Calls.NodeHeartbeat call) throws Exception {
    Manager manager = manager(call.node());
    call.vanished().forEach(manager.running::remove);
    if (manager.absent != null) {
      return cluster.rejoining.resync(call);
    }
    call.started().forEach(key -> manager.apps.add(key.app()));
    NodeHeartbeatRequest request = Records.newRecord(NodeHeartbeatRequest.class);
    request.setNodeStatus(status(manager.node.getNodeID(), manager.responseId, report(manager, call), !call.unhealthy()));
    new Resizes(cluster).confirm(request.getNodeStatus(), call.increased());
    request.setLastKnownContainerTokenMasterKey(manager.containerKey);
    request.setLastKnownNMTokenMasterKey(manager.nodeKey);

    NodeHeartbeatResponse response = cluster.rm.getResourceTrackerService().nodeHeartbeat(request);
    if (response.getNodeAction() != NodeAction.NORMAL) {
      return new Calls.NodeReply(List.of(), true);
    }
    manager.responseId = response.getResponseId();
    if (cluster.setup.recovers() && Reflect.hasMethod(response, "getResource")) {
      manager.size = Objects.requireNonNullElse(Reflect.call(response, "getResource"), manager.size);
    }
    return new Calls.NodeReply(Translator.sortedKeys(response.getContainersToCleanup()), false);
  }

  void resize(int number, Amounts total) throws Exception {
    ResourceOption option = ResourceOption.newInstance(cluster.translator.resource(total), -1);
    UpdateNodeResourceRequest request = UpdateNodeResourceRequest.newInstance(Map.of(id(number), option));
    cluster.context.getRMAdminService().updateNodeResource(Rpc.copy(request));
  }

  void relabel(int number, String label) throws Exception {
    NodeId wholeHost = NodeId.newInstance(id(number).getHost(), 0);
    Set<String> labels = label.isEmpty() ? Set.of() : Set.of(label);
    cluster.context.getRMAdminService().replaceLabelsOnNode(
        Rpc.copy(ReplaceLabelsOnNodeRequest.newInstance(Map.of(wholeHost, labels))));
  }

  void lose(int number) {
    if (cluster.rejoining.giveUp(number, "LOST")) {
      return;
    }
    cluster.rm.nodeMonitor().unregister(id(number));
    Reflect.call(cluster.rm.nodeMonitor(), "expire", id(number));
  }

  /** Sends what NodesListManager.refreshNodes sends to an excluded node, and to no other. */
  void decommission(int number, boolean graceful) {
    if (cluster.rejoining.giveUp(number, "DECOMMISSIONED")) {
      return;
    }
    RMNodeEvent event = graceful ? gracefulEvent(id(number)) : new RMNodeEvent(id(number), RMNodeEventType.DECOMMISSION);
    boolean underWay = graceful && manager(number).node.getState().name().equals("DECOMMISSIONING");
    if (!underWay) {
      cluster.rm.post(event);
    }
  }

  private RMNodeEvent gracefulEvent(NodeId id) {
    Optional<Class<?>> withTimeout = Reflect.type(Reflect.RM + "rmnode.RMNodeDecommissioningEvent");
    if (withTimeout.isPresent()) {
      return Reflect.create(withTimeout.get(), id, cluster.conf.getInt(GRACEFUL_TIMEOUT, -1));
    }
    if (Reflect.hasField(RMNodeEventType.class, "GRACEFUL_DECOMMISSION")) {
      return new RMNodeEvent(id, RMNodeEventType.valueOf("GRACEFUL_DECOMMISSION"));
    }
    throw new Unsupported("this Hadoop has no graceful decommission", "it came with 2.8.0");
  }

  private List<ContainerStatus> report(Manager manager, Calls.NodeHeartbeat call) {
    call.started().forEach(manager.running::add);
    call.completed().forEach(completion -> manager.running.remove(completion.id()));
    List<ContainerStatus> statuses = manager.running.statuses();
    for (Calls.Completion completion : call.completed()) {
      statuses.add(cluster.translator.status(completion.id(), ContainerState.COMPLETE, completion.status()));
    }
    return statuses;
  }

  private static NodeStatus status(NodeId id, int responseId, List<ContainerStatus> containers, boolean healthy) {
    NodeStatus status = Records.newRecord(NodeStatus.class);
    status.setNodeId(id);
    status.setResponseId(responseId);
    status.setContainersStatuses(containers);
    status.setKeepAliveApplications(new ArrayList<>());
    status.setNodeHealthStatus(NodeHealthStatus.newInstance(healthy, "", VirtualClock.currentTimeMillis()));
    return status;
  }

  NodeId id(int number) {
    return manager(number).node.getNodeID();
  }

  String state(int number) {
    Manager manager = manager(number);
    return manager.absent == null ? manager.node.getState().name() : manager.absent;
  }

  Manager manager(int number) {
    Manager manager = number >= 0 && number < managers.size() ? managers.get(number) : null;
    if (manager == null) {
      throw new Fault("node " + number + " never registered");
    }
    return manager;
  }
}
