package org.tokenway.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.settings;
import static org.tokenway.testing.Calls.assertRefused;

import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.FormFile;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.InvalidFormException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.testing.EngineTest;

class NetFormsTest extends EngineTest {
  private FormService forms() {
    return engine().getFormService();
  }

  private static String field(String name, String attributes, String... settings) {
    return "<DataField Name='%s' %s>%s</DataField>".formatted(name, attributes, settings(settings));
  }

  private String define(String... fields) {
    String text =
        net("START > check > s1 > decide > END")
            .activity(
                "check",
                form("t", "bob", "", "", "<EditForm Name='f'><Uri>check.xhtml</Uri></EditForm>"))
            .toString()
            .replace("<DataFields>", "<DataFields>" + String.join("\n", fields));
    repository().createDeployment().addString("main.fpdl", text).deploy();
    return repository().createProcessDefinitionQuery().latestVersion().singleResult().getId();
  }

  private String openTask() {
    return tasks().createTaskQuery().singleResult().getId();
  }

  @Test
  void dataFieldsAreTheFormAndKeepTheirClasses() {
    String definition =
        define(
            field("days", "DataType='INTEGER' DisplayName='请假天数'", "required=true", "min=1"),
            field("rate", "DataType='FLOAT' InitialValue='0.1'"),
            field("at", "DataType='DATETIME' InitialValue='2030-01-31 09:00:00'"),
            field("until", "DataType='DATETIME'"),
            field("from", "", "type=date"),
            field("why", "", "type=TextArea"),
            field("kind", "", "choices=annual=Annual leave, sick"),
            field("proof", "", "type=file"));
    List<FormProperty> shown = forms().getStartFormData(definition).getFormProperties();
    assertThat(shown)
        .extracting(FormProperty::getName, FormProperty::getType, FormProperty::getValue)
        .containsExactly(
            tuple("请假天数", FormType.WHOLE_NUMBER, null),
            tuple("rate", FormType.DECIMAL, "0.1"),
            tuple("at", FormType.DATE, "2030-01-31"),
            tuple("until", FormType.DATE, null),
            tuple("from", FormType.DATE, null),
            tuple("why", FormType.LONG_TEXT, null),
            tuple("kind", FormType.CHOICE, null),
            tuple("proof", FormType.FILE, null));
    assertThat(shown.get(6).getOptions())
        .isEqualTo(Map.of("annual", "Annual leave", "sick", "sick"));
    assertRefused(
        InvalidFormException.class,
        () -> forms().submitStartFormData(definition, Map.of()),
        "'请假天数' is required");

    var proof = new FormFile("note.txt", null, InputStream.nullInputStream());
    String id =
        forms()
            .submitStartFormData(
                definition,
                Map.of("days", "3", "until", "2030-02-02", "from", "2030-01-30", "proof", proof))
            .getId();
    assertThat(forms().getTaskFormData(openTask()).getFormKey()).isEqualTo("check.xhtml");
    forms().submitTaskFormData(openTask(), Map.of("at", "2030-01-31", "kind", "SICK"));

    assertThat(runtime().getVariables(id))
        .isEqualTo(
            Map.of(
                "days",
                3,
                "rate",
                0.1f,
                "at",
                LocalDateTime.of(2030, 1, 31, 9, 0),
                "until",
                LocalDateTime.of(2030, 2, 2, 0, 0),
                "from",
                "2030-01-30",
                "why",
                "",
                "kind",
                "sick",
                "proof",
                tasks().getProcessInstanceAttachments(id).get(0).getId()));
  }

  @Test
  void attributesSayWhereAFieldIsShownAndChanged() {
    String definition =
        define(
            field("days", "DataType='LONG'", "writable=START_NODE", "required=true"),
            field("granted", "DataType='BOOLEAN'", "writable=decide"),
            field("internal", "", "readable=", "writable="));
    assertThat(forms().getStartFormData(definition).getFormProperties())
        .map(FormProperty::getId)
        .containsExactly("days");
    assertRefused(
        InvalidFormException.class,
        () -> forms().submitStartFormData(definition, Map.of("days", 1, "granted", true)),
        "granted");
    String id = forms().submitStartFormData(definition, Map.of("days", 1)).getId();

    assertThat(forms().getTaskFormData(openTask()).getFormProperties())
        .extracting(FormProperty::getId, FormProperty::isWritable)
        .containsExactly(tuple("days", false), tuple("granted", false));
    forms().submitTaskFormData(openTask(), Map.of());
    assertRefused(
        InvalidFormException.class,
        () -> forms().submitTaskFormData(openTask(), Map.of("days", 9)),
        "read-only");
    forms().submitTaskFormData(openTask(), Map.of("granted", "yes"));
    assertThat(variable(id, "granted")).isEqualTo(true);
  }

  @Test
  void aWrongAttributeIsRefusedAtItsField() {
    Map.of(
            "requried=true", "no setting",
            "required=maybe", "neither true nor false",
            "writable=nowhere", "no such activity",
            "type=file", "cannot have the type",
            "choices=1,2", "no enum",
            "max=many", "whole number")
        .forEach(
            (setting, message) ->
                assertRefused(
                    InvalidModelException.class,
                    () -> define(field("n", "DataType='INTEGER'", setting)),
                    message,
                    "line 2, element 'main.n'"));
  }
}
