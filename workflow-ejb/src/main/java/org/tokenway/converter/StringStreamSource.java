package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A document that is already decoded, whatever encoding its XML declaration names. */
public final class StringStreamSource extends BytesStreamSource {
  private static final Pattern DECLARATION =
      Pattern.compile("\\A\\uFEFF?+(\\s*+)(<\\?xml\\s[^>]*+>)");
  private static final Pattern ENCODING = Pattern.compile("(encoding\\s*=\\s*[\"'])[^\"']*");

  public StringStreamSource(String text) {
    this(UNNAMED, text);
  }

  public StringStreamSource(String name, String text) {
    super(name, toBytes(text));
  }

  /**
   * Returns the document in UTF-8 with a declaration that says so, fit to be stored and read again.
   * Space before the declaration moves behind it, so that lines keep their numbers.
   */
  public static byte[] toBytes(String text) {
    Matcher start = DECLARATION.matcher(text);
    if (!start.find()) {
      return text.getBytes(UTF_8);
    }
    String declaration = ENCODING.matcher(start.group(2)).replaceFirst("$1UTF-8");
    return (declaration + start.group(1) + text.substring(start.end())).getBytes(UTF_8);
  }
}
