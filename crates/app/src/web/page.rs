//! What `web/page.js` does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub fn canvas() -> JsValue;
    pub fn started(gesture: JsValue, wake: JsValue, closing: JsValue);
    pub fn fail(reason: &str);

    pub fn address() -> String;
    #[wasm_bindgen(js_name = setQuery)]
    pub fn set_query(query: &str);
    pub fn copy(text: &str);
    pub fn layout() -> Vec<String>;
    pub fn matches(media: &str) -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);

    #[wasm_bindgen(js_name = tabKey)]
    pub fn tab_key(fresh: &str) -> String;
    pub fn stored(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storedNames)]
    pub fn stored_names() -> Vec<String>;
    #[wasm_bindgen(catch)]
    pub fn store(name: &str, text: &str, append: bool) -> Result<(), JsValue>;
    pub fn forget(name: &str);

    #[wasm_bindgen(js_name = askForFile)]
    pub fn ask_for_file();
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<String>;
    #[wasm_bindgen(js_name = givenFile)]
    pub fn given_file(name: &str) -> Option<String>;
    pub fn download(name: &str, bytes: &[u8]);

    pub type Socket;
    #[wasm_bindgen(constructor)]
    pub fn new(address: &str) -> Socket;
    #[wasm_bindgen(method)]
    pub fn send(this: &Socket, bytes: &[u8]);
    #[wasm_bindgen(method, catch)]
    pub fn receive(this: &Socket) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    pub fn close(this: &Socket);

    #[wasm_bindgen(js_name = isProbed)]
    pub fn is_probed() -> bool;
    #[wasm_bindgen(js_name = answerProbe)]
    pub fn answer_probe(json: &str);
}

/// The words of something that the page has thrown.
pub fn reason(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}
