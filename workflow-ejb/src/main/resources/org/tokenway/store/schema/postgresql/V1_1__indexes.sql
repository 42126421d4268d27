-- Ids and search terms compare byte by byte, whatever the database's locale.
alter table tw_deployment alter id type varchar collate "C";
alter table tw_batch alter id type varchar collate "C";
alter table tw_batch_item alter batch_id type varchar collate "C";
alter table tw_instance alter root_id type varchar collate "C", alter terms type varchar collate "C";
alter table tw_task alter root_id type varchar collate "C", alter candidates type varchar collate "C";
alter table tw_element alter root_id type varchar collate "C";
alter table tw_value alter root_id type varchar collate "C";
alter table tw_ledger alter root_id type varchar collate "C";
alter table tw_copy alter root_id type varchar collate "C";
alter table tw_attachment alter root_id type varchar collate "C";
alter table tw_trail alter root_id type varchar collate "C";
alter table tw_start_key alter root_id type varchar collate "C";

-- Open and ended work share these tables, so vacuum must not wait for a fifth of all rows to die.
-- The free space lets a running instance be updated without touching its indexes.
alter table tw_instance set (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.01);
alter table tw_task set (autovacuum_vacuum_scale_factor = 0.01);
-- A queue is often empty. Cut to no pages, it would be planned as a scan, and then fill up.
alter table tw_element set (vacuum_truncate = false);

-- Partial indexes: a row pays only for those that can find it.
create index tw_instance_process on tw_instance (node_id, end_time);
create index tw_instance_business_key on tw_instance (business_key) where business_key is not null;
create index tw_instance_start_user on tw_instance (start_user, start_time) where start_user is not null;
create index tw_instance_terms on tw_instance using gin (string_to_array(terms, ' '))
  with (gin_pending_list_limit = 256) where end_time is null;

create index tw_task_open on tw_task (create_time) where end_time is null;
create index tw_task_assignee on tw_task (assignee, end_time) where assignee is not null;
create index tw_task_owner on tw_task (owner, end_time) where owner is not null;
-- Most tasks have one candidate, which a plain index finds sooner, in order, and more cheaply kept.
create index tw_task_candidate on tw_task (candidates, create_time)
  where end_time is null and assignee is null and candidates is not null;
create index tw_task_candidates on tw_task using gin (string_to_array(candidates, ' '))
  with (fastupdate = off) where end_time is null and assignee is null and position(' ' in candidates) > 0;

create index tw_element_event on tw_element (event_name) where event_name is not null;
create index tw_element_ready on tw_element (ready_time) where ready_time is not null;
create index tw_element_start on tw_element (definition_id) where seq = 0;
