//! OpenMP: teams of threads, and the loops that they share.

mod clauses;
mod regions;

include!(concat!(env!("OUT_DIR"), "/omp.rs"));
