package hcltest.rm;

import hcltest.wire.Amounts;
import hcltest.wire.Calls;
import hcltest.wire.States;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.rmcontainer.RMContainer;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNode;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.ResourceUsage;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerApplication;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerApplicationAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.SchedulerNode;

/** Reads Hadoop's ledgers through getters that change nothing, and reports what differs from last time. */
final class Observer {
  private static final Set<String> FINAL_STATES = Set.of("FINISHED", "FAILED", "KILLED");

  /** An application that can still change, and what was last said of it. */
  private static final class Followed {
    private final Apps.App app;
    private States.AppState state;
    private final LiveContainers live = new LiveContainers();

    Followed(Apps.App app) {
      this.app = app;
    }
  }

  private final Cluster cluster;
  private final Map<Integer, Followed> followed = new TreeMap<>();
  private final Map<Integer, States.NodeState> nodes = new HashMap<>();
  private Map<String, States.QueueState> queues = new TreeMap<>();
  private PreemptionMarks marks;

  /** Since the last reading, no call was made but submissions, which change no node and no container. */
  private boolean onlySubmitted;

  Observer(Cluster cluster) {
    this.cluster = cluster;
  }

  void follow(Apps.App app) {
    followed.putIfAbsent(app.id.getId(), new Followed(app));
  }

  /** Comes before each call. Fair updates after every submission, which changes only its queues unless it preempts. */
  void noteCall(Calls.Kind kind) {
    onlySubmitted = onlySubmitted && (kind == Calls.Kind.SUBMIT
        || kind == Calls.Kind.UPDATE && cluster.view instanceof FairView && !new Preempter(cluster).isOnInFair());
  }

  States.Changes changes() {
    States.Changes changes = new States.Changes(
        cluster.translator.amounts(cluster.scheduler.getClusterResource()), rejectedProposals(), cluster.view.pendingProposals(),
        new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Set<String> earlierPaths = Set.copyOf(queues.keySet());
    compareQueues(changes);
    if (onlySubmitted && earlierPaths.equals(queues.keySet())) {
      compareWaitingApps(changes);
    } else {
      marks = new PreemptionMarks(cluster);
      followed.values().forEach(app -> compareApp(app, changes));
      compareNodes(changes);
    }
    onlySubmitted = true;
    followed.values().removeIf(app -> !app.state.scheduled() && FINAL_STATES.contains(app.state.state()));
    changes.allocated().sort(Comparator.comparing(States.Allocation::id));
    Collections.sort(changes.ended());
    return changes;
  }

  private void compareQueues(States.Changes changes) {
    Map<String, States.QueueState> earlier = queues;
    queues = new TreeMap<>();
    cluster.view.queues().forEach(queue -> queues.put(queue.path(), queue));
    for (States.QueueState queue : queues.values()) {
      if (!queue.equals(earlier.remove(queue.path()))) {
        changes.queues().add(queue);
      }
    }
    changes.removedQueues().addAll(earlier.keySet());
  }

  /** A submission reaches only the new application, and those that wait in its queue for their AM's share. */
  private void compareWaitingApps(States.Changes changes) {
    Set<String> changed = changes.queues().stream().map(States.QueueState::path).collect(Collectors.toSet());
    for (Followed app : followed.values()) {
      if (app.state == null || app.state.ledger().amCharge() == States.AmCharge.NONE && changed.contains(app.state.queue())) {
        compareApp(app, changes);
      }
    }
  }

  private void compareNodes(States.Changes changes) {
    cluster.nodes.forEach((number, node) -> {
      States.NodeState state = nodeState(number, node);
      if (!state.equals(nodes.put(number, state))) {
        changes.nodes().add(state);
      }
    });
  }

  private void compareApp(Followed last, States.Changes changes) {
    Apps.App app = last.app;
    SchedulerApplication<?> held = cluster.scheduler.getSchedulerApplications().get(app.id);
    SchedulerApplicationAttempt attempt = held == null ? null : held.getCurrentAppAttempt();
    RMAppAttempt current = app.real.getCurrentAppAttempt();
    cluster.apps.noteQueue(app.id);
    States.AppState state = new States.AppState(app.id.getId(), app.real.getState().name(),
        current == null ? 0 : current.getAppAttemptId().getAttemptId(), app.real.getDiagnostics().toString(),
        Terms.of(app.real), app.queue, held != null, attempt == null ? States.Ledger.EMPTY : ledger(attempt),
        marks.of(app.real, attempt));
    if (!state.equals(last.state)) {
      changes.apps().add(state);
      last.state = state;
    }
    last.live.compare(cluster.nodes, attempt, changes);
  }

  private States.Ledger ledger(SchedulerApplicationAttempt attempt) {
    long pending = 0;
    long labelled = 0;
    for (ResourceRequest request : attempt.getAppSchedulingInfo().getAllResourceRequests()) {
      if (request.getResourceName().equals(ResourceRequest.ANY)) {
        pending += request.getNumContainers();
        labelled += Objects.toString(request.getNodeLabelExpression(), "").isEmpty() ? 0 : request.getNumContainers();
      }
    }
    return new States.Ledger(used(attempt), reservations(attempt.getReservedContainers()), pending, labelled,
        attempt.isStopped() ? States.AmCharge.NONE : cluster.view.amCharge(attempt));
  }

  private List<States.Reservation> reservations(List<RMContainer> containers) {
    return containers.isEmpty() ? List.of() : containers.stream()
        .map(container -> new States.Reservation(cluster.nodes.number(container.getReservedNode()),
            container.getContainer().getPriority().getPriority(),
            cluster.translator.amounts(container.getReservedResource())))
        .sorted(Comparator.comparingInt(States.Reservation::node).thenComparingInt(States.Reservation::priority))
        .toList();
  }

  private Amounts used(SchedulerApplicationAttempt attempt) {
    if (!Reflect.hasMethod(attempt, "getAppAttemptResourceUsage")) {
      return cluster.translator.amounts(attempt.getCurrentConsumption());
    }
    ResourceUsage usage = Reflect.call(attempt, "getAppAttemptResourceUsage");
    Amounts used = Amounts.ZERO;
    for (String partition : cluster.partitions) {
      used = used.plus(cluster.translator.amounts(usage.getUsed(partition)));
    }
    return used;
  }

  private States.NodeState nodeState(int number, RMNode node) {
    String state = cluster.nodes.state(number);
    SchedulerNode held = cluster.scheduler.getSchedulerNode(node.getNodeID());
    if (held == null) {
      return new States.NodeState(number, state, false, Amounts.ZERO, Amounts.ZERO, Amounts.ZERO, 0, 0);
    }
    Translator translator = cluster.translator;
    boolean renamed = Reflect.hasMethod(held, "getUnallocatedResource");
    RMContainer reserved = held.getReservedContainer();
    return new States.NodeState(number, state, true, translator.amounts(held.getTotalResource()),
        translator.amounts(Reflect.call(held, renamed ? "getAllocatedResource" : "getUsedResource")),
        translator.amounts(Reflect.call(held, renamed ? "getUnallocatedResource" : "getAvailableResource")),
        held.getNumContainers(), reserved == null ? 0 : Translator.key(reserved.getContainerId()).app());
  }

  /** Reads the fields, as the getters would create the metrics or end their interval. */
  private static long rejectedProposals() {
    Object metrics = StaticState.CAPACITY_METRICS.map(type -> Reflect.get(type, "INSTANCE")).orElse(null);
    if (metrics == null) {
      return 0;
    }
    Object failures = Reflect.get(metrics, "commitFailure");
    return Reflect.number(failures, "numSamples") + Reflect.number(Reflect.get(failures, "intervalStat"), "numSamples");
  }
}
