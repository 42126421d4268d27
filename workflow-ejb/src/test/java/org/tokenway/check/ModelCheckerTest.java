package org.tokenway.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.converter.Documents.definitions;
import static org.tokenway.converter.Documents.order;
import static org.tokenway.converter.Documents.process;
import static org.tokenway.converter.Documents.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.event.StartEvent;

class ModelCheckerTest {

  @ParameterizedTest(name = "{1}")
  @CsvFileSource(resources = "refused.csv", delimiter = '|', quoteCharacter = '`')
  void refuses(String code, String message, String content) {
    assertThat(check(withDeclarations(content)))
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.getCode()).isEqualTo(code);
              assertThat(problem.getMessage() + " " + problem.getRemedy()).contains(message);
              assertThat(problem.getRemedy()).matches("[A-Z].*[.?]");
              assertThat(problem.getElementId()).isEqualTo("x");
              assertThat(problem.getLine()).isEqualTo(3);
            });
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "accepted.csv", delimiter = '|', quoteCharacter = '`')
  void accepts(String what, String content) {
    assertThat(check(withDeclarations(content))).as(what).isEmpty();
  }

  @Test
  void acceptsLanesDiagramsAndDesignersMarks() {
    assertThat(check(order())).isEmpty();
  }

  @Test
  void reportsEverythingAtOnceInTheOrderOfTheFile() {
    String content =
        """

        <userTask id='review' v:asignee='fq'/>
        <serviceTask id='book'><extensionElements>
          <v:executionListner event='end'/>
        </extensionElements></serviceTask>
        <sequenceFlow id='on' sourceRef='review' targetRef='bock'/>""";

    assertThat(check(process(content)))
        .extracting(ModelProblem::getLine, ModelProblem::getCode)
        .containsExactly(
            tuple(3, "unsupported-attribute"),
            tuple(4, "missing-value"),
            tuple(5, "unsupported-element"),
            tuple(7, "dangling-reference"));
    assertThat(check(process(content)).get(0))
        .hasToString(
            "test.bpmn, line 3, element 'review': The attribute v:asignee is not supported on <userTask>. Did you mean 'assignee'? [unsupported-attribute]");
  }

  @Test
  void judgesOnlyExecutableProcesses() {
    String sketch = "<process id='sketch' isExecutable='false'><serviceTask id='a'/></process>";

    assertThat(check(definitions(sketch + "<signal id='s' v:scope='local'/>"))).isEmpty();
    assertThat(check(definitions(sketch + "<process id='real'><serviceTask id='b'/></process>")))
        .extracting(ModelProblem::getElementId)
        .containsExactly("b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <proces id='p'/>                                     | Did you mean 'process'?
          <process/>                                           | The process has no id
          <process id='p'><task/></process>                    | This <task> has no id
          <process id='p'/><process id='p'/>                   | has this id already
          <process id='p' isExecutable='no'/>                  | must be false or true
          <signal id='s' v:scope='local'/>                     | must be global or processInstance
          <extension definition='a' mustUnderstand='true'/>    | <extension> is not supported
          """)
  void judgesTheDocumentAroundTheNodes(String content, String message) {
    assertThat(check(definitions(content))).singleElement().asString().contains(message);
  }

  @Test
  void anErrorReferenceIsACodeWhereNoErrorIsDeclared() {
    assertThat(check(process("<endEvent id='e'><errorEventDefinition errorRef='404'/></endEvent>")))
        .isEmpty();
  }

  @Test
  void judgesModelsBuiltInJava() {
    BpmnModel model =
        BpmnModel.of(
            ProcessModel.of("p", StartEvent.of("start"), SequenceFlow.of("f", "start", "end")));

    assertThat(ModelChecker.check(model, "built"))
        .singleElement()
        .asString()
        .startsWith("built, element 'f': targetRef is 'end'");
  }

  private static String withDeclarations(String content) {
    return definitions(
        "<message id='m'/><signal id='s'/><error id='e' errorCode='E'/><error id='codeless'/>"
            + "<process id='p'><task id='a'/><task id='b'/>\n"
            + content
            + "</process>");
  }

  private static List<ModelProblem> check(String document) {
    return ModelChecker.check(read(document), "test.bpmn").stream()
        .filter(problem -> !problem.isWarning())
        .toList();
  }
}
