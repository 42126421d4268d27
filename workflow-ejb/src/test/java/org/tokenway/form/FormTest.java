package org.tokenway.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.tokenway.testing.Bpmn.between;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.tokenway.api.Deployment;
import org.tokenway.api.FormData;
import org.tokenway.api.FormFile;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormService;
import org.tokenway.api.InvalidFormException;
import org.tokenway.testing.EngineTest;

/** What the tests of forms share. */
abstract class FormTest extends EngineTest {
  String definition;

  final FormService forms() {
    return engine().getFormService();
  }

  /** Deploys a start event and the task {@code a} for bob and cy, each with its fields. */
  final Deployment define(String startFields, String taskFields) {
    return defineWith(startFields, "x:candidateUsers='bob,cy'", taskFields, "");
  }

  final Deployment defineWith(
      String startFields, String attributes, String taskFields, String loop) {
    Deployment deployment =
        deploy(
            between("a").replace("<startEvent id='start'/>", ""),
            "<startEvent id='start' x:formKey='ask'><extensionElements>%s</extensionElements></startEvent>"
                .formatted(startFields),
            "<userTask id='a' xmlns:t='urn:tokenway:bpmn' %s><extensionElements>%s</extensionElements>%s</userTask>"
                .formatted(attributes, taskFields, loop));
    definition =
        repository()
            .createProcessDefinitionQuery()
            .deploymentId(deployment.getId())
            .singleResult()
            .getId();
    return deployment;
  }

  /** Gives a field, with constraints such as {@code min=1}. */
  static String field(String id, String attributes, String... constraints) {
    String rules =
        Stream.of(constraints)
            .map(rule -> rule.split("=", 2))
            .map(
                rule ->
                    "<x:constraint name='%s'%s/>"
                        .formatted(rule[0], rule.length == 1 ? "" : " config='" + rule[1] + "'"))
            .collect(joining("", "<x:validation>", "</x:validation>"));
    return "<x:formProperty id='%s' %s>%s</x:formProperty>"
        .formatted(id, attributes, constraints.length == 0 ? "" : rules);
  }

  static FormFile file(String name, String content) {
    return new FormFile(name, "text/plain", new ByteArrayInputStream(content.getBytes(UTF_8)));
  }

  static Map<String, FormProperty> byId(FormData form) {
    return form.getFormProperties().stream().collect(toMap(FormProperty::getId, field -> field));
  }

  /** Returns the problems of a call that must be refused with nothing changed. */
  final List<String> problemsOf(ThrowingCallable call) {
    Map<String, Long> before = identity().runAsSystem(() -> management().getTableCount());
    InvalidFormException refusal = catchThrowableOfType(InvalidFormException.class, call);
    assertThat(refusal).as("the refusal").isNotNull();
    assertThat(identity().runAsSystem(() -> management().getTableCount())).isEqualTo(before);
    return refusal.getProblems().stream()
        .map(each -> (each.fieldId() + " " + each.kind() + " " + each.bound()).strip())
        .toList();
  }

  final List<String> audit(String instance) {
    return history()
        .createHistoricDetailQuery()
        .processInstanceId(instance)
        .operations()
        .list()
        .stream()
        .map(
            line ->
                line.getUserId()
                    + " "
                    + line.getName()
                    + (line.getReason() == null ? "" : ": " + line.getReason()))
        .toList();
  }
}
