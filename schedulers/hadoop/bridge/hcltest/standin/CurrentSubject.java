package hcltest.standin;

import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import javax.security.auth.Subject;

/**
 * Stands in for the methods by which Hadoop acts as a user and finds its caller. The JDK's walk the
 * stack on every call, and Subject.getSubject throws from Java 23 on.
 */
@SuppressWarnings("removal")
public final class CurrentSubject {
  private static final ThreadLocal<Subject> CURRENT = new ThreadLocal<>();

  private CurrentSubject() {}

  /** Hadoop only hands the result to {@link #getSubject}. */
  public static java.security.AccessControlContext getContext() {
    return null;
  }

  public static Subject getSubject(java.security.AccessControlContext context) {
    return CURRENT.get();
  }

  public static <T> T doAs(Subject subject, PrivilegedAction<T> action) {
    Subject outer = CURRENT.get();
    CURRENT.set(subject);
    try {
      return action.run();
    } finally {
      CURRENT.set(outer);
    }
  }

  public static <T> T doAs(Subject subject, PrivilegedExceptionAction<T> action) throws PrivilegedActionException {
    Subject outer = CURRENT.get();
    CURRENT.set(subject);
    try {
      return action.run();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new PrivilegedActionException(e);
    } finally {
      CURRENT.set(outer);
    }
  }
}
