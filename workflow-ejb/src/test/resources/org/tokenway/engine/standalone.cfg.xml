<?xml version="1.0" encoding="UTF-8"?>
<tokenway>
  <processEngineName>Aufträge</processEngineName>
  <jdbcUrl>jdbc:h2:mem:from-a-file</jdbcUrl>
  <jobExecutorActivate>false</jobExecutorActivate>
  <lockTimeout>PT5S</lockTimeout>
  <maxModelBytes>1000</maxModelBytes>
</tokenway>
