package hcltest.wire;

/** The parts of a container's id, in Hadoop's order. */
public record ContainerKey(int app, int attempt, long sequence) implements Out.Value, Comparable<ContainerKey> {
  public static ContainerKey read(In in) {
    return new ContainerKey(in.int32(), in.int32(), in.int64());
  }

  @Override
  public int compareTo(ContainerKey other) {
    if (app != other.app) {
      return Integer.compare(app, other.app);
    }
    return attempt != other.attempt ? Integer.compare(attempt, other.attempt) : Long.compare(sequence, other.sequence);
  }

  @Override
  public void write(Out out) {
    out.int32(app).int32(attempt).int64(sequence);
  }
}
