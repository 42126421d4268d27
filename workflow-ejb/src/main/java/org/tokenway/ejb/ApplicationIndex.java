package org.tokenway.ejb;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.ProcessAnnotatedType;
import jakarta.enterprise.inject.spi.ProcessBean;
import jakarta.enterprise.inject.spi.ProcessManagedBean;
import jakarta.enterprise.inject.spi.ProcessSessionBean;
import jakarta.enterprise.inject.spi.ProcessSyntheticAnnotatedType;
import jakarta.enterprise.inject.spi.ProcessSyntheticBean;
import java.lang.reflect.Type;
import java.net.URL;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;

/**
 * Lists the beans and class loaders of all the application's modules. An EJB module cannot look
 * into a WAR, but a CDI extension is shown every module as it is deployed. Only the container uses
 * this class.
 */
public class ApplicationIndex implements Extension {
  private static final List<String> OWN_PACKAGES =
      List.of("org.tokenway.ejb.", "org.tokenway.web.");

  private final Set<Class<?>> discovered = ConcurrentHashMap.newKeySet();
  private final Set<ClassLoader> loaders =
      new CopyOnWriteArraySet<>(List.of(ApplicationIndex.class.getClassLoader()));
  private final Set<ClassLoader> webLoaders = ConcurrentHashMap.newKeySet();
  private final Map<String, Set<Bean<?>>> byName = new ConcurrentHashMap<>();
  private final Map<Type, Set<Bean<?>>> byType = new ConcurrentHashMap<>();
  private final Map<Class<?>, Bean<?>> byClass = new ConcurrentHashMap<>();
  private final Set<Bean<?>> unshared = ConcurrentHashMap.newKeySet();

  /** A file or directory on the class path, and a loader that sees it. */
  record Resource(URL url, ClassLoader loader) {}

  /** The container adds its own beans through extensions; the application's lie in archives. */
  void noteType(@Observes ProcessAnnotatedType<?> event) {
    if (event instanceof ProcessSyntheticAnnotatedType) {
      return;
    }
    Class<?> type = event.getAnnotatedType().getJavaClass();
    discovered.add(type);
    ClassLoader loader = type.getClassLoader();
    if (loader != null && loaders.add(loader) && isInWebModule(type)) {
      webLoaders.add(loader);
    }
  }

  void noteBean(@Observes ProcessBean<?> event) {
    Bean<?> bean = event.getBean();
    Class<?> type = bean.getBeanClass();
    if (event instanceof ProcessSyntheticBean || !discovered.contains(type)) {
      return;
    }
    bean.getTypes().forEach(beanType -> add(byType, beanType, bean));
    if (OWN_PACKAGES.stream().anyMatch(type.getName()::startsWith)) {
      return;
    }
    if (bean.getName() != null) {
      add(byName, bean.getName(), bean);
    }
    if (event instanceof ProcessSessionBean) {
      byClass.put(type, bean);
    } else if (event instanceof ProcessManagedBean) {
      byClass.put(type, bean);
      if (bean.getScope() == Dependent.class) {
        unshared.add(bean);
      }
    }
  }

  Set<Bean<?>> beansNamed(String name) {
    return byName.getOrDefault(name, Set.of());
  }

  Set<Bean<?>> beansOfType(Class<?> type) {
    return byType.getOrDefault(type, Set.of());
  }

  /** Returns the managed bean or EJB that the class itself defines. */
  Optional<Bean<?>> beanOfClass(Class<?> type) {
    return Optional.ofNullable(byClass.get(type));
  }

  /** Tells whether each use gets its own instance, which an EJB or a producer does not promise. */
  boolean givesNewInstances(Bean<?> bean) {
    return unshared.contains(bean);
  }

  /** Returns the engine's loader, then the others. */
  Set<ClassLoader> loaders() {
    return Collections.unmodifiableSet(loaders);
  }

  /** Returns the loaders of the WARs that hold beans but not the engine. */
  Set<ClassLoader> webLoaders() {
    return Collections.unmodifiableSet(webLoaders);
  }

  /** Adds the loader of a WAR without beans, and tells whether it is new. */
  boolean addLoader(ClassLoader loader) {
    return loaders.add(loader);
  }

  /** Returns each resource of that name once, in whichever module it is. */
  List<Resource> resources(String name) {
    Map<String, Resource> found = new LinkedHashMap<>();
    for (ClassLoader loader : loaders) {
      loader
          .resources(name)
          .forEach(url -> found.putIfAbsent(url.toExternalForm(), new Resource(url, loader)));
    }
    return List.copyOf(found.values());
  }

  private static <K> void add(Map<K, Set<Bean<?>>> beans, K key, Bean<?> bean) {
    beans.computeIfAbsent(key, unused -> ConcurrentHashMap.newKeySet()).add(bean);
  }

  static boolean isInWebModule(Class<?> type) {
    URL file = type.getResource("/" + type.getName().replace('.', '/') + ".class");
    return String.valueOf(file).contains("/WEB-INF/");
  }
}
