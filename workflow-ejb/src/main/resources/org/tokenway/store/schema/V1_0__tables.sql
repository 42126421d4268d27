-- Times are milliseconds since 1970-01-01T00:00Z. Every row of an instance has the id of its root
-- instance and a number within that root. Packed columns begin with the version of their format.

-- Rows to lock while definitions or identities change.
create table tw_lock (
  name varchar primary key
);
insert into tw_lock (name) values ('definitions'), ('identities');

create table tw_deployment (
  id          varchar primary key,
  name        varchar,
  deploy_time bigint  not null,
  deleted     boolean not null
);

create table tw_resource (
  deployment_id varchar not null,
  name          varchar not null,
  content       bytea   not null,
  primary key (deployment_id, name)
);

create table tw_definition (
  id            varchar primary key,
  process_key   varchar not null,
  version       integer not null,
  name          varchar,
  description   varchar,
  deployment_id varchar not null,
  resource_name varchar not null,
  starters      varchar, -- search terms; null if everybody may start it
  executable    boolean not null,
  suspended     boolean not null,
  deleted       boolean not null,
  unique (process_key, version)
);

-- Process instances, running and ended. A command locks the row whose seq is 0.
create table tw_instance (
  root_id       varchar not null,
  seq           bigint  not null,
  parent_seq    bigint  not null,
  instance_seq  bigint  not null,
  definition_id varchar not null,
  node_id       varchar not null, -- the key of the process
  suspended     boolean not null,
  state         bytea   not null,
  variables     bytea,
  business_key  varchar,
  start_user    varchar,
  caller_seq    bigint,
  call_depth    integer not null,
  last_number   bigint  not null, -- in a root: the highest seq that has been given out
  start_time    bigint  not null,
  end_time      bigint,
  cancel_reason varchar,
  terms         varchar, -- search terms, one for each variable
  primary key (root_id, seq)
);

-- User tasks, open and ended. While a task is open, this is also the row of its execution.
create table tw_task (
  root_id       varchar not null,
  seq           bigint  not null,
  parent_seq    bigint  not null,
  instance_seq  bigint  not null,
  definition_id varchar not null,
  node_id       varchar not null,
  suspended     boolean not null,
  state         bytea   not null,
  variables     bytea,
  name          varchar,
  category      varchar,
  assignee      varchar,
  owner         varchar,
  candidates    varchar, -- search terms, one for each candidate user and group
  barred        varchar, -- the requester, if that user may not work on it
  priority      integer not null,
  create_time   bigint  not null,
  due_time      bigint,
  end_time      bigint,
  cancel_reason varchar,
  words         varchar not null, -- what a search by text looks through
  details       bytea   not null,
  primary key (root_id, seq)
);

-- All other executions that wait, with their subscription or job. Deleted when they end.
create table tw_element (
  root_id       varchar not null,
  seq           bigint  not null,
  parent_seq    bigint  not null,
  instance_seq  bigint  not null,
  definition_id varchar not null,
  node_id       varchar not null,
  suspended     boolean not null,
  state         bytea   not null,
  variables     bytea,
  wait_time     bigint,  -- since when it holds up its instance; null for a scope or a watching event
  event_kind    varchar,
  event_name    varchar,
  job_operation varchar, -- null for a timer
  due_time      bigint,  -- null if it has no job
  ready_time    bigint,  -- the due time of a job that is neither suspended nor out of retries
  failures      integer not null,
  retries       integer not null,
  failure_time  bigint,
  failure       varchar,
  stack_trace   varchar,
  primary key (root_id, seq)
);

-- Values too large to be packed with their scope.
create table tw_value (
  root_id varchar not null,
  seq     bigint  not null,
  content bytea   not null,
  primary key (root_id, seq)
);

-- Completed activities that can still be compensated.
create table tw_ledger (
  root_id       varchar not null,
  seq           bigint  not null,
  scope_seq     bigint  not null,
  execution_seq bigint  not null,
  node_id       varchar not null,
  variables     bytea,
  primary key (root_id, seq)
);
create index tw_ledger_scope on tw_ledger (root_id, scope_seq);

-- What one command did in one instance: activities, flows, variable changes and operations.
create table tw_trail (
  root_id       varchar not null,
  seq           bigint  not null,
  instance_seq  bigint  not null,
  definition_id varchar not null,
  start_time    bigint  not null,
  user_id       varchar,
  entries       bytea   not null,
  primary key (root_id, seq)
);

-- The users to whom a task is copied.
create table tw_copy (
  root_id varchar not null,
  seq     bigint  not null,
  user_id varchar not null,
  primary key (root_id, seq, user_id)
);
create index tw_copy_user on tw_copy (user_id);

-- The content of an attachment is the row of tw_value with the same key.
create table tw_attachment (
  root_id       varchar not null,
  seq           bigint  not null,
  instance_seq  bigint  not null,
  definition_id varchar not null,
  task_seq      bigint,
  name          varchar not null,
  media_type    varchar,
  description   varchar,
  content_size  bigint  not null,
  user_id       varchar,
  create_time   bigint  not null,
  primary key (root_id, seq)
);

-- The idempotency keys of starts. The digest is of the process's key, the user and the caller's key.
create table tw_start_key (
  digest  varchar primary key,
  root_id varchar not null
);
create index tw_start_key_root on tw_start_key (root_id);

-- Long work, which jobs do a little at a time.
create table tw_batch (
  id            varchar primary key,
  type          varchar not null,
  state         varchar not null,
  definition_id varchar,
  target_id     varchar,
  mappings      bytea   not null,
  user_id       varchar,
  reason        varchar,
  start_time    bigint  not null,
  end_time      bigint,
  total         bigint  not null,
  succeeded     bigint  not null,
  failed        bigint  not null
);

-- The instances or jobs of a batch. Once it has ended, only those that failed are left.
create table tw_batch_item (
  batch_id varchar not null,
  seq      bigint  not null,
  item_id  varchar not null,
  failure  varchar,
  primary key (batch_id, seq)
);

create table tw_substitute (
  user_id       varchar primary key,
  substitute_id varchar not null,
  from_time     bigint  not null,
  until_time    bigint  not null
);
create index tw_substitute_acting on tw_substitute (substitute_id);

create table tw_user (
  id            varchar primary key,
  first_name    varchar,
  last_name     varchar,
  email         varchar,
  locale        varchar,
  password_hash varchar
);

create table tw_group (
  id   varchar primary key,
  name varchar
);

create table tw_membership (
  user_id  varchar not null,
  group_id varchar not null,
  primary key (user_id, group_id)
);
create index tw_membership_group on tw_membership (group_id);
