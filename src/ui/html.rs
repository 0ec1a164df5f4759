//! Leptos's view builder behind one concrete type.
//!
//! `view!` gives every element a type of its own, and each type brings its own code to build, update
//! and drop it. That was the largest part of the download (docs/performance.md). Here Leptos still
//! renders, updates and cleans up, but it sees one kind of element and five kinds of attribute.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::html::element::{custom, inner_html};
use leptos::tachys::html::{event, property};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::store::memo;

/// A reactive closure: Leptos calls it again whenever something that it read changes.
pub trait Live<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Live<T> for F {}

/// An element under construction. It is one pointer, so that a chain of calls compiles to very little.
#[must_use]
pub struct El(Box<Parts>);

struct Parts {
    tag: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// Makes an element from a tag and optional classes, as in `el("p.clue")`. The tag is `div` if left out.
pub fn el(selector: &'static str) -> El {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let tag = if tag.is_empty() { "div" } else { tag };
    let element = El(Box::new(Parts { tag, attributes: Vec::new(), children: Vec::new() }));
    if classes.is_empty() { element } else { element.attr("class", classes) }
}

impl El {
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.with_attribute(custom_attribute(name, value.to_owned()).into_any_attr())
    }

    /// An attribute that follows `value`, and is absent while that is empty.
    pub fn live_attr<T: AsRef<str>>(self, name: &'static str, value: impl Live<T>) -> Self {
        self.boxed_attr(name, Box::new(move || present(value().as_ref())))
    }

    /// An attribute that is "true" while `condition` holds, and otherwise absent.
    pub fn attr_if(self, name: &'static str, condition: impl Live<bool>) -> Self {
        self.boxed_flag(name, Box::new(condition), "")
    }

    /// An ARIA state that is always there, as "true" or "false".
    pub fn aria_state(self, name: &'static str, condition: impl Live<bool>) -> Self {
        self.boxed_flag(name, Box::new(condition), "false")
    }

    /// A property, such as `checked`, that the player can change too.
    pub fn live_prop<T: Into<JsValue>>(self, name: &'static str, value: impl Live<T>) -> Self {
        self.boxed_prop(name, Box::new(move || value().into()))
    }

    pub fn on(self, name: &'static str, handler: impl Fn(Event) + Send + Sync + 'static) -> Self {
        self.boxed_handler(name, Box::new(handler))
    }

    /// Markup of the app's own. It is `'static` so that a player's text cannot get here.
    pub fn html(self, markup: &'static str) -> Self {
        self.markup(&[markup])
    }

    /// The same, from a template of index.html, so that what its still shows is not downloaded twice.
    pub fn template(self, selector: &'static str) -> Self {
        let markup = crate::platform::page::find(selector).map(|template| template.inner_html());
        self.with_attribute(inner_html(markup.unwrap_or_default()).into_any_attr())
    }

    /// The same, in pieces.
    pub fn markup(self, pieces: &[&'static str]) -> Self {
        self.with_attribute(inner_html(pieces.concat()).into_any_attr())
    }

    pub fn text(self, text: &str) -> Self {
        self.with_view(text.to_owned().into_any())
    }

    pub fn live_text<T: Into<String>>(self, text: impl Live<T>) -> Self {
        self.boxed_text(Box::new(move || text().into()))
    }

    pub fn child(self, child: El) -> Self {
        self.with_view(child.into_any())
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Children that are made afresh whenever something that `children` read changes.
    pub fn live_children<T: IntoIterator<Item = El>>(self, children: impl Live<T>) -> Self {
        self.boxed_children(Box::new(move || el("").children(children())))
    }

    /// Children that are made afresh only when `key` changes.
    pub fn keyed_children(self, key: impl Live<String>, children: impl Live<Vec<El>>) -> Self {
        self.boxed_keyed(Box::new(key), Box::new(children))
    }

    /// Children that exist only while `condition` holds. They are not remade while it stays true.
    pub fn child_if(self, condition: impl Live<bool>, child: impl Live<El>) -> Self {
        self.boxed_child_if(Box::new(condition), Box::new(child))
    }

    pub fn into_any(self) -> AnyView {
        let Parts { tag, attributes, children } = *self.0;
        custom(tag).child(children).add_any_attr(attributes).into_any()
    }

    fn with_attribute(mut self, attribute: AnyAttribute) -> Self {
        self.0.attributes.push(attribute);
        self
    }

    fn with_view(mut self, view: AnyView) -> Self {
        self.0.children.push(view);
        self
    }

    fn boxed_attr(self, name: &'static str, value: Box<dyn Live<Option<String>>>) -> Self {
        self.with_attribute(custom_attribute(name, while_alive(value)).into_any_attr())
    }

    fn boxed_flag(self, name: &'static str, condition: Box<dyn Live<bool>>, otherwise: &'static str) -> Self {
        self.live_attr(name, move || if condition() { "true" } else { otherwise })
    }

    fn boxed_prop(self, name: &'static str, value: Box<dyn Live<JsValue>>) -> Self {
        self.with_attribute(property::prop(name, while_alive(value)).into_any_attr())
    }

    fn boxed_handler(self, name: &'static str, handler: Box<dyn Fn(Event) + Send + Sync>) -> Self {
        // A field that is removed while it has focus fires "change", after its page's signals have gone.
        let is_alive = liveness();
        let handler = move |event| {
            if is_alive() {
                handler(event);
            }
        };
        self.with_attribute(event::on(event::Custom::<Event>::new(name), handler).into_any_attr())
    }

    fn boxed_text(self, text: Box<dyn Live<String>>) -> Self {
        self.with_view(while_alive(text).into_any())
    }

    fn boxed_children(self, parent: Box<dyn Live<El>>) -> Self {
        // All elements have one type, so Leptos would patch the old ones into the new, focus and
        // typed text included. Changing sides each time makes it replace them.
        let (mut left, children) = (false, while_alive(Box::new(move || parent().0.children)));
        let children = move || {
            left = !left;
            if left { Either::Left(children()) } else { Either::Right(children()) }
        };
        self.with_view(children.into_any())
    }

    fn boxed_keyed(self, key: Box<dyn Live<String>>, children: Box<dyn Live<Vec<El>>>) -> Self {
        let key = memo(key);
        self.live_children(move || key.with(|_| untrack(&children)))
    }

    fn boxed_child_if(self, condition: Box<dyn Live<bool>>, child: Box<dyn Live<El>>) -> Self {
        let shown = memo(condition);
        self.live_children(move || shown.get().then(|| untrack(&child)))
    }
}

/// Leptos drops a removed view one level of nesting at a time, so a closure deep inside can run once
/// more after its signals have gone, and reading those panics. This makes that last run do nothing.
fn while_alive<T: Default + 'static>(value: Box<dyn Live<T>>) -> impl Live<T> {
    let is_alive = liveness();
    move || if is_alive() { value() } else { T::default() }
}

/// Tells whether the part of the page that is being built now still exists.
fn liveness() -> impl Live<bool> {
    let witness = StoredValue::new(());
    move || !witness.is_disposed()
}

fn present(value: &str) -> Option<String> {
    (!value.is_empty()).then(|| value.to_owned())
}
