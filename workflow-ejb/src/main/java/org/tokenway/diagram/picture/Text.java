package org.tokenway.diagram.picture;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A label broken into lines. A server may have no fonts, so widths are reckoned from the metrics
 * that Arial, Helvetica and Liberation Sans share.
 *
 * @param size the font size in pixels
 */
public record Text(List<String> lines, double size) {
  /** The size of a label in a shape. */
  public static final int INSIDE = 12;

  private static final int OUTSIDE = 11;
  private static final int SMALLEST = 8;
  private static final double USUAL_WIDTH = 90;
  private static final double WIDEST_WORD = 170;
  private static final int MOST_LINES_OUTSIDE = 8;
  private static final int LONGEST = 2000;
  private static final String ELLIPSIS = "…";
  private static final Pattern NOT_XML =
      Pattern.compile("[[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]&&[^\\n]]");

  public Text {
    lines = List.copyOf(lines);
  }

  /** Returns a name with plain line ends and spaces, and without what XML cannot hold. */
  public static String clean(String name) {
    String shortened = name.length() > LONGEST ? name.substring(0, LONGEST - 1) + ELLIPSIS : name;
    return NOT_XML.matcher(String.join("\n", shortened.lines().toList())).replaceAll(" ").strip();
  }

  /** Wraps a label that stands beside its shape or line. */
  public static Text outside(String label) {
    Text text = outside(label, label.length() > 50 ? 1.5 * USUAL_WIDTH : USUAL_WIDTH);
    // Lines of like length leave no word or character alone on the last one.
    Text even = outside(label, widthOf(label, OUTSIDE) / Math.max(1, text.lines.size()) + OUTSIDE);
    return even.lines.size() == text.lines.size() && even.width() < text.width() ? even : text;
  }

  /** Wraps a label that stands free, so that a long word may exceed the width. */
  public static Text outside(String label, double width) {
    double word = Math.min(widestWord(label, OUTSIDE), WIDEST_WORD);
    double room = Math.max(width, word);
    return wrap(label, room, OUTSIDE).cut(MOST_LINES_OUTSIDE, room);
  }

  /** Fits a label to a space: in smaller letters if need be, and at worst cut short. */
  public static Text fit(String label, double width, double height) {
    for (int size = INSIDE; size > SMALLEST; size--) {
      Text text = wrap(label, width, size);
      boolean wordsWhole = size == SMALLEST + 1 || widestWord(label, size) <= width;
      if (text.height() <= height && wordsWhole) {
        return text;
      }
    }
    Text text = wrap(label, width, SMALLEST);
    return text.cut((int) Math.max(1, height / text.lineHeight()), width);
  }

  /** Breaks lines where the language allows, and inside a word only if it is too wide. */
  public static Text wrap(String label, double width, double size) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : label.lines().filter(line -> !line.isBlank()).toList()) {
      String line = "";
      for (String word : words(paragraph.strip().replaceAll(" +", " "))) {
        boolean fits = widthOf(word.strip(), size) <= width;
        for (String piece : fits ? List.of(word) : letters(word)) {
          if (!line.isEmpty() && widthOf((line + piece).strip(), size) > width) {
            lines.add(line.strip());
            line = "";
          }
          line = (line + piece).stripLeading();
        }
      }
      lines.add(line.strip());
    }
    return new Text(lines, size);
  }

  /** Returns the width of the widest part of a label that should not be broken. */
  public static double widestWord(String label, double size) {
    return words(label).stream().mapToDouble(word -> widthOf(word.strip(), size)).max().orElse(0);
  }

  public double width() {
    return lines.stream().mapToDouble(line -> widthOf(line, size)).max().orElse(0);
  }

  public double height() {
    return lines.size() * lineHeight();
  }

  public double lineHeight() {
    return size + 2;
  }

  private Text cut(int mostLines, double width) {
    if (lines.size() <= mostLines) {
      return this;
    }
    List<String> kept = new ArrayList<>(lines.subList(0, mostLines - 1));
    double room = width - widthOf(ELLIPSIS, size);
    kept.add(wrap(lines.get(mostLines - 1), room, size).lines.get(0) + ELLIPSIS);
    return new Text(kept, size);
  }

  private static List<String> words(String text) {
    return split(text, BreakIterator.getLineInstance(Locale.ROOT));
  }

  private static List<String> letters(String word) {
    return split(word, BreakIterator.getCharacterInstance(Locale.ROOT));
  }

  private static List<String> split(String text, BreakIterator breaks) {
    List<String> parts = new ArrayList<>();
    breaks.setText(text);
    int start = breaks.first();
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      parts.add(text.substring(start, end));
      start = end;
    }
    return parts;
  }

  private static double widthOf(String line, double size) {
    return Math.ceil(line.codePoints().map(Text::hundredthsOfEm).sum() * size / 100);
  }

  private static int hundredthsOfEm(int character) {
    return switch (character) {
      case 'i', 'j', 'l', '\'', '|' -> 23;
      case ' ', 'f', 't', 'I', '.', ',', ':', ';', '!', '/', '\\', '[', ']' -> 28;
      case 'r', '-', '(', ')', '{', '}', '"' -> 35;
      case 'c', 'k', 's', 'v', 'x', 'y', 'z', 'J' -> 50;
      case '+', '<', '=', '>', '~', 'F', 'L', 'T', 'Z' -> 61;
      case 'w', '&' -> 72;
      case 'G', 'O', 'Q' -> 78;
      case 'm', 'M', '%' -> 86;
      case 'W', '@' -> 100;
      default -> {
        if (Character.getType(character) == Character.NON_SPACING_MARK) {
          yield 0;
        }
        if (character >= 0x2000) { // Chinese, Japanese, Korean and symbols; emoji are wider still.
          yield character >= 0x1F000 && character < 0x20000 ? 125 : 100;
        }
        yield (Character.isUpperCase(character) ? 70 : 56) + (character < 0x250 ? 0 : 6);
      }
    };
  }
}
