pub mod decompose;
mod functions;
mod hoisting;
mod lifting;
pub mod promote;
pub mod to_functions;
pub mod to_regions;
mod variables;
