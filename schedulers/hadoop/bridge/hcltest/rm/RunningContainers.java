package hcltest.rm;

import hcltest.wire.ContainerKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;

/** What runs on one node, in order. Every heartbeat reports the same statuses, which the ResourceManager only reads. */
final class RunningContainers {
  private final Translator translator;
  private final List<ContainerKey> keys = new ArrayList<>();
  private final List<ContainerStatus> statuses = new ArrayList<>();

  RunningContainers(Translator translator) {
    this.translator = translator;
  }

  void add(ContainerKey key) {
    int place = -Collections.binarySearch(keys, key) - 1;
    if (place >= 0) {
      keys.add(place, key);
      statuses.add(place, translator.status(key, ContainerState.RUNNING, ContainerExitStatus.INVALID));
    }
  }

  void remove(ContainerKey key) {
    int place = Collections.binarySearch(keys, key);
    if (place >= 0) {
      keys.remove(place);
      statuses.remove(place);
    }
  }

  void clear() {
    keys.clear();
    statuses.clear();
  }

  List<ContainerKey> keys() {
    return Collections.unmodifiableList(keys);
  }

  /** Returns a list of the caller's own. */
  List<ContainerStatus> statuses() {
    return new ArrayList<>(statuses);
  }
}
