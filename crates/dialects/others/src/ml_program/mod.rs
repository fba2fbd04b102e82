//! The globals and the functions of a machine learning program.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/ml_program.rs"));
