package org.tokenway.kernel;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;

/** The application's beans that one command uses. They are given back when it ends. */
public final class BorrowedBeans {
  private final ApplicationBeans application;
  private final Map<String, Optional<BeanHandle<?>>> byName = new HashMap<>();

  BorrowedBeans(ApplicationBeans application) {
    this.application = application;
  }

  public ApplicationBeans application() {
    return application;
  }

  public @Nullable Object named(String name) {
    return byName.computeIfAbsent(name, application::named).map(BeanHandle::bean).orElse(null);
  }

  /** Tells whether an object is a named bean that only this command uses. */
  public boolean isExclusive(Object bean) {
    return byName.values().stream()
        .flatMap(Optional::stream)
        .anyMatch(handle -> !handle.shared() && bean.equals(handle.bean()));
  }

  /** Returns the bean of a class, or else a new instance of it. */
  public Object instance(Class<?> type) {
    return byName
        .computeIfAbsent("class " + type.getName(), name -> Optional.of(application.instance(type)))
        .orElseThrow()
        .bean();
  }

  void release() {
    byName.values().forEach(found -> found.ifPresent(handle -> handle.release().run()));
  }
}
