package org.tokenway.converter.element;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.tokenway.converter.binding.Parts.EXPRESSION;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.vendorAttribute;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.converter.binding.XmlElement;
import org.tokenway.model.activity.Assignment;

/** Who does a user task, written as vendor attributes or as standard resource roles. */
final class AssignmentParts {
  private static final Pattern USER_OR_GROUP = Pattern.compile("(?s)(user|group)\\s*\\((.*)\\)");

  private static final Part<String> ROLE =
      child(
          Name.bpmn("resourceAssignmentExpression"),
          child(Name.bpmn("formalExpression", "expression"), EXPRESSION));
  private static final Part<String> PERFORMER =
      child(Name.bpmn("humanPerformer"), ROLE)
          .map(text -> text.replaceFirst("(?s)^user\\s*\\((.*)\\)$", "$1").strip(), text -> text);
  private static final Part<String> ASSIGNEE = vendorAttribute("assignee").or(PERFORMER);
  private static final Part<String> OWNER = vendorAttribute("owner");
  private static final Part<List<String>> USERS = NodeParts.commaList("candidateUsers");
  private static final Part<List<String>> GROUPS = NodeParts.commaList("candidateGroups");
  private static final Part<List<String>> POTENTIAL_OWNERS =
      children(Name.bpmn("potentialOwner"), ROLE);

  static final Part<Assignment> ASSIGNMENT =
      Part.of("the assignment", AssignmentParts::read, AssignmentParts::write);

  private AssignmentParts() {}

  private static Assignment read(XmlElement xml) {
    List<String> users = new ArrayList<>(requireNonNull(USERS.read(xml)));
    List<String> groups = new ArrayList<>(requireNonNull(GROUPS.read(xml)));
    for (String owners : requireNonNull(POTENTIAL_OWNERS.read(xml))) {
      for (String owner : NodeParts.split(owners)) {
        Matcher named = USER_OR_GROUP.matcher(owner);
        if (named.matches()) {
          (named.group(1).equals("user") ? users : groups).addAll(NodeParts.split(named.group(2)));
        } else {
          groups.add(owner);
        }
      }
    }
    return new Assignment(ASSIGNEE.read(xml), OWNER.read(xml), users, groups);
  }

  private static void write(XmlElement xml, @Nullable Assignment value) {
    Assignment assignment = requireNonNullElse(value, Assignment.NONE);
    ASSIGNEE.write(xml, assignment.assignee());
    OWNER.write(xml, assignment.owner());
    POTENTIAL_OWNERS.write(xml, List.of());
    USERS.write(xml, assignment.candidateUsers());
    GROUPS.write(xml, assignment.candidateGroups());
  }
}
