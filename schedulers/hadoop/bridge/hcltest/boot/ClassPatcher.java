package hcltest.boot;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Points a class at the stand-ins of {@code hcltest.standin}.
 *
 * <p>Only the constant pool changes (JVMS 4.4). The code stays byte for byte, so any class file
 * version will do, and a debugger sees the lines that it expects.
 */
final class ClassPatcher {
  private static final String STAND_IN = "hcltest/standin/";

  /** Classes that are replaced wherever they are named. */
  private static final Map<String, String> CLASSES = Map.of(
      "java/lang/ProcessBuilder", "NoProcessBuilder",
      "java/util/Timer", "VirtualTimer",
      "java/util/TimerTask", "VirtualTimerTask",
      "java/util/concurrent/ScheduledThreadPoolExecutor", "VirtualExecutor",
      "java/util/concurrent/ConcurrentSkipListSet", "SeededSkipListSet",
      "java/util/concurrent/locks/ReentrantReadWriteLock", "OneThreadLock",
      "java/util/concurrent/locks/ReentrantReadWriteLock$ReadLock", "OneThreadLock$ReadLock",
      "java/util/concurrent/locks/ReentrantReadWriteLock$WriteLock", "OneThreadLock$WriteLock",
      "org/apache/commons/lang3/time/FastDateParser", "NoDateParser",
      "org/apache/hadoop/yarn/server/webproxy/ProxyCA", "NoProxyCa");

  /** Static methods, with the class that has a replacement of the same signature. */
  private static final Map<String, String> METHODS = Map.ofEntries(
      Map.entry("java/lang/System.currentTimeMillis", "VirtualClock"),
      Map.entry("java/lang/System.exit", "NoExit"),
      Map.entry("java/lang/System.nanoTime", "VirtualClock"),
      Map.entry("java/net/InetAddress.getByName", "NoNetwork"),
      Map.entry("java/net/InetAddress.getLocalHost", "NoNetwork"),
      Map.entry("java/security/AccessController.getContext", "CurrentSubject"),
      Map.entry("java/util/concurrent/Executors.newSingleThreadScheduledExecutor", "VirtualExecutor"),
      Map.entry("javax/security/auth/Subject.doAs", "CurrentSubject"),
      Map.entry("javax/security/auth/Subject.getSubject", "CurrentSubject"),
      Map.entry("org/apache/hadoop/metrics2/util/MBeans.register", "NoJmx"),
      Map.entry("org/apache/hadoop/metrics2/util/MBeans.unregister", "NoJmx"));

  private static final int POOL_COUNT_OFFSET = 8;
  private static final byte UTF8 = 1;
  private static final byte LONG = 5;
  private static final byte DOUBLE = 6;
  private static final byte CLASS = 7;
  private static final byte METHOD_REF = 10;

  /** Each entry with its tag. Slot 0, and the slot after a long or a double, are empty. */
  private final List<byte[]> pool = new ArrayList<>();
  private boolean changed;

  private ClassPatcher() {}

  /** Returns nothing for a class that needs no stand-in. */
  static Optional<byte[]> patch(byte[] classFile) {
    ClassPatcher patcher = new ClassPatcher();
    ByteBuffer in = ByteBuffer.wrap(classFile).position(POOL_COUNT_OFFSET);
    patcher.readPool(in);
    patcher.redirect();
    if (!patcher.changed) {
      return Optional.empty();
    }

    ByteArrayOutputStream out = new ByteArrayOutputStream(classFile.length + 256);
    out.write(classFile, 0, POOL_COUNT_OFFSET);
    out.writeBytes(ByteBuffer.allocate(2).putShort((short) patcher.pool.size()).array());
    for (byte[] entry : patcher.pool) {
      out.writeBytes(entry);
    }
    out.write(classFile, in.position(), in.remaining());
    return Optional.of(out.toByteArray());
  }

  private void readPool(ByteBuffer in) {
    int count = in.getChar();
    pool.add(new byte[0]);
    while (pool.size() < count) {
      byte[] entry = new byte[entryLength(in)];
      in.get(entry);
      pool.add(entry);
      if (entry[0] == LONG || entry[0] == DOUBLE) {
        pool.add(new byte[0]);
      }
    }
  }

  private static int entryLength(ByteBuffer in) {
    byte tag = in.get(in.position());
    return switch (tag) {
      case UTF8 -> 3 + in.getChar(in.position() + 1);
      case CLASS, 8, 16, 19, 20 -> 3;
      case 15 -> 4;
      case 3, 4, 9, METHOD_REF, 11, 12, 17, 18 -> 5;
      case LONG, DOUBLE -> 9;
      default -> throw new IllegalArgumentException("unknown constant pool tag " + tag);
    };
  }

  private void redirect() {
    int count = pool.size();
    for (int i = 1; i < count; i++) {
      byte tag = pool.get(i).length == 0 ? 0 : pool.get(i)[0];
      if (tag == METHOD_REF) {
        redirectMethod(i);
      } else if (tag == UTF8) {
        renameClasses(i);
      }
    }
  }

  private void redirectMethod(int index) {
    String owner = text(reference(reference(index, 0), 0));
    String name = text(reference(reference(index, 1), 0));
    String standIn = METHODS.get(owner + "." + name);
    if (standIn != null) {
      pool.add(utf8(STAND_IN + standIn));
      pool.add(ByteBuffer.allocate(3).put(CLASS).putShort((short) (pool.size() - 1)).array());
      ByteBuffer.wrap(pool.get(index)).putShort(1, (short) (pool.size() - 1));
      changed = true;
    }
  }

  /** Handles a bare class name as well as descriptors and signatures. */
  private void renameClasses(int index) {
    String text = text(index);
    if (!text.contains("/")) {
      return;
    }
    for (Map.Entry<String, String> rename : CLASSES.entrySet()) {
      String from = rename.getKey();
      if (text.contains(from)) {
        String to = STAND_IN + rename.getValue();
        String renamed = text.equals(from) ? to : text.replace(from + ";", to + ";").replace(from + "<", to + "<");
        changed |= !renamed.equals(text);
        text = renamed;
        pool.set(index, utf8(text));
      }
    }
  }

  private int reference(int index, int position) {
    return ByteBuffer.wrap(pool.get(index)).getChar(1 + 2 * position);
  }

  /** Latin-1 maps bytes to characters one to one, so that other text survives a rename. */
  private String text(int index) {
    byte[] entry = pool.get(index);
    return new String(entry, 3, entry.length - 3, StandardCharsets.ISO_8859_1);
  }

  private static byte[] utf8(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    return ByteBuffer.allocate(3 + bytes.length).put(UTF8).putShort((short) bytes.length).put(bytes).array();
  }
}
