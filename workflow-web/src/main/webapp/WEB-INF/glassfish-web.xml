<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE glassfish-web-app PUBLIC "-//GlassFish.org//DTD GlassFish Application Server 3.1 Servlet 3.0//EN"
    "http://glassfish.org/dtds/glassfish-web-app_3_0-1.dtd">
<glassfish-web-app>
  <!-- Payara 6 ignores the standard way to set this attribute. -->
  <session-config>
    <cookie-properties>
      <property name="cookieSameSite" value="Lax"/>
    </cookie-properties>
  </session-config>
</glassfish-web-app>
