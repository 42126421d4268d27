package org.tokenway.example.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The two servers, and how each is set up to listen on one loopback port and nowhere else. */
public enum Payara {
  /** Payara Server, which runs an EAR. */
  SERVER("JMXStartupService") {
    @Override
    List<String> prepare(Path installed, Path work, int port, Path bootCommands)
        throws IOException, InterruptedException {
      Path home = installed.resolve("payara6/glassfish");
      copy(home.resolve("domains/domain1"), work.resolve("domain1"));
      Path domain = work.resolve("domain1/config/domain.xml");
      Files.writeString(domain, confine(Files.readString(domain), port));

      Files.writeString(
          domain.resolveSibling("logging.properties"), QUIETER_LOG, StandardOpenOption.APPEND);

      // Asking for the command line, and running it directly, leaves no launcher in between.
      Process launcher =
          new ProcessBuilder(
                  Server.JAVA,
                  Server.QUICK_START,
                  "-jar",
                  home.resolve("lib/client/appserver-cli.jar").toString(),
                  "start-domain",
                  "--dry-run",
                  "--verbose",
                  "--domaindir",
                  work.toString(),
                  "--postbootcommandfile",
                  bootCommands.toString())
              .redirectError(work.resolve("launcher.log").toFile())
              .start();
      List<String> lines = launcher.inputReader().lines().toList();
      if (launcher.waitFor() != 0) {
        throw new IOException("Payara's launcher failed: see " + work.resolve("launcher.log"));
      }
      return lines.subList(lines.indexOf("-cp"), lines.lastIndexOf(""));
    }
  },

  /** Payara Micro, which runs a WAR. */
  MICRO(" ready in ") {
    @Override
    List<String> prepare(Path installed, Path work, int port, Path bootCommands)
        throws IOException {
      Path settings = work.resolve("pre-boot.txt");
      Files.writeString(
          settings,
          """
          set configs.config.server-config.network-config.network-listeners.network-listener.http-listener.address=127.0.0.1
          set resources.jdbc-connection-pool.H2Pool.property.URL=jdbc:h2:mem:unused
          """);
      Path logging = work.resolve("logging.properties");
      Files.writeString(
          logging,
"""
handlers=java.util.logging.ConsoleHandler
java.util.logging.ConsoleHandler.formatter=com.sun.enterprise.server.logging.ODLLogFormatter
"""
              + QUIETER_LOG);
      // Not --nocluster, which starts Hazelcast on every interface.
      return List.of(
          "-Djava.io.tmpdir=" + work,
          "-jar",
          installed.resolve("payara-micro.jar").toString(),
          "--nohazelcast",
          "--disablephonehome",
          "--port",
          String.valueOf(port),
          "--logproperties",
          logging.toString(),
          "--prebootcommandfile",
          settings.toString(),
          "--postbootcommandfile",
          bootCommands.toString());
    }
  };

  /** Spares the reader a dump of each expired certificate in the stock trust store. */
  private static final String QUIETER_LOG = "\njavax.enterprise.system.security.ssl.level=OFF\n";

  private final String lastWords;

  Payara(String lastWords) {
    this.lastWords = lastWords;
  }

  /** Returns a part of the line with which the server ends its start. */
  String lastWords() {
    return lastWords;
  }

  /** Sets up a server in an empty directory, and returns the arguments of its JVM. */
  abstract List<String> prepare(Path installed, Path work, int port, Path bootCommands)
      throws IOException, InterruptedException;

  private static String confine(String domain, int port) throws IOException {
    Map<String, String> changes = new LinkedHashMap<>();
    changes.put(
        "<hazelcast-config-specific-configuration>",
        """
        <phone-home-runtime-configuration enabled="false"/>
        <jms-service type="DISABLED" default-jms-host="default_JMS_host">
          <jms-host name="default_JMS_host" host="localhost"/>
        </jms-service>
        <hazelcast-config-specific-configuration enabled="false">
        """);
    changes.put(";AUTO_SERVER=TRUE", "");
    changes.put("0.0.0.0", "127.0.0.1");
    changes.put("<virtual-server id=\"__asadmin\" network-listeners=\"admin-listener\" />", "");
    // HTTPS, administration, IIOP and JMX.
    for (int unused : List.of(8181, 4848, 3700, 3820, 3920, 8686)) {
      changes.put(" port=\"" + unused + "\"", " port='" + unused + "' enabled='false'");
    }
    changes.put(" port=\"8080\"", " port='" + port + "' address='127.0.0.1'");
    for (var change : changes.entrySet()) {
      if (!domain.contains(change.getKey())) {
        throw new IOException("Payara's domain.xml no longer has " + change.getKey());
      }
      domain = domain.replace(change.getKey(), change.getValue());
    }
    return domain;
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
  }
}
