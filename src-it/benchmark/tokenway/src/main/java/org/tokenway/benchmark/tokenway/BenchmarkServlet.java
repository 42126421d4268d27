package org.tokenway.benchmark.tokenway;

import jakarta.inject.Inject;
import jakarta.servlet.annotation.HttpConstraint;
import jakarta.servlet.annotation.ServletSecurity;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.workload.Inbox;
import org.tokenway.benchmark.workload.Models;
import org.tokenway.benchmark.workload.Workload;

/**
 * The driver's way to the injected engine. It is added to a copy of the pages' WAR, so that it runs
 * as whoever has signed in there, and with that user's permissions.
 */
@WebServlet("/benchmark/*")
@ServletSecurity(@HttpConstraint(rolesAllowed = "**"))
public class BenchmarkServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;

  @Inject private ProcessEngine injected;
  private final AtomicInteger started = new AtomicInteger();

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Engine engine = new TokenwayEngine(injected);
    IdentityService identity = injected.getIdentityService();
    String user = request.getParameter("user");
    response.setContentType("text/plain");
    switch (request.getPathInfo()) {
      case "/password" -> identity.setPassword(user, request.getParameter("password"));
      case "/member" -> identity.createMembership(user, request.getParameter("group"));
      case "/order-models" -> new Orders(injected).deploy();
      case "/order" ->
          new Orders(injected)
              .start(number(request, "number"), request.getParameter("secondGroup"));
      case "/workloads" -> {
        Models.deploy(engine, "w3");
        Models.deploy(engine, "w6");
        engine.enrol(user);
      }
      case "/inbox" -> new Inbox(engine).fill(number(request, "tasks"));
      case "/turn" -> response.getWriter().print(turn(engine, request));
      case "/verify" ->
          workload(request).verify(engine, number(request, "started"), request.getParameter("id"));
      default -> response.sendError(HttpServletResponse.SC_NOT_FOUND);
    }
  }

  /** Is one client. Answers with its start, end, CPU time, instances, and the last one's id. */
  private String turn(Engine engine, HttpServletRequest request) {
    Workload workload = workload(request);
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long cpuBefore = threads.getCurrentThreadCpuTime();
    long start = System.nanoTime();
    long end = start + Duration.ofMillis(number(request, "millis")).toNanos();
    int done = 0;
    String id;
    do {
      id = workload.run(engine, started.getAndIncrement());
      done++;
    } while (System.nanoTime() < end);
    long cpu = threads.getCurrentThreadCpuTime() - cpuBefore;
    return start + " " + System.nanoTime() + " " + cpu + " " + done + " " + id;
  }

  private static Workload workload(HttpServletRequest request) {
    return Workload.valueOf(request.getParameter("workload"));
  }

  private static int number(HttpServletRequest request, String name) {
    return Integer.parseInt(request.getParameter(name));
  }
}
