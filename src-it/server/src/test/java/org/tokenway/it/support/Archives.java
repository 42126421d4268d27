package org.tokenway.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.jboss.arquillian.container.test.api.Testable;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.EmptyAsset;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.tokenway.example.Purchase;
import org.tokenway.example.server.Payara;
import org.tokenway.it.container.InContainer;
import org.tokenway.it.fixture.backstage.BackstageServlet;
import org.tokenway.it.fixture.backstage.MovedClock;
import org.tokenway.it.fixture.bare.BareClass;
import org.tokenway.it.fixture.ejb.JarBean;
import org.tokenway.it.fixture.ejb.Mailroom;
import org.tokenway.it.fixture.lib.Mailbox;
import org.tokenway.it.fixture.lib.Outbox;
import org.tokenway.it.fixture.lib.Probe;
import org.tokenway.it.fixture.web.WarBean;

/** Adds an application's modules to the archives that the build made. */
public final class Archives {
  private Archives() {}

  /** The application for the tests that run inside the server, as an EAR or as one WAR. */
  public static Archive<?> application(Payara payara) {
    JavaArchive lib =
        jar("fixture-lib.jar")
            .addPackage(Probe.class.getPackage())
            .merge(mailTransport())
            .addAsResource(configuration("archive"), "tokenway.cfg.xml")
            .addAsResource(model("fromLib"), "processes/from-lib.bpmn")
            .addAsResource(model("forArchive"), "processes/archive/for-archive.bpmn");
    JavaArchive ejb =
        jar("fixture-ejb.jar")
            .addPackage(JarBean.class.getPackage())
            .addAsResource(model("fromEjbJar"), "processes/deep/er/with space é.BPMN20.XML")
            .addAsResource(new StringAsset(Models.net("netFromEjbJar")), "processes/net.fpdl")
            .addAsResource(new StringAsset("Not a model"), "processes/README.txt");
    WebArchive app =
        ShrinkWrap.create(WebArchive.class, "app.war")
            .addPackages(false, WarBean.class.getPackage(), InContainer.class.getPackage())
            .addClasses(Models.class, DatabaseAtHand.class, Archives.class)
            .addAsLibrary(jarOf(Assertions.class))
            .addAsResource(model("fromWar"), "processes/from-war.bpmn");
    WebArchive bare =
        ShrinkWrap.create(WebArchive.class, "bare.war")
            .addPackage(BareClass.class.getPackage())
            .addAsResource(model("fromBareWar"), "processes/from-bare-war.bpmn");

    if (payara == Payara.MICRO) {
      return app.merge(
              ShrinkWrap.createFromZipFile(WebArchive.class, Build.example(payara).toFile()))
          .merge(bare)
          .addAsLibraries(lib, ejb);
    }
    JavaArchive example = ShrinkWrap.createFromZipFile(JavaArchive.class, jarOf(Purchase.class));
    return productEar(example, ejb, Testable.archiveToTest(app), bare).addAsLibrary(lib);
  }

  /** The deployable EAR, with more EJB jars and WARs. */
  public static EnterpriseArchive productEar(Archive<?>... modules) {
    return extended(Build.path("ear"), modules);
  }

  /** The example's EAR, with a mail session, and a way to move its clock and look at its mail. */
  public static EnterpriseArchive exampleWithBackstage() {
    return extended(
            Build.example(Payara.SERVER),
            jar("backstage-ejb.jar").addClasses(MovedClock.class, Mailroom.class),
            ShrinkWrap.create(WebArchive.class, "backstage.war")
                .addClass(BackstageServlet.class)
                .addAsWebInfResource(EmptyAsset.INSTANCE, "beans.xml"))
        .addAsLibrary(
            jar("mail.jar")
                .addClasses(Outbox.class, Mailbox.class, Probe.class)
                .merge(mailTransport()));
  }

  private static JavaArchive mailTransport() {
    // Payara Server and Payara Micro look for mail transports under different names.
    var outbox =
        new StringAsset("protocol=outbox; type=transport; class=" + Outbox.class.getName());
    return jar("transport.jar")
        .addAsManifestResource(outbox, "javamail.providers")
        .addAsManifestResource(outbox, "jakarta.providers");
  }

  private static EnterpriseArchive extended(Path file, Archive<?>... modules) {
    var ear = ShrinkWrap.createFromZipFile(EnterpriseArchive.class, file.toFile());
    var entries = new StringBuilder();
    for (Archive<?> module : modules) {
      ear.addAsModule(module);
      String name = module.getName();
      entries.append(
          name.endsWith(".war")
              ? "<module><web><web-uri>%s</web-uri><context-root>/%s</context-root></web></module>"
                  .formatted(name, name.replace(".war", ""))
              : "<module><ejb>%s</ejb></module>".formatted(name));
    }
    try (InputStream built = ear.get("META-INF/application.xml").getAsset().openStream()) {
      String descriptor = new String(built.readAllBytes(), UTF_8);
      ear.delete("META-INF/application.xml");
      return ear.setApplicationXML(
          new StringAsset(
              descriptor.replace("<library-directory>", entries + "<library-directory>")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JavaArchive jar(String name) {
    return ShrinkWrap.create(JavaArchive.class, name);
  }

  /** A tokenway.cfg.xml for an engine with a schema of the same name. */
  public static StringAsset configuration(String engineName) {
    return new StringAsset(
        "<tokenway><processEngineName>%s</processEngineName><databaseSchema>%s</databaseSchema></tokenway>"
            .formatted(engineName, engineName));
  }

  private static StringAsset model(String key) {
    return new StringAsset(Models.userTask(key));
  }

  private static File jarOf(Class<?> type) {
    try {
      return new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
