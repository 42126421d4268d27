package org.tokenway.it.support;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.container.DeploymentException;
import org.jboss.arquillian.container.spi.client.container.LifecycleException;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.HTTPContext;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.arquillian.container.spi.client.protocol.metadata.Servlet;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.tokenway.example.server.Payara;
import org.tokenway.it.fixture.ejb.Mailroom;

/**
 * Runs Arquillian's tests on the server that {@code mvn -Prun} uses. Every test class has the same
 * archive, so it is deployed once and stays for the whole run.
 */
public class PayaraContainer implements DeployableContainer<PayaraContainer.NoSettings> {
  private TestServer server;
  private ScratchPostgres postgres;
  private ProtocolMetaData deployed;
  private DeploymentException failure;

  /** Makes this container known to Arquillian. */
  public static class Registration implements LoadableExtension {
    @Override
    public void register(ExtensionBuilder builder) {
      builder.service(DeployableContainer.class, PayaraContainer.class);
    }
  }

  /** The build's system properties say all that there is to say. */
  public static class NoSettings implements ContainerConfiguration {
    @Override
    public void validate() {}
  }

  public static Payara payara() {
    return Payara.valueOf(System.getProperty("tokenway.it.server"));
  }

  private static boolean wantsPostgres() {
    return "postgres".equals(System.getProperty("tokenway.it.database"));
  }

  @Override
  public Class<NoSettings> getConfigurationClass() {
    return NoSettings.class;
  }

  @Override
  public ProtocolDescription getDefaultProtocol() {
    return new ProtocolDescription("Servlet 5.0");
  }

  @Override
  public ProtocolMetaData deploy(Archive<?> archive) throws DeploymentException {
    if (deployed == null && failure == null) {
      try {
        deployed = start(archive);
      } catch (IOException | SQLException | InterruptedException | AssertionError e) {
        failure = new DeploymentException("Cannot deploy " + archive.getName(), e);
      }
    }
    if (failure != null) {
      throw failure;
    }
    return deployed;
  }

  @Override
  public void undeploy(Archive<?> archive) {}

  @Override
  public void stop() throws LifecycleException {
    if (server != null) {
      server.close();
    }
    try {
      if (postgres != null) {
        postgres.close();
      }
    } catch (SQLException e) {
      throw new LifecycleException("Cannot drop the tests' database", e);
    }
  }

  private ProtocolMetaData start(Archive<?> archive)
      throws IOException, SQLException, InterruptedException {
    Path directory = Build.scratch("container");
    Path file = directory.resolve(archive.getName());
    archive.as(ZipExporter.class).exportTo(file.toFile());
    postgres = wantsPostgres() ? new ScratchPostgres() : null;
    Map<String, String> settings = new HashMap<>(postgres == null ? Map.of() : postgres.settings());
    settings.put("TOKENWAY_MAIL_SESSION", Mailroom.SESSION);
    server = new TestServer(payara(), directory, List.of(file), settings);
    server.start();
    URI address = server.address("/");
    return new ProtocolMetaData()
        .addContext(
            new HTTPContext(address.getHost(), address.getPort())
                .add(new Servlet("ArquillianServletRunnerEE9", "/app")));
  }
}
