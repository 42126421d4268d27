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

  <artifactId>workflow-web</artifactId>
  <packaging>war</packaging>
  <name>Tokenway pages</name>

  <dependencies>
    <dependency>
      <groupId>org.tokenway</groupId>
      <artifactId>workflow-ejb</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.primefaces</groupId>
      <artifactId>primefaces</artifactId>
      <version>15.0.13</version>
      <classifier>jakarta</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Two jars that an application can add to its own WAR. This module's WAR is made of the same two. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>pages</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>pages</classifier>
              <excludes>
                <exclude>**/signin/</exclude>
                <exclude>**/sign-in.xhtml</exclude>
                <exclude>META-INF/resources/password.xhtml</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>sign-in</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>sign-in</classifier>
              <includes>
                <include>**/signin/</include>
                <include>**/sign-in.xhtml</include>
                <include>META-INF/resources/password.xhtml</include>
                <include>META-INF/beans.xml</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-war-plugin</artifactId>
        <configuration>
          <packagingExcludes>WEB-INF/classes/,WEB-INF/lib/jspecify-*</packagingExcludes>
          <webResources>
            <resource>
              <directory>${project.build.directory}</directory>
              <targetPath>WEB-INF/lib</targetPath>
              <includes>
                <include>${project.build.finalName}-pages.jar</include>
                <include>${project.build.finalName}-sign-in.jar</include>
              </includes>
            </resource>
          </webResources>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
