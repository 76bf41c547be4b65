//! The back ends, against a service on loopback.

mod adapting;
mod faults;
mod live;
mod mock;
#[cfg(unix)]
mod opencode;
mod profiles;
mod protocols;
mod services;
mod stand_ins;
mod support;
