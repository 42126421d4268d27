package org.tokenway.engine;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Constructor;
import java.net.URL;
import java.util.Optional;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;

/** The classes and resources of a plain JVM, which has no beans. */
record ClassPathBeans(ClassLoader loader) implements ApplicationBeans {
  ClassPathBeans() {
    this(
        requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), ClassPathBeans.class.getClassLoader()));
  }

  @Override
  public Optional<BeanHandle<?>> named(String name) {
    return Optional.empty();
  }

  @Override
  public Optional<Class<?>> loadClass(String className) {
    try {
      return Optional.of(Class.forName(className, false, loader));
    } catch (ClassNotFoundException | NoClassDefFoundError missing) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<URL> resource(String name) {
    return Optional.ofNullable(loader.getResource(name.replaceFirst("^/", "")));
  }

  @Override
  public <T> BeanHandle<T> instance(Class<T> type) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return new BeanHandle<>(constructor.newInstance(), false, () -> {});
    } catch (ReflectiveOperationException failure) {
      throw new ProcessEngineException(
          "Cannot make an instance of "
              + type.getName()
              + " with a constructor that has no parameters",
          failure);
    }
  }
}
