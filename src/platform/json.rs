//! `{"v":1,"data":["a line","another"]}`, the wrapper of everything stored, by the browser's own JSON.

use js_sys::{Array, JSON, JsString, Reflect};

use crate::engine::Unreadable;
use crate::engine::saved::{VERSION, check_version};

pub fn wrap(text: &str) -> String {
    let lines = if text.is_empty() { Array::new() } else { JsString::from(text).split("\n") };
    let data = JSON::stringify(&lines).map(String::from).unwrap_or_default();
    format!(r#"{{"v":{VERSION},"data":{data}}}"#)
}

/// Checks the version before the shape, since a later version may have any shape.
pub fn unwrap(json: &str) -> Result<String, Unreadable> {
    let value = JSON::parse(json).map_err(|_| match json.trim_start().chars().next() {
        None => Unreadable::Empty,
        Some('{') => Unreadable::CutShort,
        Some(_) => Unreadable::Foreign,
    })?;
    let member = |name: &str| Reflect::get(&value, &name.into()).map_err(|_| Unreadable::Foreign);
    check_version(member("v")?.as_f64().ok_or(Unreadable::Foreign)? as u32)?;
    let lines = Some(member("data")?).filter(Array::is_array).map(|data| Array::from(&data));
    let lines = lines.filter(|lines| lines.iter().all(|line| line.is_string()));
    Ok(lines.ok_or(Unreadable::Invalid("contents"))?.join("\n").into())
}
