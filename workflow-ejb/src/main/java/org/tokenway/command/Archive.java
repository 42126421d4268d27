package org.tokenway.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;

/** Unpacks a zip in memory. */
final class Archive {
  private static final int MAX_ENTRIES = 10_000;

  /** What macOS and Windows put beside the files that were meant. */
  private static final Pattern LITTER =
      Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\._[^/]*|\\.DS_Store|Thumbs\\.db|desktop\\.ini)");

  private Archive() {}

  /**
   * Returns the files, under their paths.
   *
   * @param maxBytes how much all entries together may unpack to
   */
  static List<DefinitionStore.Resource> unpack(ZipInputStream zip, int maxBytes)
      throws IOException {
    var files = new ArrayList<DefinitionStore.Resource>();
    int room = maxBytes;
    int entries = 0;
    for (ZipEntry entry = next(zip); entry != null; entry = next(zip)) {
      if (++entries > MAX_ENTRIES) {
        throw new LimitExceededException(
            "The zip has more than the limit of " + MAX_ENTRIES + " entries");
      }
      // Litter counts too: passing over an entry means unpacking it.
      byte[] bytes = zip.readNBytes(room + 1);
      room -= bytes.length;
      if (room < 0) {
        throw new LimitExceededException(
            "The zip unpacks to more than the limit of "
                + maxBytes
                + " bytes (setting maxModelBytes)");
      }
      String path = entry.getName().replace('\\', '/');
      if (!path.endsWith("/")
          && !LITTER.matcher(Texts.name("The name of a zip entry", path)).matches()) {
        files.add(new DefinitionStore.Resource(relative(path), bytes));
      }
    }
    if (entries == 0) {
      throw new InvalidArgumentException("The stream is not a zip, or the zip is empty");
    }
    return files;
  }

  private static @Nullable ZipEntry next(ZipInputStream zip) throws IOException {
    try {
      return zip.getNextEntry();
    } catch (IllegalArgumentException undecodable) {
      throw new InvalidArgumentException(
          "The name of a zip entry is not in the stream's charset. Open the ZipInputStream with the one that the zip was made in, such as GBK or IBM437",
          undecodable);
    }
  }

  /** Nothing here writes to disk, but whoever exports a deployment may. */
  private static String relative(String path) {
    List<String> parts =
        Arrays.stream(path.split("/"))
            .filter(part -> !part.isEmpty() && !part.equals("."))
            .toList();
    if (parts.contains("..") || path.matches("(?s)[A-Za-z]:/.*")) {
      throw new InvalidArgumentException(
          "The zip entry '"
              + path
              + "' lies outside the zip. Pack the files with paths below one folder");
    }
    return String.join("/", parts);
  }
}
