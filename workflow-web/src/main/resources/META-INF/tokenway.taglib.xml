<?xml version="1.0" encoding="UTF-8"?>
<facelet-taglib xmlns="https://jakarta.ee/xml/ns/jakartaee"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-facelettaglibrary_4_0.xsd"
    version="4.0">
  <namespace>urn:tokenway:pages</namespace>
  <tag>
    <tag-name>details</tag-name>
    <source>resources/WEB-INF/tokenway/details.xhtml</source>
  </tag>
  <tag>
    <tag-name>field</tag-name>
    <source>resources/WEB-INF/tokenway/field.xhtml</source>
  </tag>
  <tag>
    <tag-name>link</tag-name>
    <source>resources/WEB-INF/tokenway/link.xhtml</source>
  </tag>
  <tag>
    <tag-name>status</tag-name>
    <source>resources/WEB-INF/tokenway/status.xhtml</source>
  </tag>
  <tag>
    <tag-name>table</tag-name>
    <source>resources/WEB-INF/tokenway/table.xhtml</source>
  </tag>
</facelet-taglib>
