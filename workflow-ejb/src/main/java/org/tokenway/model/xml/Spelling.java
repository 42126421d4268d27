package org.tokenway.model.xml;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
  private Spelling() {}

  public static Optional<String> nearest(String written, List<String> names) {
    int slips = written.length() < 5 ? 1 : 2;
    return names.stream()
        .filter(name -> Math.abs(name.length() - written.length()) <= slips)
        .filter(name -> distance(written, name) <= slips)
        .min(Comparator.comparingInt(name -> distance(written, name)));
  }

  /** Levenshtein's distance, in which letter case costs nothing. */
  private static int distance(String one, String other) {
    int[] row = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 0; i < one.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < other.length(); j++) {
        int replaced = diagonal + (one.regionMatches(true, i, other, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[other.length()];
  }
}
