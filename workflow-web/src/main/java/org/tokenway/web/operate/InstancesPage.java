package org.tokenway.web.operate;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Visitor;

/** Finds instances by id, business key or the value of a variable. */
@Named("tokenwayInstances")
@RequestScoped
public class InstancesPage {
  @Inject private HistoryService history;
  @Inject private FormService forms;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Processes processes;
  private @Nullable Listing<InstanceRow> listing;

  public Listing<InstanceRow> getListing() {
    if (listing == null) {
      listing =
          Listing.of(
              query().orderByProcessInstanceId().desc(),
              input,
              instance -> InstanceRow.of(instance, processes, people));
    }
    return listing;
  }

  private HistoricProcessInstanceQuery query() {
    String name = input.text("variable");
    if (name.isEmpty()) {
      return filtered();
    }
    // What is typed does not say whether 42 is a number or text, so the first that finds any
    // counts.
    return Stream.of(FormType.TEXT, FormType.DECIMAL, FormType.BOOLEAN, FormType.DATE)
        .flatMap(this::valueAs)
        .map(value -> filtered().variableValueEquals(name, value))
        .filter(query -> query.count() > 0)
        .findFirst()
        .orElseGet(() -> filtered().variableValueEquals(name, input.optional("value")));
  }

  private Stream<Object> valueAs(FormType type) {
    try {
      return Stream.ofNullable(forms.readValue(type, input.text("value"), visitor.getLocale()));
    } catch (InvalidArgumentException notOfThatType) {
      return Stream.empty();
    }
  }

  private HistoricProcessInstanceQuery filtered() {
    String search = input.text("search");
    HistoricProcessInstanceQuery query = history.createHistoricProcessInstanceQuery();
    if (!search.isEmpty()
        && history.createHistoricProcessInstanceQuery().processInstanceId(search).count() > 0) {
      return query.processInstanceId(search);
    }
    query.processInstanceBusinessKeyMatches(search);
    Optional.ofNullable(input.optional("process")).ifPresent(query::processDefinitionKey);
    Optional.ofNullable(input.optional("id")).ifPresent(query::processDefinitionId);
    return switch (input.text("state")) {
      case "any" -> query;
      case "ended" -> query.finished();
      default -> query.unfinished();
    };
  }
}
