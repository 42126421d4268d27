package org.tokenway.expression;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.ProcessEngine;

/**
 * Decides which methods an expression may call on an object. They are always those of a listed
 * supertype, so what a subclass or a proxy adds stays out of reach.
 */
final class AllowList {
  private static final Set<Class<?>> JDK_TYPES =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Number.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class,
          Enum.class,
          UUID.class,
          Date.class,
          java.sql.Date.class,
          java.sql.Time.class,
          java.sql.Timestamp.class,
          Optional.class,
          Collection.class,
          List.class,
          Set.class,
          Map.class,
          Map.Entry.class);

  private static final Set<Class<?>> SCOPE_TYPES =
      Set.of(DelegateExecution.class, DelegateTask.class);

  private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

  /**
   * Where the interfaces come from that servers and JPA providers add to an application's types.
   */
  private static final Pattern CONTAINER_TYPE =
      Pattern.compile(
          "(jakarta|com\\.sun|fish\\.payara|org\\.(glassfish|jboss|wildfly|hibernate"
              + "|eclipse\\.persistence|apache\\.(webbeans|openejb)))\\..*"
              + "|.*(\\$\\$|\\$HibernateProxy|__EJB31_Generated__).*");

  private final Set<Class<?>> variableClasses;
  private final Class<?> streamClass;
  private final Map<Class<?>, Members> beans = new ConcurrentHashMap<>();
  private final Map<Class<?>, Members> values = new ConcurrentHashMap<>();

  AllowList(Set<Class<?>> variableClasses, Class<?> streamClass) {
    this.variableClasses = Set.copyOf(variableClasses);
    this.streamClass = streamClass;
  }

  Members ofBean(Class<?> type) {
    Members known = beans.get(type);
    return known != null ? known : beans.computeIfAbsent(type, key -> members(key, true));
  }

  Members ofValue(Class<?> type) {
    Members known = values.get(type);
    return known != null ? known : values.computeIfAbsent(type, key -> members(key, false));
  }

  private Members members(Class<?> type, boolean isBean) {
    List<Class<?>> supertypes = supertypes(type).toList();
    for (Class<?> supertype : supertypes) {
      if (isService(supertype)) {
        return new Members(supertype, List.of(), "The engine's services are out of reach");
      } else if (SCOPE_TYPES.contains(supertype) && !isBean) {
        return new Members(
            supertype,
            callable(
                supertypes.stream().filter(SCOPE_TYPES::contains).flatMap(AllowList::scopeMethods)),
            "The methods of that interface are within reach, but not the engine's services");
      }
    }
    Stream<Method> own =
        supertypes.stream()
            .filter(supertype -> isBean || variableClasses.contains(supertype))
            .flatMap(AllowList::supertypes)
            .distinct()
            .filter(AllowList::isApplicationType)
            .flatMap(supertype -> Stream.of(supertype.getDeclaredMethods()));
    Stream<Method> standard =
        supertypes.stream().filter(this::isStandard).flatMap(each -> Stream.of(each.getMethods()));
    List<Method> methods = callable(Stream.concat(own, standard));
    boolean open = isBean || supertypes.stream().anyMatch(variableClasses::contains);
    return new Members(
        supertypes.stream().filter(AllowList::isApplicationType).findFirst().orElse(type),
        methods,
        open || (type.getName().startsWith("java.") && !methods.isEmpty())
            ? "Only public instance methods are within reach, and none that leads to a class"
            : "Call it from a bean or, if the class is the application's own, register it with"
                + " ProcessEngineConfiguration.addVariableClass");
  }

  private boolean isStandard(Class<?> type) {
    String where = type.getPackageName();
    return JDK_TYPES.contains(type)
        || (Modifier.isPublic(type.getModifiers())
            && (where.equals("java.time") || where.equals(streamClass.getPackageName())));
  }

  private static boolean isService(Class<?> type) {
    return type == ProcessEngine.class
        || (type.getPackageName().equals(ProcessEngine.class.getPackageName())
            && type.isInterface()
            && type.getSimpleName().endsWith("Service"));
  }

  private static boolean isApplicationType(Class<?> type) {
    return !type.isSynthetic()
        && !Proxy.isProxyClass(type)
        && !CONTAINER_TYPE.matcher(type.getName()).matches();
  }

  private static Stream<Method> scopeMethods(Class<?> type) {
    return Stream.of(type.getMethods()).filter(method -> !isService(method.getReturnType()));
  }

  private static List<Method> callable(Stream<Method> methods) {
    return methods.filter(AllowList::isCallable).toList();
  }

  private static boolean isCallable(Method method) {
    return Modifier.isPublic(method.getModifiers())
        && !Modifier.isStatic(method.getModifiers())
        && !method.isSynthetic()
        && !method.getName().startsWith("_persistence_") // EclipseLink weaves these into entities.
        && (method.getDeclaringClass() != Object.class || OBJECT_METHODS.contains(method.getName()))
        && method.getReturnType() != Class.class
        && !List.of(method.getParameterTypes()).contains(Class.class)
        // Fails for the JDK's hidden classes, which are then called through their interfaces.
        && method.trySetAccessible();
  }

  /** Returns a type and all that it extends or implements, subtypes first. */
  private static Stream<Class<?>> supertypes(Class<?> type) {
    Stream<Class<?>> parents =
        Stream.concat(
            Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    return Stream.concat(Stream.of(type), parents.flatMap(AllowList::supertypes)).distinct();
  }
}
