package org.tokenway.web.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.faces.application.FacesMessage;
import jakarta.inject.Inject;
import jakarta.json.Json;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tokenway.api.ActivityStatistics;
import org.tokenway.api.Attachment;
import org.tokenway.api.ManagementService;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.OperatorService;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/**
 * Serves files. The engine checks who may have each, and a refusal looks like a file that is not
 * there.
 */
@WebServlet("/tokenway/*")
public class Downloads extends HttpServlet {
  private static final long serialVersionUID = 1L;

  /** Whatever a file holds, it runs nothing and loads nothing. */
  private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

  @Inject private TaskService tasks;
  @Inject private RepositoryService repository;
  @Inject private ManagementService management;
  @Inject private OperatorService operator;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Formats formats;
  @Inject private Feedback feedback;
  @Inject private Addresses addresses;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    try {
      serve(requireNonNullElse(request.getPathInfo(), ""), input.text("id"), response);
    } catch (ObjectNotFoundException | NotAllowedException | Refusal refused) {
      response.reset();
      response.sendError(HttpServletResponse.SC_NOT_FOUND);
    }
  }

  private void serve(String kind, String id, HttpServletResponse response) throws IOException {
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Content-Security-Policy", POLICY);
    switch (kind) {
      case "/attachment" -> {
        Attachment attachment =
            Optional.ofNullable(tasks.getAttachment(id))
                .orElseThrow(() -> new ObjectNotFoundException(id));
        tasks
            .getAttachmentContent(id)
            .transferTo(download(attachment.getName(), "application/octet-stream", response));
      }
      case "/instance-diagram" ->
          repository.getProcessInstanceDiagram(id).transferTo(body("image/svg+xml", response));
      case "/model-diagram" ->
          operator.getAnnotatedDiagram(id, notes(id)).transferTo(body("image/svg+xml", response));
      case "/model" ->
          repository
              .getProcessModel(id)
              .transferTo(
                  download(
                      repository.getProcessDefinition(id).getResourceName(),
                      "application/octet-stream",
                      response));
      case "/stack-trace" -> {
        String trace = requireNonNullElse(management.getJobExceptionStacktrace(id), "");
        body("text/plain;charset=UTF-8", response).write(trace.getBytes(UTF_8));
      }
      case "/instance-audit" ->
          operator.writeAuditTrail(
              id,
              visitor.getZone(),
              download("audit-" + id + ".csv", "text/csv;charset=UTF-8", response));
      case "/people" ->
          body("application/json", response)
              .write(
                  Json.createArrayBuilder(people.suggest(id)).build().toString().getBytes(UTF_8));
      case "/audit" -> writeAuditTrail(response);
      default -> throw new ObjectNotFoundException(kind);
    }
  }

  private Map<String, String> notes(String definitionId) {
    return operator.getActivityStatistics(definitionId).stream()
        .collect(
            Collectors.toMap(
                ActivityStatistics::getActivityId,
                step ->
                    texts.get(
                        "model.note", step.getWaiting(), formats.duration(step.getAverageWait()))));
  }

  private void writeAuditTrail(HttpServletResponse response) throws IOException {
    ZoneId zone = visitor.getZone();
    Instant from =
        input.optional("from") == null
            ? Instant.MIN
            : input.date("from").atStartOfDay(zone).toInstant();
    Instant until =
        input.optional("until") == null
            ? Instant.MAX
            : input.date("until").plusDays(1).atStartOfDay(zone).toInstant();
    if (!until.isAfter(from)) {
      feedback.showNext(
          new FacesMessage(FacesMessage.SEVERITY_ERROR, texts.get("substitute.backwards"), ""));
      response.sendRedirect(addresses.of("audit"));
      return;
    }
    operator.writeAuditTrail(
        input.optional("process"),
        from,
        until,
        zone,
        download("audit.csv", "text/csv;charset=UTF-8", response));
  }

  private static OutputStream download(String path, String type, HttpServletResponse response)
      throws IOException {
    // Of a name, only letters and digits stand in the header as they are.
    String name =
        URLEncoder.encode(
                path.replaceAll("(?s).*[/\\\\]", "").replaceAll("[\\p{Cc}\\p{Cf}]", "_"), UTF_8)
            .replace("+", "%20")
            .replace("*", "%2A");
    response.setHeader("Content-Disposition", "attachment; filename*=UTF-8''" + name);
    return body(type, response);
  }

  private static OutputStream body(String type, HttpServletResponse response) throws IOException {
    response.setContentType(type);
    return response.getOutputStream();
  }
}
