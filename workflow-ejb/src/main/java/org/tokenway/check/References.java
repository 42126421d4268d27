package org.tokenway.check;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.Declaration;
import org.tokenway.model.RootElement;

/** Checks references to what a document declares. */
final class References {
  private final BpmnModel model;
  private final Problems problems;
  private final boolean declaresErrors;

  References(BpmnModel model, Problems problems) {
    this.model = model;
    this.problems = problems;
    declaresErrors =
        model.rootElements().stream().anyMatch(root -> is(Declaration.Kind.ERROR, root));
  }

  void require(BaseElement element, Declaration.Kind kind, @Nullable String ref) {
    if (ref == null || model.rootElement(ref).filter(root -> is(kind, root)).isEmpty()) {
      String name = kind.elementName();
      problems.dangling(
          element, name + "Ref", requireNonNullElse(ref, ""), "a declared <" + name + ">");
    }
  }

  /**
   * Says whether references of a kind are themselves codes, as Activiti allows for errors. Where a
   * document does declare errors, a reference to none of them is more likely a slip.
   */
  boolean isBareCode(Declaration.Kind kind) {
    return kind == Declaration.Kind.ERROR && !declaresErrors;
  }

  private static boolean is(Declaration.Kind kind, RootElement root) {
    return root instanceof Declaration declaration && declaration.kind() == kind;
  }
}
