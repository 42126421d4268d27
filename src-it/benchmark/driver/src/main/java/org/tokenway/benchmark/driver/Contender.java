package org.tokenway.benchmark.driver;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An engine that takes part, and how to start a JVM with it. */
public enum Contender {
  FLOWABLE("Flowable"),
  OPERATON("Operaton"),
  TOKENWAY("Tokenway");

  private final String title;

  Contender(String title) {
    this.title = title;
  }

  /** Returns the name of its module, its database and its directory of results. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return title;
  }

  /**
   * Describes a JVM that runs in the contender's directory of results, and writes a log there. The
   * first argument of its main class is the engine's factory.
   */
  public ProcessBuilder jvm(Settings settings, List<String> options, Class<?> main)
      throws IOException {
    Path directory = Files.createDirectories(settings.output().resolve(id()));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    command.addAll(options);
    command.addAll(settings.jvmOptions());
    command.addAll(List.of("-cp", classPath(settings), main.getName()));
    command.add("org.tokenway.benchmark.%s.%sFactory".formatted(id(), title));
    return new ProcessBuilder(command)
        .directory(directory.toFile())
        .redirectErrorStream(true)
        .redirectOutput(directory.resolve(main.getSimpleName() + ".log").toFile());
  }

  private String classPath(Settings settings) throws IOException {
    Path built = settings.home().resolve(id()).resolve("target");
    Stream<Path> libraries =
        paths(Files.readString(built.resolve("classpath")))
            .flatMap(
                jar ->
                    jar.getFileName().toString().startsWith("workflow-ejb")
                        ? paths(settings.text("engineClasspath").orElse(jar.toString()))
                        : Stream.of(jar));
    return Stream.concat(Stream.of(built.resolve("classes")), libraries)
        .map(Path::toString)
        .collect(joining(File.pathSeparator));
  }

  private static Stream<Path> paths(String classPath) {
    return Stream.of(classPath.strip().split(File.pathSeparator, 0))
        .map(Path::of)
        .map(Path::toAbsolutePath);
  }
}
