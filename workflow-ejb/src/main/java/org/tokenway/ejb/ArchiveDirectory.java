package org.tokenway.ejb;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tokenway.api.ProcessEngineException;

/** Reads a directory on the class path, in a jar or outside one. */
final class ArchiveDirectory {
  private ArchiveDirectory() {}

  /** Returns the files at any depth whose path, from the directory and with slashes, is wanted. */
  static Map<String, byte[]> read(URL directory, Predicate<String> wanted) {
    try {
      if (directory.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
          return read(jar.getPath(entry.getEntryName()), wanted);
        }
      }
      return read(Path.of(directory.toURI()), wanted);
    } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
      throw new ProcessEngineException("Cannot read " + directory + ": " + e, e);
    }
  }

  private static Map<String, byte[]> read(Path directory, Predicate<String> wanted)
      throws IOException {
    Map<String, byte[]> found = new HashMap<>();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path =
            directory.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
        if (wanted.test(path)) {
          found.put(path, Files.readAllBytes(file));
        }
      }
    }
    return found;
  }
}
