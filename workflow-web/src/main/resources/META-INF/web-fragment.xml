<?xml version="1.0" encoding="UTF-8"?>
<web-fragment xmlns="https://jakarta.ee/xml/ns/jakartaee"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-fragment_6_0.xsd"
    version="6.0">
  <name>tokenway</name>

  <!-- This only asks visitors to sign in. What each may do is checked in the engine's services. -->
  <security-constraint>
    <web-resource-collection>
      <web-resource-name>Tokenway</web-resource-name>
      <url-pattern>/account.xhtml</url-pattern>
      <url-pattern>/audit.xhtml</url-pattern>
      <url-pattern>/batch.xhtml</url-pattern>
      <url-pattern>/batches.xhtml</url-pattern>
      <url-pattern>/groups.xhtml</url-pattern>
      <url-pattern>/incidents.xhtml</url-pattern>
      <url-pattern>/instance.xhtml</url-pattern>
      <url-pattern>/instances.xhtml</url-pattern>
      <url-pattern>/migrate.xhtml</url-pattern>
      <url-pattern>/model.xhtml</url-pattern>
      <url-pattern>/models.xhtml</url-pattern>
      <url-pattern>/password.xhtml</url-pattern>
      <url-pattern>/processes.xhtml</url-pattern>
      <url-pattern>/requests.xhtml</url-pattern>
      <url-pattern>/start.xhtml</url-pattern>
      <url-pattern>/task.xhtml</url-pattern>
      <url-pattern>/tasks.xhtml</url-pattern>
      <url-pattern>/user.xhtml</url-pattern>
      <url-pattern>/users.xhtml</url-pattern>
      <url-pattern>/tokenway/*</url-pattern>
    </web-resource-collection>
    <auth-constraint>
      <role-name>**</role-name>
    </auth-constraint>
  </security-constraint>
</web-fragment>
