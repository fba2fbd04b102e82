//! The parts of the dialect's attributes that their formats cannot say.

pub mod checks;
pub mod data_layout;
pub mod dwarf;
pub mod on_functions;
pub mod params;
