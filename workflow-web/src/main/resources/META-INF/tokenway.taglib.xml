<?xml version="1.0" encoding="UTF-8"?>
<facelet-taglib xmlns="https://jakarta.ee/xml/ns/jakartaee"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-facelettaglibrary_4_0.xsd"
    version="4.0">
  <namespace>urn:tokenway:pages</namespace>
  <tag><tag-name>action</tag-name><source>resources/WEB-INF/tokenway/action.xhtml</source></tag>
  <tag><tag-name>answer</tag-name><source>resources/WEB-INF/tokenway/answer.xhtml</source></tag>
  <tag><tag-name>choice</tag-name><source>resources/WEB-INF/tokenway/choice.xhtml</source></tag>
  <tag><tag-name>details</tag-name><source>resources/WEB-INF/tokenway/details.xhtml</source></tag>
  <tag><tag-name>diagram</tag-name><source>resources/WEB-INF/tokenway/diagram.xhtml</source></tag>
  <tag><tag-name>fact</tag-name><source>resources/WEB-INF/tokenway/fact.xhtml</source></tag>
  <tag><tag-name>field</tag-name><source>resources/WEB-INF/tokenway/field.xhtml</source></tag>
  <tag><tag-name>file</tag-name><source>resources/WEB-INF/tokenway/file.xhtml</source></tag>
  <tag><tag-name>form</tag-name><source>resources/WEB-INF/tokenway/form.xhtml</source></tag>
  <tag><tag-name>formField</tag-name><source>resources/WEB-INF/tokenway/formField.xhtml</source></tag>
  <tag><tag-name>formFields</tag-name><source>resources/WEB-INF/tokenway/formFields.xhtml</source></tag>
  <tag><tag-name>instanceLink</tag-name><source>resources/WEB-INF/tokenway/instanceLink.xhtml</source></tag>
  <tag><tag-name>instanceTools</tag-name><source>resources/WEB-INF/tokenway/instanceTools.xhtml</source></tag>
  <tag><tag-name>line</tag-name><source>resources/WEB-INF/tokenway/line.xhtml</source></tag>
  <tag><tag-name>lines</tag-name><source>resources/WEB-INF/tokenway/lines.xhtml</source></tag>
  <tag><tag-name>link</tag-name><source>resources/WEB-INF/tokenway/link.xhtml</source></tag>
  <tag><tag-name>notes</tag-name><source>resources/WEB-INF/tokenway/notes.xhtml</source></tag>
  <tag><tag-name>pager</tag-name><source>resources/WEB-INF/tokenway/pager.xhtml</source></tag>
  <tag><tag-name>password</tag-name><source>resources/WEB-INF/tokenway/password.xhtml</source></tag>
  <tag><tag-name>person</tag-name><source>resources/WEB-INF/tokenway/person.xhtml</source></tag>
  <tag><tag-name>remarks</tag-name><source>resources/WEB-INF/tokenway/remarks.xhtml</source></tag>
  <tag><tag-name>request</tag-name><source>resources/WEB-INF/tokenway/request.xhtml</source></tag>
  <tag><tag-name>status</tag-name><source>resources/WEB-INF/tokenway/status.xhtml</source></tag>
  <tag><tag-name>substitute</tag-name><source>resources/WEB-INF/tokenway/substitute.xhtml</source></tag>
  <tag><tag-name>tab</tag-name><source>resources/WEB-INF/tokenway/tab.xhtml</source></tag>
  <tag><tag-name>table</tag-name><source>resources/WEB-INF/tokenway/table.xhtml</source></tag>
  <tag><tag-name>taskActions</tag-name><source>resources/WEB-INF/tokenway/taskActions.xhtml</source></tag>
  <tag>
    <tag-name>trustedScripts</tag-name>
    <component><component-type>org.tokenway.TrustedScripts</component-type></component>
  </tag>
</facelet-taglib>
