/** Reads Fire Workflow's FPDL 1.0 into a net, and checks its shape. */
@NullMarked
@XmlSchema(namespace = FpdlReader.NAMESPACE, elementFormDefault = XmlNsForm.QUALIFIED)
package org.tokenway.fpdl;

import jakarta.xml.bind.annotation.XmlNsForm;
import jakarta.xml.bind.annotation.XmlSchema;
import org.jspecify.annotations.NullMarked;
