package org.tokenway.ejb;

import jakarta.enterprise.inject.spi.CDI;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.ServletContainerInitializer;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Ties each WAR of the application to the engines, with no code or descriptor in the WAR. Only the
 * container uses this class.
 */
public class WebModuleInitializer implements ServletContainerInitializer {
  @Override
  public void onStartup(@Nullable Set<Class<?>> classes, ServletContext context) {
    context.addListener(new Requests());
    context.addListener(new Start());
    FilterRegistration.Dynamic filter =
        context.addFilter(ResumedRequests.class.getName(), new ResumedRequests());
    filter.setAsyncSupported(true);
    filter.addMappingForUrlPatterns(EnumSet.of(DispatcherType.ASYNC), false, "/*");
  }

  private static final class Requests implements ServletRequestListener {
    @Override
    public void requestInitialized(ServletRequestEvent event) {
      if (event.getServletRequest() instanceof HttpServletRequest request) {
        ThreadCaller.serve(request);
      }
    }

    @Override
    public void requestDestroyed(ServletRequestEvent event) {
      ThreadCaller.become(ThreadCaller.NONE);
    }
  }

  /** Request listeners are not told when an asynchronous request resumes on another thread. */
  private static final class ResumedRequests extends HttpFilter {
    private static final long serialVersionUID = 1L;

    @Override
    protected void doFilter(
        HttpServletRequest request, HttpServletResponse response, FilterChain chain)
        throws IOException, ServletException {
      ThreadCaller before = ThreadCaller.current();
      ThreadCaller.serve(request);
      try {
        chain.doFilter(request, response);
      } finally {
        ThreadCaller.become(before);
      }
    }
  }

  private static final class Start implements ServletContextListener {
    @Override
    public void contextInitialized(ServletContextEvent event) {
      // A WAR without beans gets no injection.
      CDI.current().select(WebModules.class).get().started(event.getServletContext());
    }
  }
}
