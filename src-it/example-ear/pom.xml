<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tokenway</groupId>
    <artifactId>tokenway-it</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>example-ear</artifactId>
  <packaging>ear</packaging>
  <name>Example as an EAR</name>

  <dependencies>
    <dependency>
      <groupId>org.tokenway</groupId>
      <artifactId>workflow-ejb</artifactId>
      <version>${project.version}</version>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.tokenway</groupId>
      <artifactId>workflow-ejb</artifactId>
      <version>${project.version}</version>
      <classifier>client</classifier>
    </dependency>
    <dependency>
      <groupId>org.tokenway</groupId>
      <artifactId>workflow-web</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <groupId>org.tokenway</groupId>
      <artifactId>example</artifactId>
      <version>${project.version}</version>
      <type>ejb</type>
    </dependency>
  </dependencies>

  <build>
    <finalName>workflow</finalName>
  </build>
</project>
