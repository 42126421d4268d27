package org.tokenway.ejb;

import jakarta.annotation.Resource;
import jakarta.ejb.EJB;
import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.AnnotatedType;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.InjectionPoint;
import jakarta.enterprise.inject.spi.InjectionTarget;
import jakarta.enterprise.inject.spi.ProcessInjectionTarget;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.PersistenceUnit;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * Gives a WAR's beans their resources when a job, or a request to another of the EAR's modules,
 * brings them to life. Payara looks for those in the module that the thread is in, and fails. Only
 * the container uses this class.
 */
public class WebResources implements Extension {
  private static final List<Class<? extends Annotation>> BY_JNDI =
      List.of(Resource.class, EJB.class, PersistenceContext.class, PersistenceUnit.class);

  private final Map<ClassLoader, Executor> modules = new ConcurrentHashMap<>();

  <T> void redirect(@Observes ProcessInjectionTarget<T> event) {
    AnnotatedType<T> type = event.getAnnotatedType();
    ClassLoader loader = type.getJavaClass().getClassLoader();
    if (loader != null
        && ApplicationIndex.isInWebModule(type.getJavaClass())
        && Stream.concat(type.getFields().stream(), type.getMethods().stream())
            .anyMatch(member -> BY_JNDI.stream().anyMatch(member::isAnnotationPresent))) {
      event.setInjectionTarget(new InModule<>(event.getInjectionTarget(), loader));
    }
  }

  /** Takes the way into the WAR that has that loader. */
  void add(ClassLoader loader, Executor inModule) {
    modules.put(loader, inModule);
  }

  private final class InModule<T> implements InjectionTarget<T> {
    private final InjectionTarget<T> target;
    private final ClassLoader loader;

    InModule(InjectionTarget<T> target, ClassLoader loader) {
      this.target = target;
      this.loader = loader;
    }

    @Override
    public void inject(T instance, CreationalContext<T> context) {
      Executor module = modules.get(loader);
      if (module == null || loader.equals(Thread.currentThread().getContextClassLoader())) {
        target.inject(instance, context);
      } else {
        module.execute(() -> target.inject(instance, context));
      }
    }

    @Override
    public T produce(CreationalContext<T> context) {
      return target.produce(context);
    }

    @Override
    public void postConstruct(T instance) {
      target.postConstruct(instance);
    }

    @Override
    public void preDestroy(T instance) {
      target.preDestroy(instance);
    }

    @Override
    public void dispose(T instance) {
      target.dispose(instance);
    }

    @Override
    public Set<InjectionPoint> getInjectionPoints() {
      return target.getInjectionPoints();
    }
  }
}
