package org.tokenway.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits text into literal parts and expressions. EL could do this, but it drops the backslashes of
 * the literal parts and refuses text that uses both kinds of opening.
 */
final class Template {
  private static final Pattern OPENING = Pattern.compile("\\\\?[$#]\\{");

  /** Literal text, or the source of one expression with its braces. */
  record Part(String text, boolean isExpression) {}

  private Template() {}

  static List<Part> split(String text) {
    var parts = new ArrayList<Part>();
    Matcher opening = OPENING.matcher(text);
    int position = 0;
    while (opening.find(position)) {
      parts.add(new Part(text.substring(position, opening.start()), false));
      boolean escaped = text.charAt(opening.start()) == '\\';
      position = escaped ? opening.end() : endOfExpression(text, opening.end());
      parts.add(new Part(text.substring(opening.start() + (escaped ? 1 : 0), position), !escaped));
    }
    parts.add(new Part(text.substring(position), false));
    // A line break around a lone expression is layout, and must not turn its result into text.
    List<Part> visible = parts.stream().filter(part -> !part.text().isBlank()).toList();
    return visible.size() == 1 && visible.get(0).isExpression() ? visible : parts;
  }

  /** Finds the end of the closing brace, or else of the text, which EL will then refuse. */
  private static int endOfExpression(String text, int start) {
    int depth = 1;
    char quote = 0;
    int position = start;
    while (depth > 0 && position < text.length()) {
      char next = text.charAt(position++);
      if (quote != 0) {
        position += next == '\\' ? 1 : 0;
        quote = next == quote ? 0 : quote;
      } else if (next == '\'' || next == '"') {
        quote = next;
      } else if (next == '{' || next == '}') {
        depth += next == '{' ? 1 : -1;
      }
    }
    return Math.min(position, text.length());
  }
}
