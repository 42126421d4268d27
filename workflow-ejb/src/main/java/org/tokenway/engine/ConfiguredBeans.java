package org.tokenway.engine;

import java.net.URL;
import java.util.Map;
import java.util.Optional;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;

/** The beans of a configuration, in front of those of the host. */
record ConfiguredBeans(Map<String, Object> configured, ApplicationBeans host)
    implements ApplicationBeans {
  @Override
  public Optional<BeanHandle<?>> named(String name) {
    Object bean = configured.get(name);
    return bean == null ? host.named(name) : Optional.of(BeanHandle.ofShared(bean));
  }

  @Override
  public boolean hasBean(String name) {
    return configured.containsKey(name) || host.hasBean(name);
  }

  @Override
  public Optional<Class<?>> loadClass(String className) {
    return host.loadClass(className);
  }

  @Override
  public Optional<URL> resource(String name) {
    return host.resource(name);
  }

  @Override
  public <T> BeanHandle<T> instance(Class<T> type) {
    return host.instance(type);
  }
}
