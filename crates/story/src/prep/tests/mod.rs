mod brief;
mod budget;
mod corrections;
mod drop_off;
mod forecast;
mod support;
mod threads;
