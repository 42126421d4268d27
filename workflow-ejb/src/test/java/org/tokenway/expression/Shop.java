package org.tokenway.expression;

import jakarta.enterprise.inject.spi.PassivationCapable;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.List;
import org.tokenway.api.BpmnError;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ProcessEngine;

/** An application's beans and classes, for expressions to use. */
public class Shop {
  /** A registered variable class. */
  public record Order(String id, int total, List<String> tags) {
    public boolean isLarge() {
      return total > 100;
    }

    public static Order sample() {
      return new Order("o-1", 120, List.of("gift"));
    }
  }

  /** A class that is not registered. */
  public record Customer(String name) {}

  /** A business interface, which a container would put a proxy behind. */
  public interface Greeter {
    String greet();
  }

  /** Returns a proxy that, like a container's, has a further interface of the platform. */
  static Object proxiedGreeter() {
    return Proxy.newProxyInstance(
        Shop.class.getClassLoader(),
        new Class<?>[] {Greeter.class, PassivationCapable.class},
        (proxy, method, arguments) -> "hello");
  }

  public int getLimit() {
    return 100;
  }

  public int twice(int number) {
    return 2 * number;
  }

  public String describe(String text) {
    return "text " + text;
  }

  public String describe(long number) {
    return "whole " + number;
  }

  public String describe(double number) {
    return "fraction " + number;
  }

  public boolean isMissing(String text) {
    return text == null;
  }

  public String join(String... words) {
    return String.join("+", words);
  }

  public Customer getCustomer() {
    return new Customer("Ann");
  }

  public String nameOf(Customer customer) {
    return customer.name();
  }

  public Object getType() {
    return Shop.class;
  }

  public Object getAddress() {
    return URI.create("urn:shop");
  }

  public ProcessEngine engineOf(DelegateExecution execution) {
    return execution.getEngineServices();
  }

  public String whereIs(DelegateExecution execution) {
    return execution.getCurrentActivityId();
  }

  public void raise(String code) {
    throw new BpmnError(code);
  }

  public void refuse() {
    throw new NotAllowedException("Closed today");
  }

  public void fail() throws IOException {
    throw new IOException("No paper");
  }

  String internal() {
    return "not public";
  }
}
