package org.tokenway.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Calls.assertRefused;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.WorkingCalendar;

class ConfigurationFileTest {
  @TempDir Path folder;

  @Test
  void aFileOnTheClassPathBuildsAnEngine() {
    try (ProcessEngine engine =
        ProcessEngineConfiguration.createProcessEngineConfigurationFromResource(
                "org/tokenway/engine/standalone.cfg.xml")
            .buildProcessEngine()) {
      assertThat(engine.getName()).isEqualTo("Aufträge");
      assertRefused(
          LimitExceededException.class,
          () -> engine.getRepositoryService().createDeployment().addBytes("a.bpmn", new byte[1001]),
          "1000 bytes");
    }
    assertRefused(
        ProcessEngineException.class,
        () -> ProcessEngineConfiguration.createProcessEngineConfigurationFromResource("absent.xml"),
        "no absent.xml on the class path");
  }

  @Test
  void everySettingReachesTheConfiguration() throws IOException {
    ProcessEngineConfiguration read =
        read(
            """
        <tokenway>
          <processEngineName> orders </processEngineName>
          <jdbcUrl>jdbc:h2:mem:</jdbcUrl><jdbcUsername>sa</jdbcUsername><jdbcPassword>a&amp;b</jdbcPassword>
          <dataSourceJndiName>jdbc/orders</dataSourceJndiName><mailSessionJndiName>mail/out</mailSessionJndiName>
          <mailOnAssignment>false</mailOnAssignment><pagesAddress>https://example.test</pagesAddress>
          <databaseSchema>flow</databaseSchema><databaseSchemaUpdate>False</databaseSchemaUpdate>
          <lockTimeout>PT1S</lockTimeout><jobTimeout>PT2S</jobTimeout><jobRetryCycle>R2/PT3S</jobRetryCycle>
          <jobExecutorActivate>false</jobExecutorActivate><jobThreads>1</jobThreads>
          <definitionCacheSize>2</definitionCacheSize><maxModelBytes>3</maxModelBytes>
          <maxModelDepth>4</maxModelDepth><maxVariableBytes>5</maxVariableBytes>
          <maxMultiInstances>6</maxMultiInstances><maxNodesPerCommand>7</maxNodesPerCommand>
          <maxCallDepth>8</maxCallDepth><timeZone>Asia/Tokyo</timeZone>
          <variableClass>java.net.URI</variableClass><variableClass>java.net.URL</variableClass>
          <scriptLanguage>groovy</scriptLanguage><maxAttachmentBytes>9</maxAttachmentBytes>
          <workingHours>9:00 - 17:00</workingHours><weekend>friday, Saturday</weekend>
          <holidays>2030-01-01,
            2030-01-02</holidays>
          <extraWorkdays>2030-01-05</extraWorkdays><workingZone>Asia/Dubai</workingZone>
        </tokenway>"""
                .getBytes(UTF_8));

    assertThat(read)
        .usingRecursiveComparison()
        .isEqualTo(
            ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setProcessEngineName("orders")
                .setJdbcUrl("jdbc:h2:mem:")
                .setJdbcUsername("sa")
                .setJdbcPassword("a&b")
                .setDataSourceJndiName("jdbc/orders")
                .setMailSessionJndiName("mail/out")
                .setMailOnAssignment(false)
                .setPagesAddress("https://example.test")
                .setDatabaseSchema("flow")
                .setDatabaseSchemaUpdate(false)
                .setLockTimeout(Duration.ofSeconds(1))
                .setJobTimeout(Duration.ofSeconds(2))
                .setJobRetryCycle("R2/PT3S")
                .setJobExecutorActivate(false)
                .setJobThreads(1)
                .setDefinitionCacheSize(2)
                .setMaxModelBytes(3)
                .setMaxModelDepth(4)
                .setMaxVariableBytes(5)
                .setMaxMultiInstances(6)
                .setMaxNodesPerCommand(7)
                .setMaxCallDepth(8)
                .setMaxAttachmentBytes(9)
                .setWorkingCalendar(
                    WorkingCalendar.standard()
                        .withHours("09:00-17:00")
                        .withWeekend(Set.of(DayOfWeek.FRIDAY, DayOfWeek.SATURDAY))
                        .withHolidays(Set.of(LocalDate.of(2030, 1, 1), LocalDate.of(2030, 1, 2)))
                        .withExtraWorkdays(Set.of(LocalDate.of(2030, 1, 5)))
                        .withZone(ZoneId.of("Asia/Dubai")))
                .setClock(Clock.system(ZoneId.of("Asia/Tokyo")))
                .addVariableClass(URI.class)
                .addVariableClass(URL.class)
                .setScriptLanguages(Set.of("groovy")));
  }

  @Test
  void withoutAJdbcUrlTheEngineIsForAServer() throws IOException {
    assertThat(read("<tokenway/>".getBytes(UTF_8)))
        .isInstanceOf(JtaProcessEngineConfiguration.class);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16, false",
    "UTF-16LE, true",
    "ISO-8859-1, false",
    "GBK, false"
  })
  void anyEncodingGivesTheSameName(String encoding, boolean marked) throws IOException {
    String text =
        (marked ? "\uFEFF" : "")
            + "<?xml version='1.0' encoding='%s'?>\r\n<tokenway><processEngineName>Büro</processEngineName></tokenway>"
                .formatted(encoding);

    assertThat(read(text.getBytes(Charset.forName(encoding))).getProcessEngineName())
        .isEqualTo("Büro");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <jobThread>2</jobThread>                             | Line 2 | jobThread
      <jobThreads>2</jobThreads><jobThreads>3</jobThreads> | Line 2 | <jobThreads> is given twice
      <jobThreads value='2'/>                              | Line 2 | takes its value as text
      <jobThreads><value>2</value></jobThreads>            | Line 2 | value
      jobThreads=2                                         | Line 1 | holds only elements
      <jobThreads>2                                        | line 3 | jobThreads
      <maxModelBytes>20MB</maxModelBytes>                  | maxModelBytes cannot be '20MB' | no unit
      <maxCallDepth>4294967297</maxCallDepth>              | maxCallDepth | whole number up to
      <lockTimeout>10s</lockTimeout>                       | lockTimeout cannot be '10s' | such as PT30S
      <jobExecutorActivate>ture</jobExecutorActivate>      | jobExecutorActivate | true nor false
      <workingHours>9 to 5</workingHours>                  | workingHours | as in 09:00-12:00
      <weekend>Saturday, Sun</weekend>                     | weekend | not 'Sun'
      <holidays>25.12.2030</holidays>                      | holidays | dates such as 2030-12-25
      <timeZone>Mars/Olympus</timeZone>                    | timeZone | Mars/Olympus
      <variableClass>com.example.Gone</variableClass>      | com.example.Gone | no such class
      """)
  void aMistakeIsRefusedWithItsPlace(String content, String place, String cause) {
    byte[] file = ("<tokenway>\n" + content + "\n</tokenway>").getBytes(UTF_8);

    assertRefused(ProcessEngineException.class, () -> read(file), "tokenway.cfg.xml", place, cause);
  }

  @Test
  void anotherEnginesFileAndSettingsAsAttributesAreRefused() {
    assertRefused(
        ProcessEngineException.class, () -> read("<beans/>".getBytes(UTF_8)), "beans", "tokenway");
    assertRefused(
        ProcessEngineException.class,
        () -> read("<tokenway jobThreads='2'/>".getBytes(UTF_8)),
        "holds only elements");
  }

  private ProcessEngineConfiguration read(byte[] content) throws IOException {
    return ProcessEngineConfiguration.createProcessEngineConfigurationFromUrl(
        Files.write(folder.resolve("tokenway.cfg.xml"), content).toUri().toURL(),
        getClass().getClassLoader());
  }
}
