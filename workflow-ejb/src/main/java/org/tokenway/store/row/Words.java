package org.tokenway.store.row;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Texts;

/**
 * Text as a search compares it, whatever the database's locale: without case or character widths.
 */
public final class Words {
  /** Of a long description, a list shows only the beginning. */
  private static final int OF_EACH_TEXT = 300;

  private Words() {}

  /** Returns the column in which a task is searched for. */
  static String column(Stream<@Nullable String> texts) {
    return fold(
        texts
            .filter(Objects::nonNull)
            .map(text -> Texts.mended(text, OF_EACH_TEXT))
            .collect(joining(" ")));
  }

  /** Splits what somebody searches for. */
  public static List<String> of(String search) {
    return Pattern.compile("\\s+")
        .splitAsStream(fold(search))
        .filter(word -> !word.isEmpty())
        .distinct()
        .toList();
  }

  private static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}
