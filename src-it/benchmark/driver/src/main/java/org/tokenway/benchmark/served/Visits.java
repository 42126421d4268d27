package org.tokenway.benchmark.served;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import org.tokenway.benchmark.workload.Check;

/** The pages that are timed, and what each must show. */
final class Visits {
  static final int ROWS = 20;

  /** How often a page is visited, and whether it has a target. */
  enum Kind {
    WITH_TARGET,
    DAILY,
    OCCASIONAL
  }

  interface Fetcher {
    /** Fetches and checks a page, given how often that has been done. */
    Page fetch(int visits);
  }

  record Visit(String title, Kind kind, Fetcher page) {}

  private Visits() {}

  /** Of a member of the first so many groups. */
  static List<Visit> ofApprover(Visitor user, int groups) {
    String who = groups == 1 ? ", 1 group" : ", " + groups + " groups";
    long all = Backlog.tasksOf(groups, IntStream.range(0, Backlog.GROUPS));
    long found = Backlog.tasksOf(groups, IntStream.range(0, 10));
    List<String> tasks = links(user, "tasks.xhtml?sort=oldest&", "task");
    List<String> requests = links(user, "requests.xhtml?", "instance");
    return List.of(
        inbox("Inbox" + who, user, "", all),
        inbox("Inbox by priority" + who, user, "?sort=priority", all),
        inbox("Inbox, a search" + who, user, "?search=order+000", found),
        inbox("Inbox, page 10" + who, user, "?page=10", all),
        new Visit("Task" + who, Kind.WITH_TARGET, n -> task(user, tasks.get(n % tasks.size()))),
        new Visit(
            "My requests" + who,
            Kind.DAILY,
            n ->
                user.get("requests.xhtml")
                    .listing(ROWS, "instance")
                    .saying(total(Backlog.COPIES), "Approve the order")),
        new Visit(
            "A request" + who,
            Kind.DAILY,
            n ->
                user.get(requests.get(n % requests.size()))
                    .saying("Laptops", "Approve the order")));
  }

  static List<Visit> ofOperator(Visitor user) {
    List<String> models = user.get("models.xhtml").linksTo("model");
    return List.of(
        new Visit(
            "Instances",
            Kind.OCCASIONAL,
            n ->
                user.get("instances.xhtml").listing(ROWS, "instance").saying(total(Backlog.TASKS))),
        new Visit(
            "Instances by a variable",
            Kind.OCCASIONAL,
            n ->
                user.get("instances.xhtml?variable=amount&value=" + (1000 + n % Backlog.GROUPS))
                    .listing(ROWS, "instance")
                    .saying(total(Backlog.COPIES))),
        new Visit("Models", Kind.OCCASIONAL, n -> user.get("models.xhtml").listing(ROWS, "model")),
        new Visit(
            "A model",
            Kind.OCCASIONAL,
            n -> user.get(models.get(n % models.size())).saying("Approve the order")));
  }

  /** Completes a task. This changes the lists, so it comes after the other visits. */
  static Visit completion(Visitor user) {
    Queue<String> open = new ArrayDeque<>(user.get("tasks.xhtml").linksTo("task"));
    return new Visit("Completing a task", Kind.DAILY, n -> complete(user, open));
  }

  private static Page complete(Visitor user, Queue<String> open) {
    Page task = task(user, open.remove());
    Page answer =
        user.submit(task, task.fill("decisionForm", Map.of("Cost centre", "4100"), "submit"));
    open.clear();
    open.addAll(user.get("tasks.xhtml").saying("You completed").linksTo("task"));
    Check.same(task.address() + " is open", false, open.contains(task.address()));
    return answer;
  }

  private static Visit inbox(String title, Visitor user, String query, long tasks) {
    return new Visit(
        title,
        Kind.WITH_TARGET,
        n ->
            user.get("tasks.xhtml" + query)
                .listing(ROWS, "task")
                .saying(total(tasks), "Requester "));
  }

  private static Page task(Visitor user, String address) {
    return user.get(address).saying("Approve the order", "Laptops", "Cost centre", "id=\"submit\"");
  }

  private static List<String> links(Visitor user, String list, String page) {
    return IntStream.rangeClosed(1, 10)
        .mapToObj(number -> user.get(list + "page=" + number).linksTo(page))
        .flatMap(List::stream)
        .toList();
  }

  private static String total(long rows) {
    return String.format(Locale.US, " %,d in all", rows);
  }
}
