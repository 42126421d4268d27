<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/persistence https://jakarta.ee/xml/ns/persistence/persistence_3_0.xsd"
    version="3.0">
  <persistence-unit name="example">
    <!-- The engine's data source: java:app/jdbc/tokenway, unless TOKENWAY_DATA_SOURCE names another. -->
    <jta-data-source>${MPCONFIG=tokenway.data.source:java:app/jdbc/tokenway}</jta-data-source>
    <class>org.tokenway.example.Purchase</class>
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <shared-cache-mode>NONE</shared-cache-mode>
    <properties>
      <property name="jakarta.persistence.schema-generation.database.action" value="create"/>
      <property name="jakarta.persistence.schema-generation.create-source" value="script"/>
      <property name="jakarta.persistence.schema-generation.create-script-source" value="META-INF/example.sql"/>
    </properties>
  </persistence-unit>
</persistence>
