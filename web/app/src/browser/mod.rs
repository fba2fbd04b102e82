//! The browser's services, each behind a few plain functions.

pub mod clipboard;
pub mod files;
pub mod frame;
pub mod host;
pub mod offline;
pub mod pointer;
pub mod site_files;
pub mod storage;
pub mod theme;
pub mod window_events;
