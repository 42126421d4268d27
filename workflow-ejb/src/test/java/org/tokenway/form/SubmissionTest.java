package org.tokenway.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Calls.assertRefused;

import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Attachment;
import org.tokenway.api.Deployment;
import org.tokenway.api.FormData;
import org.tokenway.api.FormProperty;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.TaskFormSubmission;

class SubmissionTest extends FormTest {
  private String ask(Map<String, ?> values) {
    var id = new AtomicReference<String>();
    as("ann", () -> id.set(forms().submitStartFormData(definition, "K-1", values).getId()));
    return id.get();
  }

  @Test
  void whatComesBackAsItWasShownIsLeftAsItIs() {
    define(
        "",
        field("when", "type='date'")
            + field("moved", "type='date'")
            + field("list", "")
            + field("lines", ""));
    String id = ask(Map.of());
    LocalDateTime noon = LocalDateTime.parse("2030-01-31T12:00");
    runtime()
        .setVariables(
            id,
            Map.of("when", noon, "moved", noon, "list", List.of("a", "b"), "lines", " one\r\ntwo"));

    forms()
        .fillTaskForm(
            task("a").getId(),
            Map.of(
                "when", "2030-01-31", "moved", "2030-02-01", "list", "[a, b]", "lines", "one\ntwo"))
        .save();

    assertThat(runtime().getVariables(id))
        .isEqualTo(
            Map.of(
                "when",
                noon,
                "moved",
                LocalDate.of(2030, 2, 1),
                "list",
                List.of("a", "b"),
                "lines",
                " one\r\ntwo"));
  }

  @Test
  void aFormShowsItsFieldsWithValuesAndDefaults() {
    beans.put("greeting", "hello");
    define(
        field("who", "name='Who' default='${greeting} ${authenticatedUserId}'")
            + field("secret", "readable='false' writable='false' default='s'")
            + field("n", "type='long' variable='count' required='true'", "min=1"),
        field("twice", "type='long' expression='${count * 2}' writable='false'")
            + field("later", "expression='${unset.name}' writable='false'")
            + field("alias", "type='long' expression='${count}'")
            + field("note", "default='none'")
            + "<x:formData><x:formField id='c' type='enum'><x:value id='z' name='Zed'/><x:value id='a'/></x:formField></x:formData>");
    as(
        "ann",
        () -> {
          FormData form = forms().getStartFormData(definition);
          assertThat(form.getFormKey()).isEqualTo("ask");
          assertThat(form.getFormProperties())
              .extracting(
                  FormProperty::getName,
                  FormProperty::getValue,
                  FormProperty::isRequired,
                  FormProperty::getConstraints)
              .containsExactly(
                  tuple("Who", "hello ann", false, Map.of()),
                  tuple("n", null, true, Map.of("min", "1")));
        });
    String id = ask(Map.of("n", "4"));
    assertThat(runtime().getVariables(id))
        .isEqualTo(Map.of("who", "hello ann", "secret", "s", "count", 4L));

    String task = task("a").getId();
    FormData form = forms().getTaskFormData(task);
    assertThat(form.getFormProperties())
        .extracting(FormProperty::getTypedValue)
        .containsExactly(8L, null, 4L, "none", null);
    assertThat(byId(form).get("c").getOptions())
        .containsExactly(Map.entry("z", "Zed"), Map.entry("a", "a"));

    forms().submitTaskFormData(task, Map.of("alias", "5"));
    assertThat(variable(id, "note")).isEqualTo("none");
    assertThat(forms().getRequestFormData(id).getFormProperties())
        .extracting(FormProperty::getValue, FormProperty::isWritable)
        .containsExactly(tuple("hello ann", false), tuple("5", false));
  }

  @Test
  void everyProblemIsToldAtOnceAndBoundsAreAllowed() {
    define(
        field("n", "type='decimal'", "min=0.5", "max=10")
            + field("day", "type='date'", "min=2030-01-01")
            + field("text", "", "MinLength=2", "maxlength=3")
            + field("code", "", "pattern=[A-Z]+")
            + field("fixed", "", "readonly")
            + field("agreed", "type='boolean'", "required"),
        "");
    assertThat(
            problemsOf(
                () ->
                    ask(
                        Map.of(
                            "n",
                            "10.01",
                            "day",
                            "2029-12-31",
                            "text",
                            "😀",
                            "code",
                            "Ab",
                            "fixed",
                            "",
                            "admin",
                            true))))
        .containsExactly(
            "n TOO_LARGE 10",
            "day TOO_SMALL 2030-01-01",
            "text TOO_SHORT 2",
            "code NO_MATCH [A-Z]+",
            "fixed NOT_WRITABLE",
            "agreed REQUIRED",
            "admin NOT_WRITABLE");
    assertThat(problemsOf(() -> ask(Map.of("n", 0.4, "text", "abcd", "agreed", " "))))
        .containsExactly("n TOO_SMALL 0.5", "text TOO_LONG 3", "agreed REQUIRED");

    String id =
        ask(Map.of("n", "10", "day", "2030-01-01", "text", "😀😀😀", "code", "", "agreed", false));
    assertThat(runtime().getVariables(id))
        .containsEntry("agreed", false)
        .containsEntry("code", null);
  }

  @Test
  void aDefaultDoesNotUndoTheClearingOfItsVariable() {
    define(field("n", "") + field("echo", "variable='n' writable='false' default='1'"), "");
    assertThat(runtime().getVariables(ask(Map.of("n", "")))).containsEntry("n", null);
  }

  @Test
  void aPatternGivesUpOnTextThatWouldKeepItBusy() {
    define(field("slow", "", "pattern=(.*a){25}b") + field("deep", "", "pattern=(a|b)*"), "");
    assertThat(problemsOf(() -> ask(Map.of("slow", "a".repeat(60), "deep", "ab".repeat(500_000)))))
        .containsExactly("slow NO_MATCH (.*a){25}b", "deep NO_MATCH (a|b)*");
  }

  @Test
  void savingNeedsNoRequiredFieldAndLeavingOneOutKeepsItsValue() {
    define("", field("why", "required='true'") + field("n", "type='long' default='1'", "max=5"));
    String id = ask(Map.of());
    String task = task("a").getId();
    assertThat(problemsOf(() -> forms().saveFormData(task, Map.of("n", 6))))
        .containsExactly("n TOO_LARGE 5");
    as("bob", () -> forms().saveFormData(task, Map.of("n", "")));
    assertThat(byId(forms().getTaskFormData(task)).get("n").getValue()).isNull();

    runtime().setVariable(id, "n", 6);
    assertThat(problemsOf(() -> forms().submitTaskFormData(task, Map.of())))
        .containsExactly("why REQUIRED", "n TOO_LARGE 5");
    runtime().setVariables(id, Map.of("n", "many", "why", "because"));
    assertThat(byId(forms().getTaskFormData(task)).get("n").getValue()).isEqualTo("many");

    as("bob", () -> forms().fillTaskForm(task, Map.of("n", 5)).comment("fine").submit());
    assertThat(variable(id, "why")).isEqualTo("because");
    assertThat(audit(id)).containsExactly("bob saveForm", "bob complete: fine");
  }

  @Test
  void aReturnedRequestIsResubmittedAndADelegatedTaskResolved() {
    define(field("n", "type='long' default='1'"), field("advice", ""));
    String id = ask(Map.of("n", 2));
    as("bob", () -> engine().getApprovalService().returnToRequester(task("a").getId(), null));
    as(
        "ann",
        () -> {
          String own = task("main").getId();
          assertThat(byId(forms().getTaskFormData(own)).get("n").getValue()).isEqualTo("2");
          forms().submitTaskFormData(own, Map.of("n", 3));
        });
    String task = task("a").getId();
    as("bob", () -> tasks().delegateTask(task, "dan"));
    as("dan", () -> forms().submitTaskFormData(task, Map.of("advice", "yes")));

    assertThat(task("a").getAssignee()).isEqualTo("bob");
    assertThat(runtime().getVariables(id)).isEqualTo(Map.of("n", 3L, "advice", "yes"));
    assertThat(audit(id))
        .containsExactly("bob returnToRequester", "ann resubmit", "bob delegate", "dan resolve");
  }

  @Test
  void signersHaveTheFormAndAVoteAgainstNeedsNoRequiredField() {
    defineWith(
        "",
        "t:signers='bob' t:rule='all' t:outcomeVariable='ok'",
        field("account", "required='true'"),
        "");
    String id = ask(Map.of());
    as(
        "bob",
        () ->
            engine()
                .getApprovalService()
                .addSigner(task("a").getId(), "cy", SignerPosition.AFTER, null));
    String first = task("a").getId();
    assertThat(problemsOf(() -> forms().fillTaskForm(first, Map.of()).vote(true)))
        .containsExactly("account REQUIRED");
    as("bob", () -> forms().fillTaskForm(first, Map.of("account", "7")).vote(true));
    as(
        "cy",
        () -> {
          assertThat(byId(forms().getTaskFormData(task("a").getId()))).containsOnlyKeys("account");
          forms().fillTaskForm(task("a").getId(), Map.of("account", "")).comment("no").vote(false);
        });

    assertThat(variable(id, "ok")).isEqualTo(false);
    assertThat(audit(id)).containsExactly("bob addSignerAfter", "bob vote", "cy vote: no");
  }

  @Test
  void eachOfSeveralInstancesShowsItsOwnValues() {
    defineWith(
        "",
        "",
        field("item", "writable='false'"),
        "<multiInstanceLoopCharacteristics x:collection='items' x:elementVariable='item'/>");
    start(Map.of("items", List.of("pen", "ink")));
    assertThat(tasks().createTaskQuery().list())
        .map(task -> byId(forms().getTaskFormData(task.getId())).get("item").getValue())
        .containsExactlyInAnyOrder("pen", "ink");
  }

  @Test
  void aFileBecomesAnAttachmentThatNobodyCanSwapForAnother() throws IOException {
    configuration.setMaxAttachmentBytes(10);
    String quote = field("quote", "type='file' required='true'");
    define(quote + field("n", "type='long'"), quote);
    String other = ask(Map.of("quote", file("other.txt", "secret")));
    String foreign = (String) variable(other, "quote");
    forms().submitTaskFormData(task("a").getId(), Map.of());

    assertThat(problemsOf(() -> ask(Map.of("quote", file("a.txt", "a"), "n", "x"))))
        .containsExactly("n UNREADABLE");
    assertThat(problemsOf(() -> ask(Map.of("quote", file("a.txt", "a".repeat(11))))))
        .containsExactly("quote TOO_LARGE 10");
    assertThat(problemsOf(() -> ask(Map.of("quote", file(" ", "a")))))
        .containsExactly("quote UNREADABLE");
    assertThat(problemsOf(() -> ask(Map.of("quote", foreign)))).containsExactly("quote UNREADABLE");

    String id = ask(Map.of("quote", file("first.txt", "one")));
    String task = task("a").getId();
    FormProperty shown = byId(forms().getTaskFormData(task)).get("quote");
    assertThat(((Attachment) shown.getTypedValue()).getName()).isEqualTo("first.txt");
    forms().saveFormData(task, Map.of("quote", shown.getValue()));
    assertThat(
            problemsOf(
                () -> forms().saveFormData(task, Map.of("quote", tasks().getAttachment(foreign)))))
        .containsExactly("quote UNREADABLE");

    runtime().setVariable(id, "quote", foreign);
    assertThat(byId(forms().getTaskFormData(task)).get("quote").getTypedValue()).isNull();
    assertThat(problemsOf(() -> forms().submitTaskFormData(task, Map.of())))
        .containsExactly("quote REQUIRED");
    assertRefused(
        InvalidArgumentException.class,
        () -> forms().fillTaskForm(task, Map.of("quote", file("lost.txt", "x"))).vote(true),
        "countersign");

    as("bob", () -> forms().submitTaskFormData(task, Map.of("quote", file("second.txt", "two"))));
    assertThat(tasks().getAttachmentContent((String) variable(id, "quote")).readAllBytes())
        .asString(UTF_8)
        .isEqualTo("two");
    assertThat(tasks().getProcessInstanceAttachments(id))
        .extracting(Attachment::getName, Attachment::getUserId, Attachment::getTaskId)
        .containsExactly(tuple("second.txt", "bob", task), tuple("first.txt", "ann", null));
    assertThat(byId(forms().getRequestFormData(id)).get("quote").getTypedValue())
        .isInstanceOf(Attachment.class);
  }

  @Test
  void aFileGoesWithTheCallThatFails() {
    define(
        "",
        field("quote", "type='file'")
            + "<x:taskListener event='complete' expression='${missing}'/>");
    String id = ask(Map.of());
    assertThatThrownBy(
            () ->
                forms().submitTaskFormData(task("a").getId(), Map.of("quote", file("a.txt", "a"))))
        .hasMessageContaining("missing");
    assertThat(tasks().getProcessInstanceAttachments(id)).isEmpty();
  }

  @Test
  void formsAreForThoseWhoMayHaveTheirTaskOrRequest() {
    define(field("n", ""), field("m", "required='true'"));
    String id = ask(Map.of());
    String task = task("a").getId();
    as(
        "eve",
        () -> {
          assertRefused(ObjectNotFoundException.class, () -> forms().getTaskFormData(task));
          assertRefused(ObjectNotFoundException.class, () -> forms().getRequestFormData(id));
          TaskFormSubmission form = forms().fillTaskForm(task, Map.of("unknown", 1));
          assertRefused(NotAllowedException.class, form::submit);
          assertRefused(NotAllowedException.class, form::save);
          assertRefused(NotAllowedException.class, () -> form.vote(true));
        });
    as("bob", () -> assertThat(byId(forms().getRequestFormData(id))).containsOnlyKeys("n"));

    deployDocument(
        "<process id='main' x:candidateStarterUsers='ann'><startEvent id='s'/></process>");
    String closed =
        repository().createProcessDefinitionQuery().latestVersion().singleResult().getId();
    as(
        "eve",
        () -> {
          assertRefused(NotAllowedException.class, () -> forms().getStartFormData(closed));
          assertRefused(
              NotAllowedException.class, () -> forms().submitStartFormData(closed, Map.of()));
        });
  }

  @Test
  void whatCouldNotBeEnforcedIsRefusedAtDeployment() {
    Map.ofEntries(
            Map.entry(field("f", "", "validator=com.acme.Check"), "'validator'"),
            Map.entry(field("f", "type='long'", "min=few"), "min that must be a whole number"),
            Map.entry(field("f", "type='long'", "max"), "gives no bound"),
            Map.entry(field("f", "type='long'", "min=2", "max=1"), "min above its max"),
            Map.entry(field("f", "type='long'", "min=2", "min=1"), "twice"),
            Map.entry(field("f", "type='long'", "maxlength=3"), "does not apply"),
            Map.entry(field("f", "", "maxlength=-1"), "number of characters"),
            Map.entry(field("f", "", "pattern=(a"), "no regular expression"),
            Map.entry(field("f", "type='enum'"), "without values"),
            Map.entry(field("f", "type='long' default='x'"), "default"),
            Map.entry(field("f", "type='date' datePattern='dd/mm/yyyy'"), "datePattern"),
            Map.entry(field("f", "default='${1 +}'"), "bad-expression"),
            Map.entry(field("", ""), "needs an id"),
            Map.entry(field("f", "") + field("f", ""), "Two fields have the id 'f'"),
            Map.entry(field("f", "") + field("g", "variable='f'"), "write the variable 'f'"))
        .forEach(
            (fields, message) ->
                assertRefused(
                    InvalidModelException.class,
                    () -> define("", fields),
                    message,
                    ", line ",
                    "element 'a'"));
  }

  @Test
  void whatIsOnlyShownDifferentlyWarns() {
    Deployment deployment =
        define(
            field("boss", "type='user'")
                + field("street", "expression='${address.street}'")
                + field("at", "type='date' datePattern='dd-MM-yyyy hh:mm'"),
            "");
    assertThat(deployment.getWarnings())
        .map(ModelProblem::getMessage)
        .satisfiesExactly(
            first -> assertThat(first).contains("'user'"),
            second -> assertThat(second).contains("read-only"),
            third -> assertThat(third).contains("only the date"));
    assertThat(runtime().getVariables(ask(Map.of("boss", "bob", "at", "02-01-2027 09:30"))))
        .isEqualTo(Map.of("boss", "bob", "at", LocalDate.of(2027, 1, 2)));
  }
}
