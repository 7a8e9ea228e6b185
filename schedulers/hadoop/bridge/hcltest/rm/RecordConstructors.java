package hcltest.rm;

import java.lang.reflect.Constructor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.yarn.factories.impl.pb.RecordFactoryPBImpl;

/** The cache that Hadoop asks for every record that it makes, by name, since all classes have one hash in this JVM. */
final class RecordConstructors extends ConcurrentHashMap<Class<?>, Constructor<?>> {
  private static final long serialVersionUID = 1;

  private final transient Map<String, Constructor<?>> byName = new ConcurrentHashMap<>();

  private RecordConstructors() {}

  static void install() {
    Reflect.set(RecordFactoryPBImpl.get(), "cache", new RecordConstructors());
  }

  @Override
  public Constructor<?> get(Object type) {
    return byName.get(((Class<?>) type).getName());
  }

  @Override
  public Constructor<?> putIfAbsent(Class<?> type, Constructor<?> constructor) {
    return byName.putIfAbsent(type.getName(), constructor);
  }
}
