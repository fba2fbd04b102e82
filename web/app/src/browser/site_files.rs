//! Files of the site that the page fetches when it needs them.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(gloo_utils::window().fetch_with_str(path)).await.ok()?.unchecked_into();
    JsFuture::from(response.ok().then(|| response.text().ok())??).await.ok()?.as_string()
}
