<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tokenway</groupId>
    <artifactId>tokenway-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tokenway-it</artifactId>
  <packaging>pom</packaging>
  <name>Tokenway example and server tests</name>

  <modules>
    <module>example</module>
    <module>example-ear</module>
    <module>example-war</module>
    <module>benchmark</module>
    <module>server</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
