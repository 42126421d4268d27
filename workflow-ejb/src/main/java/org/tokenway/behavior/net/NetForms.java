package org.tokenway.behavior.net;

import static org.tokenway.behavior.net.NetCompilation.OWN;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.form.FieldCompiler;
import org.tokenway.behavior.form.Rules;
import org.tokenway.behavior.form.Storage;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.model.FormField;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;

/** Makes the forms of a net from its data fields and their extended attributes. */
final class NetForms {
  /** What stands for the start form among the names of activities. */
  static final String START = "START_NODE";

  private static final Set<String> SETTINGS =
      Stream.concat(
              Rules.NAMES.stream(),
              Stream.of("type", "choices", "datePattern", "required", "readable", "writable"))
          .collect(Collectors.toUnmodifiableSet());

  /** A field, with the names of the places at which it is shown and changed. */
  private record Placed(Field field, Predicate<String> readable, Predicate<String> writable) {}

  private final NetCompilation compilation;
  private final Set<String> places = new HashSet<>(Set.of(START));
  private final List<Placed> fields;

  NetForms(NetCompilation compilation) {
    this.compilation = compilation;
    compilation.net.activities().forEach(activity -> places.add(nameOf(activity)));
    this.fields = compilation.net.fields().stream().map(this::compile).toList();
  }

  String nameOf(Net.Activity activity) {
    return activity.label().id().substring(compilation.net.id().length() + 1);
  }

  /** Returns a place's form. It is made on demand, so that fields times tasks take no memory. */
  Supplier<List<Field>> at(String place) {
    List<Placed> all = fields;
    return () ->
        all.stream()
            .filter(each -> each.readable().test(place))
            .map(each -> each.writable().test(place) ? each.field() : each.field().readOnly())
            .toList();
  }

  private Placed compile(Net.DataField data) {
    Label label = data.label();
    compilation.checkSettings(label, SETTINGS);
    var model =
        new FormField(
            data.name(),
            label.displayName(),
            null,
            null,
            null,
            null,
            setting(label, "datePattern").orElse(null),
            new FormField.Access(
                true, true, compilation.flag(label, setting(label, "required").orElse(null))),
            Ids.of(setting(label, "choices").orElse(null)).stream()
                .map(choice -> choice.split("=", 2))
                .map(parts -> new FormField.Option(parts[0], parts[parts.length - 1]))
                .toList(),
            Rules.NAMES.stream()
                .flatMap(
                    name ->
                        setting(label, name).stream()
                            .map(config -> new FormField.Constraint(name, config)))
                .toList());
    Field field =
        new FieldCompiler(
                model,
                message -> refuse(label, message),
                message ->
                    compilation.warn(
                        "bad-form", label, message, "Change the field if that is not meant."))
            .compile(storage(data), data.hasInitialValue() ? data.initialValue() : null);
    Predicate<String> writable = places(label, "writable").orElse(place -> true);
    // Before the start, a field that the requester cannot fill in has nothing to say.
    Predicate<String> readable =
        places(label, "readable").orElse(place -> !place.equals(START) || writable.test(place));
    return new Placed(field, readable, writable);
  }

  private Storage storage(Net.DataField data) {
    Storage own =
        switch (data.type()) {
          case STRING ->
              setting(data.label(), "choices").isPresent() ? Storage.CHOICE : Storage.TEXT;
          case INTEGER -> Storage.INTEGER;
          case LONG -> Storage.LONG;
          case FLOAT -> Storage.FLOAT;
          case DOUBLE -> Storage.DOUBLE;
          case BOOLEAN -> Storage.BOOLEAN;
          case DATETIME -> Storage.DATE_TIME;
        };
    String type = setting(data.label(), "type").orElse("").toLowerCase(Locale.ROOT);
    if (own == Storage.TEXT && type.matches("textarea|file|date")) {
      return type.equals("date") ? Storage.DATE_AS_TEXT : Storage.named(type).orElseThrow();
    } else if (!type.isEmpty() && !type.equals(own.type().getName())) {
      refuse(
          data.label(),
          "The field '%s' cannot have the type '%s'. A STRING without choices can be textarea, date or file."
              .formatted(data.name(), type));
    }
    return own;
  }

  /** An attribute that is there but empty names no place. */
  private Optional<Predicate<String>> places(Label field, String name) {
    String text = field.attributes().get(OWN + name);
    if (text == null) {
      return Optional.empty();
    }
    Set<String> named = Set.copyOf(Ids.of(text));
    Ids.of(text).stream()
        .filter(place -> !places.contains(place))
        .forEach(
            place ->
                compilation.refuse(
                    "dangling-reference",
                    field,
                    OWN + name + " names '" + place + "', but there is no such activity.",
                    "List the names of activities, and " + START + " for the start form."));
    return Optional.of(named::contains);
  }

  private static Optional<String> setting(Label field, String name) {
    return Optional.ofNullable(field.attributes().get(OWN + name)).filter(text -> !text.isEmpty());
  }

  private void refuse(Label field, String message) {
    compilation.refuse("bad-form", field, message, "Correct its extended attributes.");
  }
}
