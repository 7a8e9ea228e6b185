package hcltest.rm;

import hcltest.wire.Fault;
import hcltest.wire.Unsupported;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Optional;

/**
 * Reaches what is private to Hadoop, or differs between its releases. Members are found by name and
 * by the arguments given; a Class as the target means its static members.
 */
final class Reflect {
  static final String RM = "org.apache.hadoop.yarn.server.resourcemanager.";

  private static final String ADVICE = "hcl-test does not know this Hadoop's internals; try a listed release";

  private static final ClassValue<Members> MEMBERS = new ClassValue<>() {
    @Override
    protected Members computeValue(Class<?> type) {
      return new Members(type);
    }
  };

  private Reflect() {}

  /** Returns the class if this Hadoop has it. */
  static Optional<Class<?>> type(String name) {
    try {
      return Optional.of(Class.forName(name, false, Reflect.class.getClassLoader()));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  static boolean hasMethod(Object target, String name) {
    return !members(target).methods(name).isEmpty();
  }

  static boolean hasField(Object target, String name) {
    return members(target).field(name) != null;
  }

  /** Calls a method. What it throws comes out unchanged, checked or not. */
  @SuppressWarnings("unchecked")
  static <T> T call(Object target, String name, Object... args) {
    for (Members.Overload<Method> method : members(target).methods(name)) {
      if (method.accepts(args)) {
        return (T) invokeOpen(method.opened(), target, args);
      }
    }
    throw missing(target, "method " + name);
  }

  static Object invoke(Method method, Object target, Object... args) {
    method.setAccessible(true);
    return invokeOpen(method, target, args);
  }

  private static Object invokeOpen(Method method, Object target, Object[] args) {
    try {
      return method.invoke(target, args);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw failure(e);
    }
  }

  @SuppressWarnings("unchecked")
  static <T> T create(Class<?> type, Object... args) {
    for (Members.Overload<Constructor<?>> constructor : members(type).constructors()) {
      if (constructor.accepts(args)) {
        try {
          return (T) constructor.opened().newInstance(args);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
          throw failure(e);
        }
      }
    }
    throw missing(type, "suitable constructor");
  }

  @SuppressWarnings("unchecked")
  static <T> T get(Object target, String name) {
    return (T) readOpen(field(target, name), target);
  }

  static Object read(Field field, Object target) {
    field.setAccessible(true);
    return readOpen(field, target);
  }

  private static Object readOpen(Field field, Object target) {
    try {
      return field.get(target);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw failure(e);
    }
  }

  /** Reads a field that is an int in some releases and a long in others. */
  static long number(Object target, String name) {
    return Reflect.<Number>get(target, name).longValue();
  }

  static void set(Object target, String name, Object value) {
    write(field(target, name), target, value);
  }

  static void write(Field field, Object target, Object value) {
    field.setAccessible(true);
    try {
      field.set(target, value);
    } catch (IllegalAccessException | IllegalArgumentException e) {
      throw failure(e);
    }
  }

  static Field field(Object target, String name) {
    Field field = members(target).field(name);
    if (field == null) {
      throw missing(target, "field " + name);
    }
    return field;
  }

  private static Members members(Object target) {
    return MEMBERS.get(classOf(target));
  }

  private static Class<?> classOf(Object target) {
    return target instanceof Class<?> type ? type : target.getClass();
  }

  private static Unsupported missing(Object target, String member) {
    return new Unsupported(classOf(target).getName() + " has no " + member, ADVICE);
  }

  /** Throws what Hadoop threw, if it got that far. */
  private static Fault failure(Exception thrown) {
    if (thrown instanceof InvocationTargetException) {
      throw Reflect.<RuntimeException>rethrow(thrown.getCause());
    }
    return new Fault("cannot reach into Hadoop", thrown);
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> T rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
