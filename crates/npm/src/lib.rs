//! What the npm package's JavaScript calls. Requests and replies are JSON.

mod node;
mod reply;

use irlab::{Call, Destination, Executed, Found, RunRequest, Session, ShrinkRequest};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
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
pub fn execute(request: &str) -> Result<String, JsError> {
    let (run, call): (RunRequest, Call) = serde_json::from_str(request)?;
    let Executed { printed, outcome } = Session::default().execute(&run, &call).map_err(thrown)?;
    Ok(json!({ "printed": printed, "output": outcome.output, "diagnostics": outcome.diagnostics }).to_string())
}

#[wasm_bindgen]
pub fn reduce(request: &str, test: Option<js_sys::Function>) -> Result<String, JsValue> {
    let request: ShrinkRequest = serde_json::from_str(request).map_err(JsError::from)?;
    let mut exception = None;
    let mut judge = |source: &str| {
        let Some(test) = test.as_ref().filter(|_| exception.is_none()) else { return false };
        test.call1(&JsValue::NULL, &source.into())
            .map_err(|error| exception = Some(error))
            .is_ok_and(|it| it.is_truthy())
    };
    let found = Session::default().shrink(&request, test.is_some().then_some(&mut judge), &mut |_| {});
    match exception {
        Some(exception) => Err(exception),
        None => Ok(found_as_json(found)?),
    }
}

#[wasm_bindgen]
pub fn find_pipeline(request: &str) -> Result<String, JsError> {
    let (run, destination): (RunRequest, Destination) = serde_json::from_str(request)?;
    found_as_json(irlab::find_pipeline(&run, destination))
}

fn found_as_json(found: Result<Found, String>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&found.map_err(thrown)?)?)
}

fn thrown(why: String) -> JsError {
    JsError::new(&why)
}

#[wasm_bindgen]
pub fn bundle(files: &str) -> Result<String, JsError> {
    #[derive(Deserialize)]
    struct File {
        name: String,
        text: String,
    }
    let files: Vec<File> = serde_json::from_str(files)?;
    Ok(irlab::bundle::join(files.iter().map(|file| (&*file.name, file.text.trim_start_matches('\u{feff}')))))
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
