//! What the npm package's JavaScript calls. Requests and replies are JSON.

mod node;
mod reply;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::reply::Reply;

fn answer<Request: DeserializeOwned, Reply: Serialize>(
    request: &str,
    function: fn(&Request) -> Reply,
) -> Result<String, JsError> {
    Ok(serde_json::to_string(&function(&serde_json::from_str(request)?))?)
}

#[wasm_bindgen]
pub fn run(request: &str) -> Result<String, JsError> {
    answer(request, |request| Reply::from(irlab::run(request)))
}

#[wasm_bindgen]
pub fn explain(request: &str) -> Result<String, JsError> {
    answer(request, irlab::explain)
}

#[wasm_bindgen]
pub fn passes() -> Result<String, JsError> {
    Ok(serde_json::to_string(&irlab::passes())?)
}

/// `irlab-opt`. Says whether it succeeded.
#[wasm_bindgen]
pub fn command(arguments: Vec<String>, system: node::System) -> bool {
    irlab_opt::command(arguments.into_iter().map(Into::into), &system)
}
