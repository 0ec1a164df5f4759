//! Sharing, files and speech, through device.js. Each reply belongs to the owner that asked, and ends with it.

use js_sys::{Function, JsString, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, Event};

use super::callback::lend;

#[wasm_bindgen(module = "/src/platform/device.js")]
extern "C" {
    fn settle(promise: &Promise, done: &Function) -> Function;
    fn share(text: &str, use_sheet: bool) -> Promise;
    pub fn download(name: &str, media_type: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = readFile)]
    fn start_reading(event: &Event, limit: usize) -> Option<Promise>;
    #[wasm_bindgen(js_name = hasVoice)]
    fn has_voice(language: &str) -> Promise;
    pub fn speak(text: &str, language: &str);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = resumeAudio)]
    pub(super) fn resume_audio(context: &AudioContext);
    #[wasm_bindgen(js_name = attendTo)]
    pub(super) fn attend_to(selector: &str, scroll: bool);
}

/// What became of some text that the player wanted to pass on.
pub enum Sent {
    Shared,
    Copied,
    /// Cancelled, or the browser has neither a share sheet nor a clipboard.
    No,
}

/// Through the share sheet if `use_sheet` and there is one, or else to the clipboard.
pub fn send(text: &str, use_sheet: bool, done: impl Fn(Sent) + 'static) {
    when_settled(&share(text, use_sheet), move |outcome| {
        done(match outcome.as_string().as_deref() {
            Some("shared") => Sent::Shared,
            Some("copied") => Sent::Copied,
            _ => Sent::No,
        });
    });
}

/// Reads at most `limit` bytes of the file that `event` chose or dropped. Returns whether it had one.
pub fn read_file(event: &Event, limit: usize, done: impl Fn(Result<Vec<u8>, &'static str>) + 'static) -> bool {
    let reading = start_reading(event, limit);
    let bytes = |value: JsValue| value.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec());
    reading
        .map(|reading| {
            when_settled(&reading, move |value| done(bytes(value).map_err(|_| "The browser could not read that file.")))
        })
        .is_some()
}

pub fn when_voice_is_ready(language: &str, ready: impl Fn() + 'static) {
    when_settled(&has_voice(language), move |found| {
        if found.is_truthy() {
            ready();
        }
    });
}

/// Composes accents with their letters (NFC), with the browser's tables instead of 62 kB of our own.
pub fn compose(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

fn when_settled(promise: &Promise, done: impl Fn(JsValue) + 'static) {
    fn boxed(promise: &Promise, done: Box<dyn FnMut(JsValue)>) {
        lend(done, &|callback| {
            let cancel = settle(promise, callback);
            Box::new(move |_| drop(cancel.call0(&JsValue::NULL)))
        });
    }
    boxed(promise, Box::new(done));
}
