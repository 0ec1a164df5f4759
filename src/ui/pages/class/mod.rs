//! `#/class`: the teacher's table of what the class has handed in.

mod adding;
mod classroom;
mod pupil;
mod register;
mod results;

use leptos::prelude::*;

use crate::ui::parts::{StatusLine, Styles};
use adding::AddResults;
use classroom::Classroom;
use pupil::PupilDialog;
use register::RegisterDialog;
use results::Results;

#[component]
pub fn ClassPage() -> impl IntoView {
    let room = Classroom::provide();
    view! {
        <Styles sheets=&[
            include_str!("../../../../style/class.css"),
            include_str!("../../../../style/minor.css"), include_str!("../../../../style/textarea.css"),
            include_str!("../../../../style/print.css"),
        ] />
        <StatusLine status=room.status />
        <AddResults />
        <Show when=move || room.table.read().is_some()>
            <Results />
        </Show>
        <PupilDialog />
        <RegisterDialog />
    }
}
