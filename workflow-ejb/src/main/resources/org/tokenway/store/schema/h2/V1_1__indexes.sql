-- H2 has neither partial nor inverted indexes, so search terms are found by scanning open work.
create index tw_instance_open on tw_instance (end_time, node_id);
create index tw_instance_business_key on tw_instance (business_key);

create index tw_task_open on tw_task (end_time, assignee);

create index tw_element_event on tw_element (event_name);
create index tw_element_ready on tw_element (ready_time);

-- Starts with the same idempotency key queue for one of these.
insert into tw_lock (name) select 'start ' || x from system_range(0, 255);
