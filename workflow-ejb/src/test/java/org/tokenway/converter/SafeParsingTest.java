package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.converter.Documents.definitions;
import static org.tokenway.converter.Documents.process;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidModelException;

/** Documents point at a listener and a file of this test's own, and neither is ever read. */
class SafeParsingTest {
  private final BpmnXMLConverter converter = new BpmnXMLConverter();
  private final AtomicInteger requests = new AtomicInteger();
  private HttpServer server;
  private String url;

  @BeforeEach
  void listen() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          byte[] body = process("").getBytes(UTF_8);
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    url = "http://localhost:" + server.getAddress().getPort() + "/x";
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void theListenerHearsAUrlThatTheApplicationGives() throws IOException {
    StreamSource source = new UrlStreamSource(URI.create(url).toURL());

    converter.validateModel(source);

    assertThat(converter.convertToBpmnModel(source).processes()).hasSize(1);
    assertThat(requests).hasValue(2);
  }

  @Test
  void doctypesImportsIncludesAndSchemaLocationsAreNotFetched() {
    String document =
        "<!DOCTYPE definitions SYSTEM '@'>"
            + definitions(
                """
                <import importType='urn:t' location='@' namespace='urn:acme'/>
                <process id='p' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'
                    xsi:schemaLocation='urn:acme @'><extensionElements><acme:x/>
                  <include xmlns='http://www.w3.org/2001/XInclude' href='@'/>
                </extensionElements></process>""");
    StreamSource source = new StringStreamSource(document.replace("@", url));

    converter.validateModel(source);
    converter.convertToXML(converter.convertToBpmnModel(source));

    assertThat(requests).hasValue(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[<!ENTITY e SYSTEM 'URL'>]",
        "[<!ENTITY e SYSTEM 'FILE'>]",
        "[<!ENTITY % outer SYSTEM 'URL'> %outer;]",
        "[<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'><!ENTITY e '&b;&b;&b;'>]",
        "SYSTEM 'URL'"
      })
  void entitiesAreRefusedOnEveryPath(String doctype, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("private.txt"), "private words");
    String start = doctype.replace("URL", url).replace("FILE", file.toUri().toString());

    for (String use : List.of("<documentation>&e;</documentation>", "<task id='t' name='&e;'/>")) {
      var source = new StringStreamSource("<!DOCTYPE definitions " + start + ">" + process(use));
      assertThatThrownBy(() -> converter.convertToBpmnModel(source), use)
          .isInstanceOf(InvalidModelException.class)
          .hasMessageContaining("entity")
          .hasMessageNotContaining("private words");
      assertThatThrownBy(() -> converter.validateModel(source), use)
          .isInstanceOf(InvalidModelException.class);
    }
    assertThat(requests).hasValue(0);
  }
}
