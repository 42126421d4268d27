package org.tokenway.behavior.form;

/** Evens out what keyboards, input methods and the clipboard make of the same text. */
final class Typing {
  private static final int FULL_WIDTH_OFFSET = '！' - '!';

  private Typing() {}

  /** Removes spaces of every kind, and invisible marks, from both ends. */
  static String trimmed(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isBlank(char character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || character == 0x200B
        || character == 0xFEFF;
  }

  /** Gives digits, spaces and signs their ASCII forms. NFKC would also make 102 of 10². */
  static String plain(String text) {
    var plain = new StringBuilder();
    text.codePoints()
        .filter(character -> Character.getType(character) != Character.FORMAT)
        .map(Typing::plain)
        .forEach(plain::appendCodePoint);
    return plain.toString();
  }

  private static int plain(int character) {
    if (Character.isDigit(character)) {
      return '0' + Character.digit(character, 10);
    } else if (character >= '！' && character <= '～') {
      return character - FULL_WIDTH_OFFSET;
    }
    return switch (character) {
      case '−' -> '-';
      case '’' -> '\'';
      case '。' -> '.';
      default -> Character.isSpaceChar(character) ? ' ' : character;
    };
  }
}
