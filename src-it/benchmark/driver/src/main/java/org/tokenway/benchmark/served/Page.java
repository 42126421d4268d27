package org.tokenway.benchmark.served;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tokenway.benchmark.workload.Check;

/** The server's answer, and how long it took to arrive in full. */
record Page(String address, String text, double millis) {
  private static final Pattern HIDDEN_FIELD =
      Pattern.compile("<input type=\"hidden\" name=\"([^\"]+)\"[^>]*? value=\"([^\"]*)\"");

  Page saying(String... words) {
    for (String expected : words) {
      Check.same(address + " says '" + expected + "'", true, text.contains(expected));
    }
    return this;
  }

  /** Checks that a list shows so many different links to a kind of page. */
  Page listing(int rows, String page) {
    Check.equal(address + " rows", rows, linksTo(page).size());
    return this;
  }

  List<String> linksTo(String page) {
    return find("href=\"/workflow/(" + page + "\\.xhtml\\?id=[^\"&]+)\"");
  }

  /** Returns the different texts that a pattern's first group matches. */
  List<String> find(String pattern) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .distinct()
        .toList();
  }

  /** Returns what a browser would send for a form, with text typed under labels. */
  Map<String, String> fill(String form, Map<String, String> typed, String button) {
    String markup =
        Check.only(address + " " + form, find("(?s)(<form id=\"" + form + "\".*?</form>)"));
    Map<String, String> fields = new HashMap<>(Map.of(button, ""));
    HIDDEN_FIELD
        .matcher(markup)
        .results()
        .forEach(field -> fields.put(field.group(1), field.group(2)));
    typed.forEach(
        (label, value) ->
            fields.put(Check.only(label, find("<label for=\"([^\"]+)\">" + label)), value));
    return fields;
  }
}
