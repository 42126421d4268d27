package org.tokenway.engine;

import static java.util.Objects.requireNonNullElse;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.converter.xml.XmlParser;
import org.tokenway.model.data.DataType;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.MarkupEvents;
import org.xml.sax.SAXException;

/**
 * The content of a {@code tokenway.cfg.xml}: one element for each setting, named as the setting is.
 */
@XmlRootElement(name = "tokenway")
@XmlAccessorType(XmlAccessType.FIELD)
final class ConfigurationFile {
  private static final Set<String> REPEATABLE = Set.of("variableClass", "scriptLanguage", "alias");

  @Nullable String processEngineName;
  @Nullable String dataSourceJndiName;
  @Nullable String jdbcUrl;
  @Nullable String jdbcUsername;
  @Nullable String jdbcPassword;
  @Nullable String databaseSchema;
  @Nullable String databaseSchemaUpdate;
  @Nullable String lockTimeout;
  @Nullable String jobExecutorActivate;
  @Nullable String jobThreads;
  @Nullable String jobTimeout;
  @Nullable String jobRetryCycle;
  @Nullable String mailSessionJndiName;
  @Nullable String mailOnAssignment;
  @Nullable String pagesAddress;
  @Nullable String definitionCacheSize;
  @Nullable String maxModelBytes;
  @Nullable String maxModelDepth;
  @Nullable String maxVariableBytes;
  @Nullable String maxMultiInstances;
  @Nullable String maxNodesPerCommand;
  @Nullable String maxCallDepth;
  @Nullable String maxAttachmentBytes;
  @Nullable String timeZone;
  @Nullable String workingHours;
  @Nullable String weekend;
  @Nullable String holidays;
  @Nullable String extraWorkdays;
  @Nullable String workingZone;
  List<String> variableClass = new ArrayList<>();
  List<String> scriptLanguage = new ArrayList<>();
  List<String> alias = new ArrayList<>();

  static ProcessEngineConfiguration read(URL location, ClassLoader classes) {
    try (InputStream stream = location.openStream()) {
      Markup markup = XmlParser.DEFAULT.parse(location.toString(), stream.readAllBytes());
      Unmarshaller unmarshaller =
          JAXBContext.newInstance(ConfigurationFile.class).createUnmarshaller();
      UnmarshallerHandler handler = unmarshaller.getUnmarshallerHandler();
      var events = new MarkupEvents(handler);
      // Otherwise JAXB would pass over a misspelt setting.
      unmarshaller.setEventHandler(
          event -> {
            throw refusal(requireNonNullElse(events.current(), markup), event.getMessage());
          });
      events.play(markup);
      refuseWhatJaxbIgnores(markup);
      return ((ConfigurationFile) handler.getResult()).toConfiguration(new ClassPathBeans(classes));
    } catch (IOException | JAXBException | SAXException | ProcessEngineException failure) {
      throw new ProcessEngineException(
          "Cannot use " + location + ". " + failure.getMessage(), failure);
    }
  }

  private static void refuseWhatJaxbIgnores(Markup root) {
    if (hasAttributes(root) || !root.ownText().isBlank()) {
      throw refusal(root, "<tokenway> holds only elements, such as <jobThreads>4</jobThreads>");
    }
    var seen = new HashSet<String>();
    for (Markup setting : root.children()) {
      String name = setting.name().getLocalPart();
      if (hasAttributes(setting)) {
        throw refusal(setting, "<" + name + "> takes its value as text, and has no attributes");
      } else if (!seen.add(name) && !REPEATABLE.contains(name)) {
        throw refusal(setting, "<" + name + "> is given twice");
      }
    }
  }

  private static boolean hasAttributes(Markup element) {
    return element.attributes().keySet().stream()
        .anyMatch(name -> name.getNamespaceURI().isEmpty());
  }

  private static ProcessEngineException refusal(Markup element, @Nullable String why) {
    return new ProcessEngineException("Line " + element.line() + ": " + why);
  }

  private ProcessEngineConfiguration toConfiguration(ClassPathBeans classPath) {
    ProcessEngineConfiguration settings =
        jdbcUrl == null
            ? new JtaProcessEngineConfiguration()
            : new StandaloneProcessEngineConfiguration();
    set("processEngineName", processEngineName, String::valueOf, settings::setProcessEngineName);
    set("dataSourceJndiName", dataSourceJndiName, String::valueOf, settings::setDataSourceJndiName);
    set("jdbcUrl", jdbcUrl, String::valueOf, settings::setJdbcUrl);
    set("jdbcUsername", jdbcUsername, String::valueOf, settings::setJdbcUsername);
    set("jdbcPassword", jdbcPassword, String::valueOf, settings::setJdbcPassword);
    set("databaseSchema", databaseSchema, String::valueOf, settings::setDatabaseSchema);
    set(
        "databaseSchemaUpdate",
        databaseSchemaUpdate,
        ConfigurationFile::parseBoolean,
        settings::setDatabaseSchemaUpdate);
    set("lockTimeout", lockTimeout, Duration::parse, settings::setLockTimeout);
    set(
        "jobExecutorActivate",
        jobExecutorActivate,
        ConfigurationFile::parseBoolean,
        settings::setJobExecutorActivate);
    set("jobThreads", jobThreads, Integer::valueOf, settings::setJobThreads);
    set("jobTimeout", jobTimeout, Duration::parse, settings::setJobTimeout);
    set("jobRetryCycle", jobRetryCycle, String::valueOf, settings::setJobRetryCycle);
    set(
        "mailSessionJndiName",
        mailSessionJndiName,
        String::valueOf,
        settings::setMailSessionJndiName);
    set(
        "mailOnAssignment",
        mailOnAssignment,
        ConfigurationFile::parseBoolean,
        settings::setMailOnAssignment);
    set("pagesAddress", pagesAddress, String::valueOf, settings::setPagesAddress);
    set(
        "definitionCacheSize",
        definitionCacheSize,
        Integer::valueOf,
        settings::setDefinitionCacheSize);
    set("maxModelBytes", maxModelBytes, Integer::valueOf, settings::setMaxModelBytes);
    set("maxModelDepth", maxModelDepth, Integer::valueOf, settings::setMaxModelDepth);
    set("maxVariableBytes", maxVariableBytes, Integer::valueOf, settings::setMaxVariableBytes);
    set("maxMultiInstances", maxMultiInstances, Integer::valueOf, settings::setMaxMultiInstances);
    set(
        "maxNodesPerCommand",
        maxNodesPerCommand,
        Integer::valueOf,
        settings::setMaxNodesPerCommand);
    set("maxCallDepth", maxCallDepth, Integer::valueOf, settings::setMaxCallDepth);
    set("timeZone", timeZone, zone -> Clock.system(ZoneId.of(zone)), settings::setClock);
    set(
        "maxAttachmentBytes",
        maxAttachmentBytes,
        Integer::valueOf,
        settings::setMaxAttachmentBytes);
    setCalendar(settings);
    for (String name : variableClass) {
      set(
          "variableClass",
          name,
          text ->
              classPath
                  .loadClass(text)
                  .orElseThrow(() -> new IllegalArgumentException("there is no such class")),
          settings::addVariableClass);
    }
    alias.forEach(
        text ->
            set(
                "alias",
                text,
                pair -> parseAlias(pair, settings),
                pair -> settings.addAlias(pair.getKey(), pair.getValue())));
    return settings.setScriptLanguages(
        scriptLanguage.stream().map(String::strip).collect(Collectors.toSet()));
  }

  private void setCalendar(ProcessEngineConfiguration settings) {
    Consumer<WorkingCalendar> keep = settings::setWorkingCalendar;
    set("workingHours", workingHours, text -> settings.workingCalendar.withHours(text), keep);
    set(
        "weekend",
        weekend,
        text ->
            settings.workingCalendar.withWeekend(
                each(text, DayOfWeek::valueOf, "days such as Saturday")),
        keep);
    set("holidays", holidays, text -> settings.workingCalendar.withHolidays(dates(text)), keep);
    set(
        "extraWorkdays",
        extraWorkdays,
        text -> settings.workingCalendar.withExtraWorkdays(dates(text)),
        keep);
    set(
        "workingZone",
        workingZone,
        text -> settings.workingCalendar.withZone(ZoneId.of(text)),
        keep);
  }

  private static Set<LocalDate> dates(String text) {
    return each(text, LocalDate::parse, "dates such as 2030-12-25");
  }

  /** Reads a list with commas or spaces between its items. */
  private static <T> Set<T> each(String text, Function<String, T> parse, String expected) {
    var items = new HashSet<T>();
    for (String item : text.split("[,\\s]+", -1)) {
      try {
        if (!item.isEmpty()) {
          items.add(parse.apply(item.toUpperCase(Locale.ROOT)));
        }
      } catch (IllegalArgumentException | DateTimeException unreadable) {
        throw new IllegalArgumentException(
            "it must list " + expected + ", not '" + item + "'", unreadable);
      }
    }
    return items;
  }

  /**
   * Parses values here, since JAXB reads a misspelt boolean as false and lets a number overflow.
   */
  private static <T> void set(
      String setting, @Nullable String text, Function<String, T> parse, Consumer<T> setter) {
    try {
      if (text != null) {
        setter.accept(parse.apply(text.strip()));
      }
    } catch (IllegalArgumentException | DateTimeException | InvalidArgumentException unreadable) {
      throw new ProcessEngineException(
          "The setting " + setting + " cannot be '" + text + "': " + reason(unreadable),
          unreadable);
    }
  }

  private static @Nullable String reason(RuntimeException unreadable) {
    if (unreadable instanceof NumberFormatException) {
      return "it must be a whole number up to " + Integer.MAX_VALUE + ", with no unit or separator";
    }
    return unreadable instanceof DateTimeParseException
        ? "it must be an ISO 8601 duration, such as PT30S"
        : unreadable.getMessage();
  }

  private static Map.Entry<String, String> parseAlias(
      String text, ProcessEngineConfiguration settings) {
    int sign = text.lastIndexOf('=');
    String name = text.substring(0, Math.max(sign, 0)).strip();
    if (name.isEmpty() || settings.aliases.containsKey(name)) {
      throw new IllegalArgumentException("it must be written name = target, once for each name");
    }
    return Map.entry(name, text.substring(sign + 1).strip());
  }

  private static boolean parseBoolean(String text) {
    return (Boolean) DataType.BOOLEAN.parse(text);
  }
}
