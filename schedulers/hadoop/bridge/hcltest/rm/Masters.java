package hcltest.rm;

import hcltest.wire.Amounts;
import hcltest.wire.Calls;
import hcltest.wire.ContainerKey;
import hcltest.wire.Fault;
import hcltest.wire.Out;
import hcltest.wire.States;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.security.AMRMTokenIdentifier;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttempt;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptEvent;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptEventType;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptImpl;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.attempt.RMAppAttemptState;
import org.apache.hadoop.yarn.server.resourcemanager.security.AMRMTokenSecretManager;

/** Launches ApplicationMasters in place of a NodeManager, and keeps each application's latest. */
final class Masters {
  private static final int NO_NODE = -1;

  private final Cluster cluster;
  private final Map<Integer, ApplicationMasterProtocol> unregistered = new HashMap<>();
  private final Map<Integer, Master> registered = new HashMap<>();
  private final List<Apps.App> unmanaged = new ArrayList<>(); // submitted by the call in progress
  private List<States.Allocation> launched = new ArrayList<>();

  Masters(Cluster cluster) {
    this.cluster = cluster;
  }

  /** Does what AMLauncher does around its call to the node. */
  void launch(RMAppAttempt attempt) {
    ApplicationAttemptId id = attempt.getAppAttemptId();
    AMRMTokenSecretManager secrets = cluster.context.getAMRMTokenSecretManager();
    ((RMAppAttemptImpl) attempt).setAMRMToken(secrets.createAndGetAMRMToken(id));
    connect(id);
    cluster.rejoining.granted(attempt.getMasterContainer());
    launched.add(cluster.nodes.allocation(attempt.getMasterContainer(), true));
    cluster.rm.post(new RMAppAttemptEvent(id, RMAppAttemptEventType.LAUNCHED));
  }

  void awaitUnmanaged(Apps.App app) {
    unmanaged.add(app);
  }

  /** Does what the client of an unmanaged AM does once its attempt counts as launched. */
  void startUnmanaged() {
    for (Apps.App app : unmanaged) {
      RMAppAttempt attempt = app.real.getCurrentAppAttempt();
      if (attempt != null && attempt.getAppAttemptState() == RMAppAttemptState.LAUNCHED) {
        connect(attempt.getAppAttemptId());
        ContainerKey key = new ContainerKey(app.id.getId(), attempt.getAppAttemptId().getAttemptId(), 0);
        launched.add(new States.Allocation(key, Amounts.ZERO, NO_NODE, 0, true, null));
      }
    }
    unmanaged.clear();
  }

  private void connect(ApplicationAttemptId id) {
    AMRMTokenSecretManager secrets = cluster.context.getAMRMTokenSecretManager();
    UserGroupInformation user = UserGroupInformation.createRemoteUser(id.toString());
    user.addTokenIdentifier(new AMRMTokenIdentifier(id, secrets.getMasterKey().getMasterKey().getKeyId()));
    unregistered.put(id.getApplicationId().getId(),
        Rpc.connect(ApplicationMasterProtocol.class, () -> cluster.rm.getApplicationMasterService(), user));
  }

  boolean hasLaunched() {
    return !launched.isEmpty();
  }

  List<States.Allocation> takeLaunched() {
    List<States.Allocation> taken = launched;
    launched = new ArrayList<>();
    return taken;
  }

  /** Returns the containers that were kept from earlier attempts. */
  Out.Value register(int app, boolean usesClient) throws Exception {
    ApplicationMasterProtocol protocol = unregistered.get(app);
    if (protocol == null) {
      throw new Fault("no AM was launched for application " + app);
    }
    Master master = usesClient ? new ClientMaster(cluster, protocol) : new RawMaster(cluster, protocol);
    registered.put(app, master);
    List<States.Allocation> kept = byId(master.register().getContainersFromPreviousAttempts());
    return out -> out.list(kept);
  }

  private List<States.Allocation> byId(List<Container> containers) {
    List<States.Allocation> allocations = new ArrayList<>(containers.size());
    for (Container container : containers) {
      allocations.add(cluster.nodes.allocation(container, false));
    }
    allocations.sort(Comparator.comparing(States.Allocation::id));
    return allocations;
  }

  Calls.AllocateReply allocate(Calls.Allocate call) throws Exception {
    Master master = master(call.app());
    AllocateResponse response = master.allocate(call);
    response.getAllocatedContainers().forEach(cluster.rejoining::granted);
    List<States.Allocation> allocated = byId(response.getAllocatedContainers());
    List<Calls.Completion> completed = new ArrayList<>();
    for (ContainerStatus status : response.getCompletedContainersStatuses()) {
      completed.add(new Calls.Completion(Translator.key(status.getContainerId()), status.getExitStatus()));
    }
    completed.sort(Comparator.comparing(Calls.Completion::id));
    return new Calls.AllocateReply(allocated, completed,
        cluster.translator.amounts(response.getAvailableResources()), response.getNumClusterNodes(),
        master.resizes.granted(response), master.resizes.errors(response));
  }

  /** Goes past any AMRMClient, which would sleep until the events that this posts were handled. */
  void finish(int app) throws Exception {
    Master master = master(app);
    master.registered(() -> master.protocol.finishApplicationMaster(
        FinishApplicationMasterRequest.newInstance(FinalApplicationStatus.SUCCEEDED, "", "")));
  }

  private Master master(int app) {
    Master master = registered.get(app);
    if (master == null) {
      throw new Fault("no AM has registered for application " + app);
    }
    return master;
  }
}
