package org.tokenway.web.work;

import java.util.List;
import org.tokenway.api.Attachment;
import org.tokenway.web.frame.InstanceRow;

/**
 * A request, as the pages of a task and of an instance both show it.
 *
 * @param instance the request itself
 * @param form what the requester has filled in
 * @param timeline what people have done, oldest first
 * @param attachments its files, the latest first
 * @param diagramId the instance whose diagram shows where it is
 */
public record Dossier(
    InstanceRow instance,
    Form form,
    List<Timeline.Event> timeline,
    List<Attachment> attachments,
    String diagramId) {}
