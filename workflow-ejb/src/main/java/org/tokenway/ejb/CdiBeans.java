package org.tokenway.ejb;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.inject.Typed;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.Unmanaged;
import jakarta.inject.Inject;
import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;

/** Lends an engine the application's CDI beans, EJBs and classes. */
@ApplicationScoped
@Typed(CdiBeans.class)
class CdiBeans implements ApplicationBeans {
  @Inject private BeanManager beanManager;
  @Inject private ApplicationIndex index;

  private final Map<String, Class<?>> classes = new ConcurrentHashMap<>();
  private final Map<Class<?>, Unmanaged<?>> plainClasses = new ConcurrentHashMap<>();

  @Override
  public Optional<BeanHandle<?>> named(String name) {
    return choose(index.beansNamed(name)).map(bean -> borrow(bean, Object.class));
  }

  @Override
  public boolean hasBean(String name) {
    return !index.beansNamed(name).isEmpty();
  }

  @Override
  public Optional<Class<?>> loadClass(String className) {
    return Optional.ofNullable(classes.computeIfAbsent(className, this::search));
  }

  @Override
  public Optional<URL> resource(String name) {
    return index.resources(name.replaceFirst("^/", "")).stream()
        .findFirst()
        .map(ApplicationIndex.Resource::url);
  }

  @Override
  @SuppressWarnings(
      "unchecked") // An EJB's proxy has only the class's interfaces, so no checked cast.
  public <T> BeanHandle<T> instance(Class<T> type) {
    return (BeanHandle<T>)
        index
            .beanOfClass(type)
            .<BeanHandle<?>>map(bean -> borrow(bean, Object.class))
            .orElseGet(() -> create(type));
  }

  /** Returns the application's bean of that type, where an alternative wins over the others. */
  Optional<Bean<?>> ofType(Class<?> type) {
    return choose(index.beansOfType(type));
  }

  <T> BeanHandle<T> borrow(Bean<?> bean, Class<T> type) {
    CreationalContext<?> context = beanManager.createCreationalContext(bean);
    T reference = type.cast(beanManager.getReference(bean, type, context));
    return new BeanHandle<>(reference, !index.givesNewInstances(bean), context::release);
  }

  private Optional<Bean<?>> choose(Set<Bean<?>> candidates) {
    return candidates.isEmpty()
        ? Optional.empty()
        : Optional.of(beanManager.<Object>resolve(Set.copyOf(candidates)));
  }

  private BeanHandle<?> create(Class<?> type) {
    var instance =
        plainClasses.computeIfAbsent(type, c -> new Unmanaged<>(beanManager, c)).newInstance();
    instance.produce().inject().postConstruct();
    return new BeanHandle<>(instance.get(), false, () -> instance.preDestroy().dispose());
  }

  private @Nullable Class<?> search(String className) {
    for (ClassLoader loader : index.loaders()) {
      try {
        return Class.forName(className, false, loader);
      } catch (ClassNotFoundException e) {
        // Another module may have it.
      }
    }
    return null;
  }
}
