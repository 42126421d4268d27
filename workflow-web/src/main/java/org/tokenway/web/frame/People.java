package org.tokenway.web.frame;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.IdentityService;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.User;

/** Gives users and groups the names that people know them by, and finds users by those. */
@Named("tokenwayPeople")
@RequestScoped
public class People {
  private static final int SUGGESTIONS = 10;
  private static final int NAMED = 5;
  private static final Pattern SUGGESTION = Pattern.compile("(?s).*?\\(([^()]+)\\)");

  @Inject private IdentityService identity;
  @Inject private Input input;
  @Inject private Texts texts;

  private final Names users =
      new Names(
          ids ->
              identity.createUserQuery().userIds(ids).list().stream()
                  .collect(Collectors.toMap(User::getId, People::nameOf)));
  private final Names groups =
      new Names(
          ids ->
              identity.createGroupQuery().groupIds(ids).list().stream()
                  .collect(
                      Collectors.toMap(
                          Group::getId,
                          group -> Processes.nameOr(group.getName(), group.getId()))));

  /** Whoever has a task, or else those to whom it is offered. */
  public record Holders(List<String> users, List<String> groups) {}

  /** Announces that the page will show a user, so that one query finds all the names. */
  public @Nullable String expect(@Nullable String userId) {
    users.expect(userId);
    return userId;
  }

  public Holders expect(
      @Nullable String assignee, Set<String> candidateUsers, Set<String> candidateGroups) {
    var holders =
        assignee == null
            ? new Holders(List.copyOf(candidateUsers), List.copyOf(candidateGroups))
            : new Holders(List.of(assignee), List.of());
    holders.users().stream().limit(NAMED).forEach(users::expect);
    holders.groups().stream().limit(NAMED).forEach(groups::expect);
    return holders;
  }

  public Holders expectHolders(TaskInfo task) {
    return expect(task.getAssignee(), task.getCandidateUsers(), task.getCandidateGroups());
  }

  public String name(@Nullable String userId) {
    return userId == null || userId.isEmpty() ? "" : users.of(userId);
  }

  public String names(Holders holders) {
    int count = holders.users().size() + holders.groups().size();
    String some =
        Stream.concat(
                holders.users().stream().limit(NAMED).map(users::of),
                holders.groups().stream().limit(NAMED).map(groups::of))
            .limit(NAMED)
            .collect(joining(texts.get("comma")));
    return count == 0
        ? texts.get("nobody")
        : count > NAMED ? texts.get("andOthers", some, count - NAMED) : some;
  }

  public static String nameOf(User user) {
    String first = requireNonNullElse(user.getFirstName(), "");
    String last = requireNonNullElse(user.getLastName(), "");
    boolean familyFirst = (last + first).codePoints().allMatch(Character::isIdeographic);
    return Processes.nameOr(
        familyFirst ? last + first : (first + " " + last).strip(), user.getId());
  }

  /** Completes what is being typed into a field for a user. */
  public List<String> suggest(String typed) {
    return matching(typed).stream().map(user -> nameOf(user) + " (" + user.getId() + ")").toList();
  }

  private List<User> matching(String typed) {
    return identity.createUserQuery().userMatches(typed).orderByUserId().listPage(0, SUGGESTIONS);
  }

  /**
   * Returns the id of the user whom a field names: by id, by a suggestion, or by a name that only
   * one has. A slip must not send a task to nobody, so any id passes only if the engine stores no
   * users.
   */
  public String chosenIn(String field) {
    String typed = input.required(field);
    Matcher suggestion = SUGGESTION.matcher(typed);
    for (String id : suggestion.matches() ? List.of(typed, suggestion.group(1)) : List.of(typed)) {
      if (identity.createUserQuery().userId(id).count() > 0) {
        return id;
      }
    }
    List<User> named =
        matching(typed).stream()
            .filter(
                user ->
                    typed.equalsIgnoreCase(user.getId()) || typed.equalsIgnoreCase(nameOf(user)))
            .toList();
    if (named.size() == 1) {
      return named.get(0).getId();
    } else if (identity.createUserQuery().listPage(0, 1).isEmpty()) {
      return typed;
    }
    throw new Refusal(field, named.isEmpty() ? "field.noUser" : "field.severalUsers", typed);
  }
}
