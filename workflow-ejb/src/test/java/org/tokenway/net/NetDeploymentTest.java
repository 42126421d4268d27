package org.tokenway.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.NAMESPACE;
import static org.tokenway.net.Fpdl.countersign;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.listener;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.reference;
import static org.tokenway.net.Fpdl.settings;
import static org.tokenway.net.Fpdl.subflow;
import static org.tokenway.net.Fpdl.tool;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.testing.Bpmn;

/** Reading, checking and drawing nets. */
class NetDeploymentTest extends NetTest {
  private static final String PLAIN = net("START > a > END").toString();

  private static Fpdl one(String... tasks) {
    return net("START > a > END").activity("a", tasks);
  }

  private static List<Map.Entry<Object, String>> faults() {
    return List.of(
        Map.entry(net("s1 > a > END"), "Process 'main' has no start node"),
        Map.entry(net("START > a > s1"), "has no end node"),
        Map.entry(
            net("START > a > b > END"), "'main.a_b': Activities and synchronizers must alternate"),
        Map.entry(net("START > END"), "Put an empty activity"),
        Map.entry(net("START > a > END", "a > END2"), "'main.a': 2 transitions leave it"),
        Map.entry(net("START > a > END", "s1 > b > END"), "'main.s1': 0 transitions enter it"),
        Map.entry(net("START > a > END > b > END2"), "Let none leave it"),
        Map.entry(net("START > a > s1 > b > s2 > c > END", "s2 > d > s1"), "cycle"),
        Map.entry(
            net("START > [DEFAULT] a > END", "START > [DEFAULT] b > END"), "Several transitions"),
        Map.entry(net("START > [x ==] a > END"), "[bad-expression]"),
        Map.entry(one().loop("END", "nowhere", "true"), "There is no node [main.nowhere]"),
        Map.entry(one().loop("END", "a", "true"), "begins or ends at an activity"),
        Map.entry(one().loop("END", "START", "DEFAULT"), "A loop cannot"),
        Map.entry(
            net("START > a > s1 > b > END", "START > c > END").loop("s1", "START", "true"),
            "into or out of a branch"),
        Map.entry(
            net("START > a > s1 > b > END", "START > c > END").loop("END", "s1", "true"),
            "into or out of a branch"),
        Map.entry(
            net("START > a > END", "START > b > END2").loop("END", "START", "true"),
            "into or out of a branch"),
        Map.entry(one(reference("main.gone")), "no shared task 'main.gone'"),
        Map.entry(one(form("t", "x"), form("t", "y")), "[duplicate-id]"),
        Map.entry(
            one().with("", "<Tasks>" + form("t", "x") + form("t", "y") + "</Tasks>"),
            "Another shared task"),
        Map.entry(one().field("x", "LONG", "1").field("x", "STRING", ""), "Another data field"),
        Map.entry(PLAIN.replace("<EndNode ", "<EndNode Name='a'/><EndNode "), "[duplicate-id]"),
        Map.entry(
            one().field("x", "INTEGER", "9000000000"),
            "line 2, element 'main.x': InitialValue cannot be '9000000000'"),
        Map.entry(one().field("x", "DOUBLE", "1,5"), "Write a number such as"),
        Map.entry(one().field("x", "BOOLEAN", "yes"), "true or false"),
        Map.entry(one().field("x", "DATETIME", "01/02/2030"), "a date such as"),
        Map.entry(one().field("x", "TEXT", ""), "DataType cannot be 'TEXT'"),
        Map.entry(one(tool("t", " ")), "Give it Application/Handler"),
        Map.entry(one(subflow("")), "WorkflowProcessId"),
        Map.entry(one(form("", "x")), "Name is missing"),
        Map.entry(one(form("t (old)", "x")), "space before a bracket"),
        Map.entry(one(tool("t", "note", "LoopStratgy='SKIP'")), "Did you mean 'LoopStrategy'?"),
        Map.entry(one(form("t", "x", "", "", "<Duration Value='-1'/>")), "Value cannot be '-1'"),
        Map.entry(one(form("t", "x", "", "", "<Duration Unit='DAY'/>")), "Value is missing"),
        Map.entry(one(form("t", "x", "", "", "<Deadline/>")), "no element <Deadline>"),
        Map.entry(one().with("", "<Loops/>"), "a second <Loops>"),
        Map.entry(
            PLAIN.replace("<Condition><![CDATA[]]></Condition>", "x == 1"),
            "<Transition> holds text"),
        Map.entry(one(countersign("x", "rule=most")), "but not 'most'"),
        Map.entry(one(countersign("x", "rules=any")), "no setting TOKENWAY.rules"),
        Map.entry(one(countersign("x", "sequential=yes")), "neither true nor false"),
        Map.entry(one().with("", settings("starterUser=ann")), "no setting TOKENWAY.starterUser"),
        Map.entry(new Fpdl("k".repeat(256)).paths("START > a > END"), "255"),
        Map.entry(
            "<workflow-process xmlns='http://www.fireflow.org/schema/workflowprocess'/>",
            "FPDL 2.0"),
        Map.entry("<WorkflowProcess/>", NAMESPACE),
        Map.entry("<!DOCTYPE x [<!ENTITY e 'text'>]>" + PLAIN, "The DOCTYPE has declarations"));
  }

  @Test
  void eachFaultIsNamedByTheCheckAndRefusedByTheDeployment() {
    for (Map.Entry<Object, String> fault : faults()) {
      DeploymentBuilder builder =
          repository().createDeployment().addString("net.xml", fault.getKey().toString());
      assertThat(builder.check())
          .as(fault.getValue())
          .anySatisfy(
              problem ->
                  assertThat(problem.toString())
                      .contains(fault.getValue())
                      .doesNotContain("Warning"));
      assertThatThrownBy(builder::deploy)
          .isInstanceOf(InvalidModelException.class)
          .hasMessageContaining(fault.getValue());
    }
    assertThat(repository().createDeploymentQuery().count()).isZero();
  }

  @Test
  void whatWouldBeIgnoredWarns() {
    String net =
        one(form("t", "")).toString().replace("<TaskRefs>", listener("note") + "<TaskRefs>");
    assertThat(deployNet(net).getWarnings())
        .extracting(ModelProblem::getElementId)
        .containsExactlyInAnyOrder("main.a", "main.a.t");
  }

  @Test
  void theLimitsOfModelsApply() {
    configuration.setMaxModelDepth(3);
    assertThatThrownBy(() -> deployNet(PLAIN))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("maxModelDepth");
  }

  @Test
  void netsAndBpmnShareADeploymentAndItsKeys() {
    DeploymentBuilder both =
        repository()
            .createDeployment()
            .addString("a.xml", one(subflow("child")).toString())
            .addString("b.bpmn", Bpmn.document(Bpmn.process("child", "<startEvent id='s'/>")));
    assertThat(both.deploy().getWarnings())
        .noneMatch(warning -> warning.getResourceName().equals("a.xml"));
    assertFinished(start());
    assertThat(both.addString("c.xml", PLAIN).check())
        .anyMatch(problem -> problem.getCode().equals("duplicate-id"));
  }

  @Test
  void readsOldFilesWithTheirEncodingDoctypeStartNodeAndRepeatedNames() {
    String text =
        "<?xml version='1.0' encoding='GBK'?><!DOCTYPE WorkflowProcess PUBLIC 'old' 'absent.dtd'>"
            + net("START > a > END", "START > b > END")
                .with(
                    "DisplayName='请假'",
                    "<ExtendedAttributes xmlns=''><ExtendedAttribute Name='x' Value='y'/></ExtendedAttributes>")
                .toString()
                .replace("START_NODE", "start")
                .replaceAll("Name='\\w+_\\w+' From", "Name='same' From");
    repository()
        .createDeployment()
        .addBytes("old.xml", text.getBytes(Charset.forName("GBK")))
        .deploy();
    String instance = start();
    sign("a", "b");
    assertFinished(instance);
    assertThat(definition().getName()).isEqualTo("请假");
  }

  @Test
  void onlyItsStartersMayStartANet() {
    deployNet(net("START > a > END").with("", settings("starterUsers=ann, bob")));
    assertThatThrownBy(() -> as("eve", this::start)).isInstanceOf(ProcessEngineException.class);
    as("bob", this::start);
    assertThat(open()).isEqualTo("a@1");
  }

  @Test
  void aNetHasNoBpmnModel() {
    deployNet(PLAIN);
    assertThatThrownBy(() -> repository().getBpmnModel(definition().getId()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("'main' is a Fire Workflow net", "getProcessModel");
    assertThat(repository().getProcessModel(definition().getId())).hasContent(PLAIN);
  }

  @Test
  void anInstancesDiagramShowsWhereItsLivingTokensWereAndAre() throws IOException {
    String instance = run(net("START > a > s1 > c > END", "START > [x < 1] b > s1"));
    sign("a");
    String svg = new String(repository().getProcessInstanceDiagram(instance).readAllBytes(), UTF_8);
    assertThat(tagOf("main.a", svg)).contains("finished");
    assertThat(tagOf("main.START_a", svg)).contains("finished");
    assertThat(tagOf("main.c", svg)).contains("active");
    assertThat(tagOf("main.b", svg) + tagOf("main.START_b", svg))
        .doesNotContain("finished", "active");
    assertThat(svg).contains("x &lt; 1");
  }

  @Test
  void aDiagramKeepsTheDesignersLayout() throws IOException {
    String place =
        "<ExtendedAttributes><ExtendedAttribute Name='FIRE_FLOW.bounds.x' Value='%d'/><ExtendedAttribute Name='FIRE_FLOW.bounds.y' Value='-40'/></ExtendedAttributes>";
    deployNet(
        PLAIN
            .replace("'START_NODE'/>", "'START_NODE'>" + place.formatted(0) + "</StartNode>")
            .replace("<TaskRefs>", place.formatted(777) + "<TaskRefs>")
            .replace("'END'/>", "'END'>" + place.formatted(999) + "</EndNode>"));
    assertThat(
            new String(repository().getProcessDiagram(definition().getId()).readAllBytes(), UTF_8))
        .contains("x=\"777\" y=\"-40\"");
  }

  private static String tagOf(String id, String svg) {
    return Pattern.compile("<[^<]*\"" + Pattern.quote(id) + "\"[^>]*>")
        .matcher(svg)
        .results()
        .findFirst()
        .orElseThrow()
        .group();
  }

  private ProcessDefinition definition() {
    return repository().createProcessDefinitionQuery().singleResult();
  }
}
