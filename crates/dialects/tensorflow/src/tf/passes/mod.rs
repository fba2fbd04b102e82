mod functions;
mod lifting;
pub mod promote;
mod variables;
