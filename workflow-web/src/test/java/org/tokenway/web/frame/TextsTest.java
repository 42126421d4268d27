package org.tokenway.web.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
  /** Where pages and beans name a text by a whole, literal key. */
  private static final Pattern IN_PAGES =
      Pattern.compile("(?:text\\[|say\\.with\\()[^\\]}]*|explanation=\"[\\w.]+\"");

  private static final Pattern IN_BEANS =
      Pattern.compile(
          "(?:texts\\.get\\(|new Refusal\\([^,;]+,|\\b(?:run|runAndGo|stay|leave|act|each)\\()\\s*\"([\\w.]*\\w)\"\\s*[,)]");
  private static final Pattern DOTTED = Pattern.compile("[\"']([a-z]\\w*(?:\\.\\w+)+)[\"']");
  private static final Pattern FIRST = Pattern.compile("^(?:text\\[|say\\.with\\()'(\\w+)'(?:,|$)");

  private final Map<String, String> english = bundle("texts");
  private final Map<String, String> chinese = bundle("texts_zh_CN");

  @Test
  void bothLanguagesHaveTheSameKeysAndPlaceholders() {
    assertThat(chinese.keySet()).hasSameElementsAs(english.keySet());
    assertThat(english)
        .allSatisfy(
            (key, text) ->
                assertThat(placeholders(chinese.get(key))).as(key).isEqualTo(placeholders(text)));
  }

  @Test
  void formattingLosesNoApostrophe() {
    assertThat(Stream.concat(english.values().stream(), chinese.values().stream()))
        .filteredOn(text -> text.contains("{"))
        .noneMatch(text -> text.replace("''", "").contains("'"));
  }

  @Test
  void everyKeyThatAPageNamesExists() throws IOException {
    List<String> keys =
        matches(IN_PAGES, 0, sources(".xhtml"))
            .flatMap(use -> Stream.concat(matches(DOTTED, 1, use), matches(FIRST, 1, use)))
            .toList();

    assertThat(keys).contains("signOut", "task.approve", "task.resolve", "task.copy.hint", "zone");
    assertThat(keys).filteredOn(key -> !english.containsKey(key)).isEmpty();
  }

  @Test
  void everyKeyThatABeanNamesExists() throws IOException {
    String code = sources(".java");
    Set<String> families =
        english.keySet().stream().map(TextsTest::family).collect(Collectors.toSet());
    List<String> keys =
        Stream.concat(
                matches(IN_BEANS, 1, code),
                matches(DOTTED, 1, code)
                    .filter(key -> families.contains(family(key)) && !key.endsWith(".csv")))
            .toList();

    assertThat(keys).contains("nobody", "asGiven", "task.resubmitted", "password.differs");
    assertThat(keys).filteredOn(key -> !english.containsKey(key)).isEmpty();
  }

  private static String family(String key) {
    return key.split("\\.", 2)[0];
  }

  private static Set<String> placeholders(String text) {
    return matches(Pattern.compile("\\{(\\d+)"), 1, text).collect(Collectors.toSet());
  }

  private static Stream<String> matches(Pattern pattern, int group, String text) {
    return pattern.matcher(text).results().map(match -> match.group(group));
  }

  private static String sources(String ending) throws IOException {
    var all = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(ending)).toList()) {
        all.append(Files.readString(file));
      }
    }
    return all.toString();
  }

  /** Reads the file itself, since a bundle would fill its gaps from the English one. */
  private static Map<String, String> bundle(String name) {
    var texts = new Properties();
    try (Reader file =
        Files.newBufferedReader(
            Path.of("src/main/resources/org/tokenway/web/" + name + ".properties"))) {
      texts.load(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return texts.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, texts::getProperty));
  }
}
