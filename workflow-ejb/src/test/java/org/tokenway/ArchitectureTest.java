package org.tokenway;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Which package may use which, and that engines share no state. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureTest {
  private static final String BELOW_USE_CASES = "behavior converter fpdl check diagram";

  /** A package may also use whatever those that it names may use. */
  private static final Map<String, String> ARROWS =
      Map.ofEntries(
          entry("model", ""),
          entry("api", "model"),
          entry("spi", "api"),
          entry("converter", "api"),
          entry("fpdl", "api"),
          entry("check", "api"),
          entry("diagram", "api"),
          entry("kernel", "spi"),
          entry("behavior", "kernel"),
          entry("command", BELOW_USE_CASES),
          entry("migration", "command"),
          entry("job", "migration"),
          entry("identity", "command"),
          entry("form", "command"),
          entry("store", "kernel"),
          entry("expression", "kernel"),
          entry("engine", "job identity form store expression"),
          entry("ejb", "engine"));

  private final JavaClasses engine =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.tokenway");

  @Test
  void packagesUseOnlyWhatTheirArrowsReach() {
    classes().should().resideInAnyPackage(patterns(ARROWS.keySet().stream())).check(engine);
    for (String from : ARROWS.keySet()) {
      List<String> reached = reachedFrom(from).toList();
      noClasses()
          .that()
          .resideInAnyPackage(patterns(Stream.of(from)))
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(
                  patterns(ARROWS.keySet().stream().filter(to -> !reached.contains(to)))))
          .allowEmptyShould(true)
          .check(engine);
    }
    slices().matching("org.tokenway.(*)..").should().beFreeOfCycles().check(engine);
  }

  @Test
  void theModelNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("org.tokenway.model..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "org.tokenway.model..", "java..", "javax.xml..", "org.xml.sax..", "org.jspecify..")
        .check(engine);
  }

  @Test
  void persistenceAndExpressionLanguageStayBehindTheirPorts() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.tokenway.store..", "org.tokenway.ejb..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("jakarta.persistence..", "org.eclipse.persistence..", "org.flywaydb..")
        .check(engine);
    noClasses()
        .that()
        .resideOutsideOfPackages("org.tokenway.expression..", "org.tokenway.ejb..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jakarta.el..")
        .check(engine);
  }

  @Test
  void noStateIsStatic() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(engine);

    assertThat(
            engine.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
                .filter(field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC))
                .filter(ArchitectureTest::holdsSomethingMutable)
                .map(JavaField::getFullName))
        .as("only the state of the hooks that the server itself instantiates, outside CDI")
        .containsExactly("org.tokenway.ejb.ThreadCaller.CURRENT");
  }

  private static boolean holdsSomethingMutable(JavaField constant) {
    if (constant
        .getRawType()
        .getName()
        .matches(".*(ThreadLocal|\\.concurrent\\..*|StringBuilder)")) {
      return true;
    } else if (!constant.getRawType().isAssignableTo(Collection.class)
        && !constant.getRawType().isAssignableTo(Map.class)) {
      return false;
    }
    try {
      Field field = constant.reflect();
      field.setAccessible(true);
      return !field.get(null).getClass().getName().matches(".*(Immutable|Unmodifiable|Empty).*");
    } catch (IllegalAccessException failure) {
      throw new LinkageError(constant.getFullName(), failure);
    }
  }

  private static Stream<String> reachedFrom(String from) {
    return Stream.concat(
        Stream.of(from),
        Stream.of(ARROWS.get(from).split(" "))
            .filter(to -> !to.isEmpty())
            .flatMap(ArchitectureTest::reachedFrom));
  }

  private static String[] patterns(Stream<String> packages) {
    return packages.map(name -> "org.tokenway." + name + "..").toArray(String[]::new);
  }
}
