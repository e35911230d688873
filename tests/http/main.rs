//! The product from outside: each test starts the real binary on a database of its own.
//! With `JASSKEEPER_TEST_POSTGRES` set to a server's URL, those databases are PostgreSQL's.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

mod accounts;
mod amendments;
mod authority;
mod backups;
mod bad_requests;
mod cases;
mod check_command;
mod closed_tables;
mod clubs;
mod corrections;
mod cost;
mod crashes;
mod cross_origin;
mod database_files;
mod demo;
mod description;
mod device_cookie;
mod disputes;
mod evenings;
mod files;
mod guests;
mod handover;
mod installed;
mod instances;
mod jobs;
mod kept_backups;
mod live;
mod live_changes;
mod live_limits;
mod matches;
mod messages;
mod metrics;
mod more_games;
mod own_name;
mod personal_data;
mod postgres;
mod postgres_connecting;
mod publishing;
mod rate_limits;
mod readme;
mod receipts;
mod recovery;
mod referee_command;
mod released;
mod restores;
mod retries;
mod roles;
mod running_deal;
mod serving;
mod sharing;
mod side_by_side;
mod signing_in;
mod simulation;
mod steps;
mod sync;
mod taking_accounts_back;
mod tokens;
mod tournaments;
mod troubles;
mod web;
mod wifi;
