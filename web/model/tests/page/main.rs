//! The page's update, driven by messages as a browser would send them.

mod bench;
mod keeping;
mod running;
mod scheduling;
mod searching;
mod showing;
