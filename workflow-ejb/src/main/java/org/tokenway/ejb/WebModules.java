package org.tokenway.ejb;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import jakarta.security.auth.message.config.AuthConfigFactory;
import jakarta.security.enterprise.authentication.mechanism.http.HttpAuthenticationMechanism;
import jakarta.servlet.ServletContext;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.tokenway.api.ProcessEngineException;

/** Takes in a WAR as it starts. One without beans was unknown until then. */
@ApplicationScoped
class WebModules {
  @Inject private ProcessEngines engines;
  @Inject private ApplicationIndex index;
  @Inject private StartupModels models;
  @Inject private Readiness readiness;
  @Inject private WebResources resources;
  @Inject private ServerContainer container;

  synchronized void started(ServletContext module) {
    engines.init();
    int configurations = index.resources(Configurations.FILE).size();
    if (index.addLoader(module.getClassLoader())) {
      if (index.resources(Configurations.FILE).size() > configurations) {
        throw new ProcessEngineException(
            "The %s in the web module '%s' was found too late: the engines have started. Move it to an EJB jar or to the EAR's lib/."
                .formatted(Configurations.FILE, module.getContextPath()));
      }
      models.deploy();
    }
    if (lacksAnotherModulesSignIn()) {
      AuthConfigFactory.getFactory().removeServerAuthModule(module);
    }
    if (index.webLoaders().contains(module.getClassLoader())) {
      resources.add(module.getClassLoader(), container.wayIntoCurrentModule());
    }
    readiness.webModuleStarted(module.getClassLoader());
  }

  /**
   * Payara turns Jakarta Security on for all of an EAR's WARs if one has a mechanism, as the pages
   * do. Those that have none would then fail on every request.
   */
  @SuppressWarnings("BanJNDI") // The name is fixed.
  private boolean lacksAnotherModulesSignIn() {
    try {
      BeanManager ofModule = InitialContext.doLookup("java:comp/BeanManager");
      return ofModule.getBeans(HttpAuthenticationMechanism.class).isEmpty()
          && !index.beansOfType(HttpAuthenticationMechanism.class).isEmpty();
    } catch (NamingException withoutBeans) {
      return false;
    }
  }
}
