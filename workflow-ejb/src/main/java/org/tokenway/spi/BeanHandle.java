package org.tokenway.spi;

/**
 * A bean on loan for one command.
 *
 * @param bean the bean, or a proxy of it
 * @param shared whether other threads may use the same instance, so that it must not be changed
 * @param release ends the loan
 * @param <T> the bean's type
 */
public record BeanHandle<T>(T bean, boolean shared, Runnable release) {
  /** Lends a bean that outlives the loan. */
  public static <T> BeanHandle<T> ofShared(T bean) {
    return new BeanHandle<>(bean, true, () -> {});
  }
}
