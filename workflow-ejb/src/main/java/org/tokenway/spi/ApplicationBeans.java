package org.tokenway.spi;

import java.net.URL;
import java.util.Optional;

/** The application's beans and classes, in whichever of its modules they are. */
public interface ApplicationBeans {
  /** Finds a named bean of the application's own: never one of the engine or the container. */
  Optional<BeanHandle<?>> named(String name);

  /** Tells whether {@link #named} finds a bean. Best answered without making an instance. */
  default boolean hasBean(String name) {
    Optional<BeanHandle<?>> found = named(name);
    found.ifPresent(handle -> handle.release().run());
    return found.isPresent();
  }

  /** Finds a class, without initialising it. */
  Optional<Class<?>> loadClass(String className);

  /** Finds a resource on the class path. */
  Optional<URL> resource(String name);

  /** Returns the bean of that class, or else a new instance of it. */
  <T> BeanHandle<T> instance(Class<T> type);
}
