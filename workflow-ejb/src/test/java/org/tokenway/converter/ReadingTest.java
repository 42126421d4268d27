package org.tokenway.converter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.converter.Documents.element;
import static org.tokenway.converter.Documents.order;
import static org.tokenway.converter.Documents.process;
import static org.tokenway.converter.Documents.read;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FormField;
import org.tokenway.model.Header;
import org.tokenway.model.Implementation;
import org.tokenway.model.Listener;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.data.DataAssociation.Copy;
import org.tokenway.model.data.DataFlow;
import org.tokenway.model.data.DataNames;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.Parameter;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.xml.Namespaces;

class ReadingTest {
  private final BpmnModel model = read(order());

  @Test
  void readsAUserTask() {
    UserTask task = element(model, "review", UserTask.class);

    assertThat(task.name()).isEqualTo("Review\nthe order");
    assertThat(task.line()).isEqualTo(37);
    assertThat(task.assignment()).isEqualTo(Assignment.toUser("${buyer}"));
    assertThat(task.node().asyncBefore()).isTrue();
    var text = new Implementation.Field("text", "Hello", null);
    assertThat(task.taskListeners())
        .containsExactly(new Listener("create", Implementation.ofClass("com.acme.Notify", text)));
    assertThat(task.form().fields()).singleElement().matches(FormField::isRequired);
    var steps = new Parameter("steps", new Parameter.ListOf(List.of(new Parameter.Text("${1}"))));
    assertThat(task.node().data().inputParameters())
        .containsExactly(new Parameter("limits", new Parameter.MapOf(List.of(steps))));
  }

  @Test
  void readsAProcessAndItsFlows() {
    ProcessModel process = model.processes().get(0);

    assertThat(process.executable()).isTrue();
    assertThat(process.documentation()).isEqualTo("Takes an order to its end.");
    assertThat(process.candidateStarterGroups()).containsExactly("sales", "support");
    assertThat(process.elements(SequenceFlow.class))
        .extracting(SequenceFlow::id)
        .containsExactly("toReview", "review->decide", "yes", "no", "toPayment");
    assertThat(element(model, "yes", SequenceFlow.class).condition())
        .isEqualTo("${approved && total < 100}");
  }

  @Test
  void readsACallActivity() {
    CallActivity call = element(model, "ship", CallActivity.class);

    assertThat(call.target())
        .isEqualTo(new CallActivity.Target("shipping", CallActivity.Binding.DEPLOYMENT, null));
    assertThat(call.businessKey()).isEqualTo("#{execution.processBusinessKey}");
    assertThat(call.inheritVariables()).isTrue();
    assertThat(call.in()).isEmpty();
    assertThat(call.out()).containsExactly(new CallActivity.Mapping("parcel", null, "lastParcel"));
    assertThat(call.activity().loop())
        .isEqualTo(
            new Loop.MultiInstance(
                false,
                null,
                "${items}",
                "item",
                null,
                null,
                null,
                null,
                Loop.EachInstance.SYNCHRONOUS));
  }

  @Test
  void resolvesReferencesWhateverTheirPrefix() {
    BoundaryEvent late = element(model, "late", BoundaryEvent.class);

    assertThat(late.attachedToRef()).isEqualTo("review");
    assertThat(late.interrupting()).isFalse();
    assertThat(model.definitionsOf(late))
        .containsExactly(new EventDefinition.Timer(Header.of("twoDays"), null, "P2D", null, null));
    assertThat(model.nameOf(element(model, "payment", ReceiveTask.class).messageRef()))
        .isEqualTo("Payment received");
    assertThat(model.codeOf("refusal")).isEqualTo("REFUSED");
  }

  @Test
  void tellsAssociationsThatMoveDataFromThoseThatAreOnlyDrawn() {
    DataNames names = new DataNames(model.processes().get(0));
    DataFlow data = element(model, "review", UserTask.class).node().data();

    assertThat(data.inputAssociations())
        .extracting(names::copies)
        .containsExactly(List.of(new Copy("total", "amount")), List.of());
    assertThat(names.copies(data.outputAssociations().get(0))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "string, 12, String",
    "boolean, true, Boolean",
    "int, 12, Integer",
    "long, 12, Long",
    "double, 1.5, Double",
    "decimal, 12.50, BigDecimal",
    "date, 2030-01-31, LocalDate",
    "datetime, 2030-01-31T09:00, LocalDateTime",
    "dateTime, 2030-01-31T09:00+01:00, OffsetDateTime"
  })
  void readsDataObjectsOfEveryType(String type, String value, String javaType) {
    BpmnModel typed =
        read(
            process(
                "<dataObject id='d' itemSubjectRef='xsd:%s'><extensionElements><v:value>%s</v:value></extensionElements></dataObject>"
                    .formatted(type, value)));
    DataObject object = element(typed, "d", DataObject.class);

    Object parsed = typed.typeOf(object).parse(object.value());

    assertThat(parsed).hasToString(value);
    assertThat(parsed.getClass().getSimpleName()).isEqualTo(javaType);
  }

  @ParameterizedTest
  @ValueSource(strings = {Namespaces.ACTIVITI, Namespaces.FLOWABLE, Namespaces.OPERATON})
  void vendorNamespacesMeanTheSame(String namespace) {
    String task = "<userTask id='t' v:assignee='fq' v:async='true'/>";

    assertThat(read(process(task).replace(Namespaces.ACTIVITI, namespace)))
        .isEqualTo(read(process(task).replace(Namespaces.ACTIVITI, Namespaces.CAMUNDA)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          task         | v:async='true'> | v:asyncBefore=' TRUE '>
          task         | v:asyncLeave='true'> | v:asyncAfter='1'>
          serviceTask  | v:resultVariable='r'> | v:resultVariableName='r' v:class=''>
          callActivity | v:sameDeployment='true'> | v:calledElementBinding='deployment'>
          callActivity | v:inheritVariables='true'> | ><extensionElements><v:in variables='all'/></extensionElements>
          callActivity | v:businessKey='k'> | ><extensionElements><v:in businessKey='k'/></extensionElements>
          userTask     | v:assignee='fq'> | ><humanPerformer><resourceAssignmentExpression><formalExpression>fq</formalExpression></resourceAssignmentExpression></humanPerformer>
          userTask     | v:candidateUsers='a,d' v:candidateGroups='b,c'> | ><potentialOwner><resourceAssignmentExpression><formalExpression>user(a, d), group(b), c</formalExpression></resourceAssignmentExpression></potentialOwner>
          userTask     | ><extensionElements><v:formProperty id='f' name='F' default='1'/></extensionElements> | ><extensionElements><v:formData><v:formField id='f' label='F' defaultValue='1'/></v:formData></extensionElements>
          task         | ><multiInstanceLoopCharacteristics v:collection='c' v:elementVariable='e'/> | ><multiInstanceLoopCharacteristics><loopDataInputRef>c</loopDataInputRef><inputDataItem name='e'/></multiInstanceLoopCharacteristics>
          """)
  void synonymsMeanTheSame(String element, String one, String other) {
    Function<String, BpmnModel> with =
        rest -> read(process("<%1$s id='t' %2$s</%1$s>".formatted(element, rest)));

    assertThat(with.apply(one)).isEqualTo(with.apply(other)).isNotEqualTo(with.apply(">"));
  }

  @Test
  void commasInsideExpressionsDoNotSplitAList() {
    String task = "<userTask id='t' v:candidateGroups=\"a, ${org.of(x, '},')} ,,b\"/>";

    assertThat(element(read(process(task)), "t", UserTask.class).assignment().candidateGroups())
        .containsExactly("a", "${org.of(x, '},')}", "b");
  }

  @Test
  void lineEndsSpacingPrefixesAndCdataChangeNothing() {
    String prefixed =
        order().replaceAll("<(/?)(\\w+)(?=[\\s/>])", "<$1b:$2").replace("xmlns=", "xmlns:b=");
    String escaped =
        order().replaceAll("(?s)<!\\[CDATA\\[.*]]>", "\\${approved &amp;&amp; total &lt; 100}");

    assertThat(
            List.of(
                order().replace("\n", "\r\n"),
                order().replace("\n", "\r"),
                order().replaceAll(">\\s+<", "><"),
                order().replace("<receiveTask", "<!-- wait --><?tool x?><receiveTask"),
                prefixed.replace("\"tFormal", "\"b:tFormal"),
                escaped))
        .allSatisfy(variant -> assertThat(read(variant)).isEqualTo(model));
  }
}
