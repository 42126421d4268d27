package org.tokenway.check;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the tokens of a scope are: a place of a {@link TokenNet} for each, in ascending order. */
final class Marking {
  private final int[] places;

  private Marking(int[] places) {
    this.places = places;
  }

  static Marking of(List<Integer> places) {
    return new Marking(new int[0]).plus(places);
  }

  int size() {
    return places.length;
  }

  int place(int token) {
    return places[token];
  }

  boolean has(int place) {
    return Arrays.binarySearch(places, place) >= 0;
  }

  Marking plus(List<Integer> added) {
    int[] all = Arrays.copyOf(places, places.length + added.size());
    for (int i = 0; i < added.size(); i++) {
      all[places.length + i] = added.get(i);
    }
    Arrays.sort(all);
    return new Marking(all);
  }

  /** Takes up to so many tokens from each of some adjacent places. */
  Marking minus(int first, int width, int each) {
    return new Marking(
        IntStream.range(0, places.length)
            .filter(
                i ->
                    places[i] < first
                        || places[i] >= first + width
                        || (i >= each && places[i - each] == places[i]))
            .map(i -> places[i])
            .toArray());
  }

  /** Says whether a place holds more than so many tokens. */
  boolean exceeds(int most) {
    return IntStream.range(most, places.length).anyMatch(i -> places[i - most] == places[i]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Marking that && Arrays.equals(places, that.places);
  }

  @Override
  public int hashCode() {
    // Places are small numbers, of which Arrays.hashCode makes many collisions.
    return Arrays.stream(places)
        .reduce(1, (hash, place) -> Integer.rotateLeft((hash + place) * 0x9E3779B1, 15));
  }
}
