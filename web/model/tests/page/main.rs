//! The page's update, driven by messages as a browser would send them.

mod bench;
mod keeping;
mod scheduling;
mod showing;
