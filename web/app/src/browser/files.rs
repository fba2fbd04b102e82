//! Files in and out.

use gloo_timers::callback::Timeout;
use irlab_web_model::page::{Msg, ReadFile};
use irlab_web_model::state::MAX_BYTES;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DataTransfer, File, HtmlAnchorElement, HtmlInputElement, Url};
use yew::Callback;

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    #[wasm_bindgen(js_name = droppedFiles)]
    fn dropped_files(transfer: &DataTransfer) -> Promise;

    #[wasm_bindgen(js_name = chosenFiles)]
    fn chosen_files(input: &HtmlInputElement) -> Array;
}

pub fn open_dropped(transfer: &DataTransfer, send: Callback<Msg>) {
    let finding = JsFuture::from(dropped_files(transfer));
    wasm_bindgen_futures::spawn_local(async move {
        send.emit(match finding.await {
            Ok(files) => read_all(files.unchecked_into()).await,
            Err(_) => Msg::Notice(Some("The folder could not be read.".into())),
        });
    });
}

pub fn open_chosen(input: &HtmlInputElement, send: Callback<Msg>) {
    let files = chosen_files(input);
    // Otherwise choosing the same file again would not count as a change.
    input.set_value("");
    wasm_bindgen_futures::spawn_local(async move { send.emit(read_all(files).await) });
}

async fn read_all(files: Array) -> Msg {
    let mut all = Vec::new();
    for file in files.iter().map(JsCast::unchecked_into::<File>) {
        match read(&file).await {
            Ok(bytes) => all.push(ReadFile { name: file.name(), bytes }),
            Err(why) => return Msg::Notice(Some(why)),
        }
    }
    Msg::ReadFiles(all)
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    let name = file.name();
    if file.size() > MAX_BYTES as f64 {
        return Err(format!("{name} is over 64 MiB, which is too large for the page. Use irlab-opt."));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| format!("{name} could not be read."))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
    let address = Url::create_object_url_with_blob(&blob).unwrap_throw();
    let anchor: HtmlAnchorElement = gloo_utils::document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // The browser reads the blob some time after the click.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
}
