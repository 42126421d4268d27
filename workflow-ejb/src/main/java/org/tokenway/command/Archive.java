package org.tokenway.command;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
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

  private static final String DIRECTORY_END = "PK\5\6";
  private static final int DIRECTORY_END_LENGTH = 22;
  private static final int COUNT_OFFSET = 10;

  private final List<DefinitionStore.Resource> files = new ArrayList<>();
  private int entries;

  /** Unpacks a zip, and makes sure that it gave as many entries as its directory lists. */
  static Archive ofWhole(InputStream stream, int maxBytes) throws IOException {
    byte[] bytes = stream.readNBytes(maxBytes + 1);
    if (bytes.length > maxBytes) {
      throw tooLarge(maxBytes);
    }
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      var archive = new Archive(zip, maxBytes);
      int end =
          new String(bytes, StandardCharsets.ISO_8859_1)
              .lastIndexOf(DIRECTORY_END, bytes.length - DIRECTORY_END_LENGTH);
      if (end < 0
          || ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getChar(end + COUNT_OFFSET)
              != archive.entries) {
        throw new ZipException("it is cut off or damaged");
      }
      return archive;
    }
  }

  /**
   * Unpacks the entries of a stream.
   *
   * @param maxBytes how much all entries together may unpack to
   */
  Archive(ZipInputStream zip, int maxBytes) throws IOException {
    int room = maxBytes;
    for (ZipEntry entry = next(zip); entry != null; entry = next(zip)) {
      if (++entries > MAX_ENTRIES) {
        throw new LimitExceededException(
            "The zip has more than the limit of " + MAX_ENTRIES + " entries");
      }
      // Litter counts too: passing over an entry means unpacking it.
      byte[] bytes = zip.readNBytes(room + 1);
      room -= bytes.length;
      if (room < 0) {
        throw tooLarge(maxBytes);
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
  }

  /** Returns the files, under their paths. */
  List<DefinitionStore.Resource> files() {
    return files;
  }

  private static LimitExceededException tooLarge(int maxBytes) {
    return new LimitExceededException(
        "The zip holds more than the limit of " + maxBytes + " bytes (setting maxModelBytes)");
  }

  private static @Nullable ZipEntry next(ZipInputStream zip) throws IOException {
    try {
      return zip.getNextEntry();
    } catch (IllegalArgumentException undecodable) {
      throw new InvalidArgumentException(
          "The name of a zip entry is not in the stream's charset. Give addZipInputStream a stream with the one that the zip was made in, such as GBK or IBM437",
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
