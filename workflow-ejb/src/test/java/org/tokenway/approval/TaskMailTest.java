package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Calls.assertRefused;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.Group;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.TaskListener;
import org.tokenway.api.User;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.Calls;
import org.tokenway.testing.EngineTest;

class TaskMailTest extends EngineTest {
  private final GreenMail server =
      new GreenMail(new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort());
  private final Properties settings = new Properties();
  private final Set<String> seen = new HashSet<>();

  @BeforeEach
  void startServer() {
    server.start();
    settings.put("mail.smtp.host", "127.0.0.1");
    settings.put("mail.smtp.port", server.getSmtp().getPort());
    settings.put("mail.smtp.localhost", "localhost");
    settings.put("mail.from", "engine@example.test");
    configuration.setMailSession(Session.getInstance(settings));
  }

  @AfterEach
  void stopServer() {
    server.stop();
  }

  private ApprovalService approvals() {
    return engine().getApprovalService();
  }

  private void addUsers(String... ids) {
    identity().saveGroup(new Group("clerks"));
    Stream.of(ids).forEach(id -> identity().saveUser(new User(id).withEmail(id + "@example.test")));
  }

  /** Has ann start a process with one task, and returns the task's id. */
  private String ask(String attributes) {
    deploy(
        between("a"),
        "<userTask id='a' name='Sign' xmlns:t='urn:tokenway:bpmn' " + attributes + "/>");
    as("ann", this::start);
    return task("a").getId();
  }

  /** Runs the jobs, and returns the recipient and subject of each mail since the last call. */
  private List<String> sent() throws MessagingException {
    advance("PT0S");
    var mails = new ArrayList<String>();
    for (MimeMessage mail : server.getReceivedMessages()) {
      if (seen.add(mail.getMessageID())) {
        mails.add(mail.getHeader("To", ",").replace("@example.test", " ") + mail.getSubject());
      }
    }
    return mails.stream().sorted().toList();
  }

  @Test
  void aMailIsInItsReadersLanguageAndUsersTextStaysText() throws MessagingException, IOException {
    configuration.setPagesAddress("https://example.test/workflow/");
    addUsers("bob");
    identity().saveUser(new User("ann").withFirstName("Ann").withLastName("Lee"));
    identity().setLocale("bob", Locale.SIMPLIFIED_CHINESE);
    deploy(between("a"), "<userTask id='a' name='${title}' x:assignee='bob' x:dueDate='P1D'/>");
    as(
        "ann",
        () ->
            runtime()
                .startProcessInstanceByKey(
                    "main",
                    "K-1\nhttps://evil.test",
                    Map.of("title", "%s\r\nBcc: eve@example.test")));
    assertThat(server.getReceivedMessages()).isEmpty();

    assertThat(sent()).containsExactly("bob 新任务：%s Bcc: eve@example.test");
    assertThat(server.getReceivedMessages()).hasSize(1);
    assertThat(server.getReceivedMessages()[0].getContent().toString().lines())
        .containsSubsequence(
            "申请：K-1 https://evil.test",
            "申请人：Ann Lee (ann)",
            "截止时间：2030-01-02 00:00 Z",
            "https://example.test/workflow/task.xhtml?id=" + task("a").getId());
    assertThat(management().createJobQuery().count()).isZero();
  }

  @Test
  void whoeverATaskComesToIsToldButNeverTheCaller() throws MessagingException {
    addUsers("ann", "bob", "cy", "dan", "fay");
    identity().createMembership("bob", "clerks");
    identity().createMembership("cy", "clerks");
    String task = ask("x:candidateUsers='ann,bob,unknown' x:candidateGroups='clerks'");
    assertThat(sent()).containsExactly("bob New task to claim: Sign", "cy New task to claim: Sign");

    as("bob", () -> tasks().addCandidateUser(task, "fay"));
    assertThat(sent()).containsExactly("fay New task to claim: Sign");
    as("bob", () -> tasks().claim(task, "bob"));
    assertThat(management().createJobQuery().count()).isZero();
    as("bob", () -> approvals().delegate(task, "dan", null));
    assertThat(sent()).containsExactly("dan Delegated task: Sign");
    as("dan", () -> approvals().resolve(task, null, null));
    assertThat(sent()).containsExactly("bob New task: Sign");
    as("bob", () -> approvals().release(task, null));
    assertThat(sent()).map(mail -> mail.substring(0, 2)).containsExactly("an", "cy", "fa");
    as("cy", () -> approvals().returnToRequester(task, null));
    assertThat(sent()).containsExactly("ann Returned: main");
  }

  @Test
  void aCurrentSubstituteIsToldTooAndABarredRequesterNever() throws MessagingException {
    addUsers("ann", "bob", "cy", "dan", "fay", "gil", "hal");
    Instant now = clock.instant();
    approvals().setSubstitute("bob", "dan", now, now.plusSeconds(9));
    approvals().setSubstitute("cy", "fay", now.plusSeconds(1), now.plusSeconds(9));
    approvals().setSubstitute("ann", "gil", now, now.plusSeconds(9));
    approvals().setSubstitute("hal", "ann", now, now.plusSeconds(9));
    String task = ask("x:candidateUsers='ann,bob,cy,hal' t:excludeRequester='true'");
    assertThat(sent()).map(mail -> mail.substring(0, 2)).containsExactly("bo", "cy", "da", "ha");

    as("ann", () -> approvals().remind(task));
    assertThat(sent())
        .containsExactly(
            "bob Reminder: Sign", "cy Reminder: Sign", "dan Reminder: Sign", "hal Reminder: Sign");
  }

  @Test
  void signersAreToldAsTheirTurnComes() throws MessagingException {
    addUsers("bob", "cy", "dan");
    String first = ask("t:signers='bob,cy' t:sequential='true'");
    assertThat(sent()).containsExactly("bob New task: Sign");
    as("bob", () -> approvals().addSigner(first, "dan", SignerPosition.BEFORE, null));
    assertThat(sent()).containsExactly("dan New task: Sign");
    as("dan", () -> complete("a"));
    assertThat(sent()).containsExactly("bob New task: Sign");
    as("bob", () -> complete("a"));
    assertThat(sent()).containsExactly("cy New task: Sign");
  }

  @Test
  void aModelsOwnCodeReminds() throws MessagingException {
    beans.put("nudge", (JavaDelegate) execution -> approvals().remind(task("a").getId()));
    addUsers("bob");
    deploy(
        between("a"),
        "<userTask id='a' name='Sign' x:assignee='bob'/>",
        "<boundaryEvent id='late' attachedToRef='a' cancelActivity='false'><timerEventDefinition><timeDuration>P2D</timeDuration></timerEventDefinition></boundaryEvent>",
        Calls.delegating("nudge"),
        Bpmn.flows("late nudge"));
    start();
    assertThat(sent()).containsExactly("bob New task: Sign");
    advance("P2D");
    assertThat(sent()).containsExactly("bob Reminder: Sign");
  }

  @Test
  void nobodyHearsOfATaskThatIsGoneOrHasMovedOn() throws MessagingException {
    beans.put("finish", (TaskListener) task -> tasks().complete(task.getId()));
    addUsers("bob", "cy");
    deploy(
        between("a"),
        "<userTask id='a' x:assignee='bob'><extensionElements><x:taskListener event='create' delegateExpression='${finish}'/></extensionElements></userTask>");

    assertThat(hasEnded(start())).isTrue();
    assertThat(management().createJobQuery().count()).isZero();

    tasks().complete(ask("x:assignee='bob'"));
    tasks().setAssignee(ask("x:assignee='bob'"), "cy");
    assertThat(sent()).containsExactly("cy New task: Sign");
  }

  @Test
  void neitherABadAddressNorTheMailServerFailsTheCall() throws MessagingException {
    addUsers("bob");
    Map.of(
            "cy",
            "not an address",
            "dan",
            "a@example.test, b@example.test",
            "fay",
            "\"a\r\n b\"@example.test",
            "gil",
            " ")
        .forEach((id, address) -> identity().saveUser(new User(id).withEmail(address)));
    settings.put("mail.smtp.starttls.required", "true");
    ask("x:candidateUsers='bob,cy,dan,fay,gil'");
    assertThat(runJobs()).hasSize(1);

    settings.remove("mail.smtp.starttls.required");
    closeEngine();
    clock.advance(Duration.ofSeconds(10));
    assertThat(sent()).containsExactly("bob New task to claim: Sign");
  }

  @Test
  void oneTaskMailsAtMostAHundred() {
    String[] users =
        IntStream.range(0, 102).mapToObj(number -> "u" + number).toArray(String[]::new);
    addUsers(users);
    ask("x:candidateUsers='" + String.join(",", users) + "'");
    management().executeJob(management().createJobQuery().singleResult().getId());
    assertThat(management().createJobQuery().count()).isEqualTo(100);
  }

  @Test
  void theSettingTurnsOffAllButReminders() throws MessagingException {
    configuration.setMailOnAssignment(false);
    addUsers("bob");
    String task = ask("x:assignee='bob'");
    assertThat(management().createJobQuery().count()).isZero();
    approvals().remind(task);
    assertThat(sent()).containsExactly("bob Reminder: Sign");

    closeEngine();
    configuration.setPagesAddress("example.test/workflow");
    assertRefused(ProcessEngineException.class, this::engine, "pagesAddress");
  }
}
