package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNullElse;

import jakarta.mail.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.behavior.MailBehavior;
import org.tokenway.behavior.code.FixedText;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Execution;
import org.tokenway.model.Implementation;
import org.tokenway.model.activity.ServiceTask;

/** Compiles a task of the type {@code mail}. */
record Mails(Compilation compilation, ServiceTask task, Implementation implementation) {
  ActivityBehavior behavior() {
    if (!implementation.value().strip().equalsIgnoreCase("mail")) {
      return Behaviors.failing(
          compilation.problem(
              "unsupported-element",
              task,
              "Of the task types only 'mail' can run, not '" + implementation.value() + "'",
              "Call your own code with class, expression or delegateExpression."));
    }
    var fields = new HashMap<String, Function<Execution, @Nullable Object>>();
    for (Implementation.Field field : implementation.fields()) {
      if (!MailBehavior.FIELDS.contains(field.name())) {
        return refuse(
            "unsupported-element",
            "A mail task has no field '"
                + field.name()
                + "', only "
                + new TreeSet<>(MailBehavior.FIELDS));
      }
      fields.put(field.name(), source(field));
    }
    Session session = compilation.compiler.mail();
    if (Stream.of("to", "cc", "bcc").noneMatch(fields::containsKey)) {
      return refuse("bad-value", "A mail task needs one of the fields to, cc and bcc");
    } else if (session == null) {
      return refuse("no-mail-session", "The engine has no way to send mail");
    }
    Async retries = new Async(false, false, new Hookups(compilation).async(task).retries());
    return new MailBehavior(
        session,
        Map.copyOf(fields),
        compilation.addHelper(
            task.id(), "mail", new MailBehavior.Sender(session), List.of(), retries));
  }

  private Function<Execution, @Nullable Object> source(Implementation.Field field) {
    Expression value =
        field.expression() == null
            ? new FixedText(requireNonNullElse(field.string(), ""))
            : compilation.expression(
                task,
                field.expression(),
                field.name().equals("html") ? Mails::escapeHtml : UnaryOperator.identity());
    return field.name().endsWith("Var")
        ? execution -> execution.getVariable(String.valueOf(value.getValue(execution)))
        : value::getValue;
  }

  private static String escapeHtml(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  private ActivityBehavior refuse(String code, String message) {
    return Behaviors.failing(compilation.problem(code, task, message));
  }
}
