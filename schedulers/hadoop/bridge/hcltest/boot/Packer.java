package hcltest.boot;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Writes the jar that goes in front of Hadoop's class path: the bridge, and a patched copy of each
 * of Hadoop's classes that has a tie to the outside world.
 *
 * <p>Patching ahead leaves loading to the JVM's own class loader, which can share class data.
 */
public final class Packer {
  /** The one class of a library that gets a stand-in. */
  private static final String DATE_FORMAT = "org/apache/commons/lang3/time/FastDateFormat.class";

  private interface Content {
    InputStream open() throws IOException;
  }

  private final ZipOutputStream jar;
  private final Set<String> seen = new HashSet<>();

  private Packer(ZipOutputStream jar) {
    this.jar = jar;
  }

  /** Takes the jar to write. Its own class path holds the bridge's classes and Hadoop. */
  public static void main(String[] args) {
    try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
      Packer packer = new Packer(jar);
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        if (Files.isDirectory(Path.of(entry))) {
          packer.addFolder(Path.of(entry), "hcltest");
          packer.addFolder(Path.of(entry), "org/apache");
        } else {
          packer.addJar(entry);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      System.err.println(e);
      System.exit(1);
    }
  }

  /** Looks at one part of a folder, since a user's may hold much else. */
  private void addFolder(Path folder, String part) throws IOException {
    if (!Files.isDirectory(folder.resolve(part))) {
      return;
    }
    try (Stream<Path> files = Files.walk(folder.resolve(part), FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        add(folder.relativize(file).toString().replace(File.separatorChar, '/'), () -> Files.newInputStream(file));
      }
    }
  }

  private void addJar(String path) throws IOException {
    try (ZipFile source = new ZipFile(path)) {
      for (ZipEntry entry : Collections.list(source.entries())) {
        add(entry.getName(), () -> source.getInputStream(entry));
      }
    }
  }

  /** Only the first class of a name counts, as it hides the others. */
  private void add(String name, Content content) throws IOException {
    boolean bridge = name.startsWith("hcltest/");
    if (!name.endsWith(".class") || !(bridge || isHadoopsOwn(name) || name.equals(DATE_FORMAT)) || !seen.add(name)) {
      return;
    }
    Optional<byte[]> packed;
    try (InputStream in = content.open()) {
      packed = bridge ? Optional.of(in.readAllBytes()) : ClassPatcher.patch(in.readAllBytes());
    } catch (IOException | RuntimeException e) {
      throw new IOException(name + " is damaged: " + e, e);
    }
    if (packed.isPresent()) {
      jar.putNextEntry(new ZipEntry(name));
      jar.write(packed.get());
    }
  }

  private static boolean isHadoopsOwn(String name) {
    return name.startsWith("org/apache/hadoop/")
        && !name.startsWith("org/apache/hadoop/thirdparty/")
        && !name.startsWith("org/apache/hadoop/yarn/proto/");
  }
}
