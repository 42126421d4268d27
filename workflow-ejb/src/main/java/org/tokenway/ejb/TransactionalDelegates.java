package org.tokenway.ejb;

import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.Annotated;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.Extension;
import jakarta.enterprise.inject.spi.ProcessAnnotatedType;
import jakarta.enterprise.inject.spi.WithAnnotations;
import jakarta.enterprise.util.AnnotationLiteral;
import jakarta.transaction.Transactional;
import java.lang.annotation.Annotation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tokenway.api.BpmnError;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.TaskListener;

/**
 * Lets a {@code @Transactional} bean throw a {@link BpmnError}, and a delegate or listener also a
 * {@link ProcessEngineException}, without dooming the transaction, as an EJB can. It adds them to
 * {@code dontRollbackOn}, unless {@code rollbackOn} names them. Other beans still roll back on an
 * engine's refusal, which is what their authors expect. Only the container uses this class.
 */
public class TransactionalDelegates implements Extension {
  private static final List<Class<?>> CALLED_BY_MODELS =
      List.of(JavaDelegate.class, ExecutionListener.class, TaskListener.class);

  <T> void spare(
      @Observes @WithAnnotations(Transactional.class) ProcessAnnotatedType<T> event,
      BeanManager beanManager) {
    Class<T> bean = event.getAnnotatedType().getJavaClass();
    boolean delegate = CALLED_BY_MODELS.stream().anyMatch(type -> type.isAssignableFrom(bean));
    var type = event.configureAnnotatedType();
    declaredOn(type.getAnnotated(), beanManager)
        .ifPresent(
            declared ->
                type.remove(Transactional.class::isInstance).add(new Sparing(declared, delegate)));
    for (var method : type.methods()) {
      declaredOn(method.getAnnotated(), beanManager)
          .ifPresent(
              declared ->
                  method
                      .remove(Transactional.class::isInstance)
                      .add(new Sparing(declared, delegate)));
    }
  }

  /** Finds the annotation on the element itself, or else on one of its stereotypes. */
  private static Optional<Transactional> declaredOn(Annotated element, BeanManager beanManager) {
    return Stream.concat(
            element.getAnnotations().stream(),
            element.getAnnotations().stream()
                .map(Annotation::annotationType)
                .filter(beanManager::isStereotype)
                .flatMap(stereotype -> beanManager.getStereotypeDefinition(stereotype).stream()))
        .filter(Transactional.class::isInstance)
        .map(Transactional.class::cast)
        .findFirst();
  }

  private static final class Sparing extends AnnotationLiteral<Transactional>
      implements Transactional {
    private static final long serialVersionUID = 1L;

    private final Transactional declared;
    private final boolean delegate;

    Sparing(Transactional declared, boolean delegate) {
      this.declared = declared;
      this.delegate = delegate;
    }

    @Override
    public TxType value() {
      return declared.value();
    }

    @Override
    public Class<?>[] rollbackOn() {
      return declared.rollbackOn();
    }

    @Override
    public Class<?>[] dontRollbackOn() {
      Set<Class<?>> spared = new LinkedHashSet<>(List.of(BpmnError.class));
      if (delegate) {
        spared.add(ProcessEngineException.class);
      }
      Stream.of(declared.rollbackOn()).forEach(spared::remove);
      Stream.of(declared.dontRollbackOn()).forEach(spared::add);
      return spared.toArray(Class<?>[]::new);
    }
  }
}
