package org.tokenway.fpdl;

import jakarta.xml.bind.annotation.XmlAnyAttribute;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlTransient;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * FPDL as JAXB binds it. Values stay text here, so that a bad one can be reported with its line.
 */
final class FpdlElements {
  private FpdlElements() {}

  /** Attributes that have no field are kept, for the reader to use or to refuse. */
  static class Element {
    @XmlTransient int line;
    @XmlAnyAttribute Map<QName, String> attributes = new HashMap<>();

    @XmlElement(name = "Description")
    @Nullable String description;

    @XmlElementWrapper(name = "ExtendedAttributes")
    @XmlElement(name = "ExtendedAttribute")
    List<Element> extended = new ArrayList<>();
  }

  static class Named extends Element {
    @XmlAttribute(name = "Name")
    String name = "";

    @XmlAttribute(name = "DisplayName")
    @Nullable String displayName;

    @XmlElementWrapper(name = "EventListeners")
    @XmlElement(name = "EventListener")
    List<Element> listeners = new ArrayList<>();
  }

  @XmlRootElement(name = "WorkflowProcess")
  static class WorkflowProcess extends Named {
    @XmlElementWrapper(name = "DataFields")
    @XmlElement(name = "DataField")
    List<Named> dataFields = new ArrayList<>();

    @XmlElement(name = "StartNode")
    List<Named> startNodes = new ArrayList<>();

    @XmlElementWrapper(name = "Tasks")
    @XmlElement(name = "Task")
    List<Task> tasks = new ArrayList<>();

    @XmlElementWrapper(name = "Activities")
    @XmlElement(name = "Activity")
    List<Activity> activities = new ArrayList<>();

    @XmlElementWrapper(name = "Synchronizers")
    @XmlElement(name = "Synchronizer")
    List<Named> synchronizers = new ArrayList<>();

    @XmlElementWrapper(name = "EndNodes")
    @XmlElement(name = "EndNode")
    List<Named> endNodes = new ArrayList<>();

    @XmlElementWrapper(name = "Transitions")
    @XmlElement(name = "Transition")
    List<Edge> transitions = new ArrayList<>();

    @XmlElementWrapper(name = "Loops")
    @XmlElement(name = "Loop")
    List<Edge> loops = new ArrayList<>();
  }

  static class Activity extends Named {
    @XmlElementWrapper(name = "Tasks")
    @XmlElement(name = "Task")
    List<Task> tasks = new ArrayList<>();

    @XmlElementWrapper(name = "TaskRefs")
    @XmlElement(name = "TaskRef")
    List<Element> taskRefs = new ArrayList<>();
  }

  static class Task extends Named {
    @XmlElement(name = "Performer")
    @Nullable Resource performer;

    @XmlElement(name = "EditForm")
    @Nullable Resource editForm;

    @XmlElement(name = "ViewForm")
    @Nullable Resource viewForm;

    @XmlElement(name = "ListForm")
    @Nullable Resource listForm;

    @XmlElement(name = "Application")
    @Nullable Resource application;

    @XmlElement(name = "SubWorkflowProcess")
    @Nullable Resource subProcess;

    @XmlElement(name = "Duration")
    @Nullable Element duration;
  }

  /** A performer, form, application or sub-process: each has one of these. */
  static class Resource extends Named {
    @XmlElement(name = "AssignmentHandler")
    @Nullable String assignmentHandler;

    @XmlElement(name = "Uri")
    @Nullable String uri;

    @XmlElement(name = "Handler")
    @Nullable String handler;

    @XmlElement(name = "WorkflowProcessId")
    @Nullable String processId;
  }

  static class Edge extends Named {
    @XmlElement(name = "Condition")
    @Nullable String condition;
  }
}
