//! The JSON around stored values and backups, by the browser's own parser.
//!
//! A value is `{"v":1,"data":["a line","another"]}`. In a backup, `data` maps names to such lines.

use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::engine::saved::{VERSION, check_version};
use crate::engine::{Unreadable, joined};

const BAD_SHAPE: Unreadable = Unreadable::Invalid("contents");

pub fn wrap(text: &str) -> String {
    format!(r#"{{"v":{VERSION},"data":{}}}"#, to_lines(text))
}

pub fn unwrap(json: &str) -> Result<String, Unreadable> {
    from_lines(data(&parse(json)?)?)
}

/// The names are the app's own, and need no escaping.
pub fn wrap_backup(documents: &[(String, String)]) -> String {
    let members = joined(documents.iter().map(|(name, text)| format!("\n\"{name}\":{}", to_lines(text))), ",");
    format!("{{\"guesswork\":\"backup\",\"v\":{VERSION},\"data\":{{{members}\n}}}}\n")
}

pub fn unwrap_backup(json: &str) -> Result<Vec<(String, String)>, Unreadable> {
    let backup = parse(json)?;
    if member(&backup, "guesswork")?.as_string().as_deref() != Some("backup") {
        return Err(Unreadable::Foreign);
    }
    let (data, mut documents) = (data(&backup)?, Vec::new());
    if !data.is_object() || Array::is_array(&data) {
        return Err(BAD_SHAPE);
    }
    for name in Object::keys(data.unchecked_ref::<Object>()).iter() {
        let name = name.as_string().unwrap_or_default();
        let text = from_lines(member(&data, &name)?)?;
        documents.push((name, text));
    }
    Ok(documents)
}

fn parse(json: &str) -> Result<JsValue, Unreadable> {
    // An editor may have added a byte-order mark.
    let json = json.strip_prefix('\u{feff}').unwrap_or(json).trim_ascii_start();
    JSON::parse(json).map_err(|_| match json.chars().next() {
        None => Unreadable::Empty,
        Some('{') => Unreadable::CutShort,
        Some(_) => Unreadable::Foreign,
    })
}

fn member(value: &JsValue, name: &str) -> Result<JsValue, Unreadable> {
    Reflect::get(value, &name.into()).map_err(|_| Unreadable::Foreign)
}

/// Checks the version before the shape, since a later version may have any shape.
fn data(value: &JsValue) -> Result<JsValue, Unreadable> {
    check_version(member(value, "v")?.as_f64().ok_or(Unreadable::Foreign)? as u32)?;
    member(value, "data")
}

fn to_lines(text: &str) -> String {
    let lines = if text.is_empty() { Array::new() } else { JsString::from(text).split("\n") };
    JSON::stringify(&lines).map(String::from).unwrap_or_default()
}

fn from_lines(lines: JsValue) -> Result<String, Unreadable> {
    let lines = Some(lines).filter(Array::is_array).map(JsCast::unchecked_into::<Array>);
    Ok(lines.filter(|lines| lines.iter().all(|line| line.is_string())).ok_or(BAD_SHAPE)?.join("\n").into())
}
