//! Sharing, files, speech and the worker, through device.js. Each reply belongs to the owner that asked, and ends with it.

use js_sys::{Array, Function, JsString, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, Event};

use super::callback::lend;
use crate::engine::Named;
use crate::engine::jobs::Job;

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
    #[wasm_bindgen(js_name = askWorker)]
    fn post_job(request: &[u8], word_length: usize) -> Promise;
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = resumeAudio)]
    pub(super) fn resume_audio(context: &AudioContext);
    #[wasm_bindgen(js_name = frameDrawn)]
    pub(super) fn frame_drawn() -> Promise;
    #[wasm_bindgen(js_name = focusOn)]
    pub(super) fn focus_on(selector: &str);
    #[wasm_bindgen(js_name = keepAtEnd)]
    pub(super) fn keep_at_end(selector: &str);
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
    when_true(&has_voice(language), ready);
}

pub(super) fn when_true(promise: &Promise, ready: impl Fn() + 'static) {
    when_settled(promise, move |found| {
        if found.is_truthy() {
            ready();
        }
    });
}

/// A reply, or a sentence that says why there is none.
pub type Reply = Result<String, String>;

/// Has the worker do `job`.
pub fn ask_worker(job: Job, input: &[u8], done: impl Fn(Reply) + 'static) {
    ask_worker_with_words(job, input, 0, Box::new(done));
}

/// The same, with the dictionary's words of `word_length` letters at hand.
pub fn ask_worker_with_words(job: Job, input: &[u8], word_length: usize, done: Box<dyn Fn(Reply)>) {
    let mut request = format!("{}\n", job.id()).into_bytes();
    request.extend_from_slice(input);
    when_settled(&post_job(&request, word_length), move |reply| {
        let reply = if reply.is_undefined() { Array::new() } else { reply.unchecked_into() };
        done(match reply.get(1).as_string() {
            Some(text) if reply.get(0).is_truthy() => Ok(text),
            problem => Err(problem.unwrap_or_else(|| {
                "A file that this needs did not load. Check your connection and try again.".to_owned()
            })),
        });
    });
}

/// Composes accents with their letters (NFC), with the browser's tables instead of 62 kB of our own.
pub fn compose(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

pub(super) fn when_settled(promise: &Promise, done: impl Fn(JsValue) + 'static) {
    fn boxed(promise: &Promise, done: Box<dyn FnMut(JsValue)>) {
        lend(done, &|callback| {
            let cancel = settle(promise, callback);
            Box::new(move |_| drop(cancel.call0(&JsValue::NULL)))
        });
    }
    boxed(promise, Box::new(done));
}
