//! The back ends, against a service on loopback.

mod faults;
mod live;
mod mock;
#[cfg(unix)]
mod opencode;
mod profiles;
mod protocols;
mod support;
