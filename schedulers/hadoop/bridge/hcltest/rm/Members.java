package hcltest.rm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The members of one class and of its superclasses. Each kind is looked up when it is first needed, and kept. */
final class Members {
  /** A method or a constructor. */
  static final class Overload<T extends Executable> {
    private final T member;
    private Class<?>[] parameters;
    private boolean open;

    Overload(T member) {
      this.member = member;
    }

    boolean accepts(Object[] args) {
      if (parameters == null) {
        parameters = member.getParameterTypes();
      }
      if (parameters.length != args.length) {
        return false;
      }
      for (int i = 0; i < args.length; i++) {
        boolean fits = parameters[i].isPrimitive()
            ? args[i] instanceof Number || args[i] instanceof Boolean
            : args[i] == null || parameters[i].isInstance(args[i]);
        if (!fits) {
          return false;
        }
      }
      return true;
    }

    T opened() {
      if (!open) {
        member.setAccessible(true);
        open = true;
      }
      return member;
    }
  }

  private final Class<?> type;
  private final Map<String, Optional<Field>> fields = new HashMap<>();
  private Map<String, List<Overload<Method>>> methods;
  private List<Overload<Constructor<?>>> constructors;

  Members(Class<?> type) {
    this.type = type;
  }

  /** Those of a subclass come first. */
  List<Overload<Method>> methods(String name) {
    if (methods == null) {
      methods = findMethods();
    }
    return methods.getOrDefault(name, List.of());
  }

  List<Overload<Constructor<?>>> constructors() {
    if (constructors == null) {
      List<Overload<Constructor<?>>> found = new ArrayList<>();
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        found.add(new Overload<>(constructor));
      }
      constructors = found;
    }
    return constructors;
  }

  /** Returns the field, made accessible, or null. */
  Field field(String name) {
    return fields.computeIfAbsent(name, this::findField).orElse(null);
  }

  private Map<String, List<Overload<Method>>> findMethods() {
    Map<String, List<Overload<Method>>> found = new HashMap<>();
    for (Class<?> level = type; level != null && level != Object.class; level = level.getSuperclass()) {
      for (Method method : level.getDeclaredMethods()) {
        found.computeIfAbsent(method.getName(), name -> new ArrayList<>()).add(new Overload<>(method));
      }
    }
    return found;
  }

  private Optional<Field> findField(String name) {
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return Optional.of(field);
        }
      }
    }
    return Optional.empty();
  }
}
