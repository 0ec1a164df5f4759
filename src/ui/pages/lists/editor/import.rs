//! Bringing a file into the editor. One that is refused leaves the text as it was.

use leptos::prelude::*;
use web_sys::File;

use super::editing::{Decode, Editing, Imported};
use crate::engine::lists::{self, BadFile, Decoded, Draft, MAX_OFFICE_BYTES, Picks, Sheet};
use crate::platform::loading::{in_time, on_demand};
use crate::platform::{files, worker};
use crate::store::announce;

on_demand! {
    encodings: fn decoder() -> Decode { lists::decode_as }
}

impl Editing {
    pub fn import(self, file: File) {
        let place = self.desk.place.get_untracked();
        self.is_importing.set(true);
        self.desk.page.spawn(async move {
            let opened = open(&file).await;
            self.is_importing.set(false);
            match opened {
                _ if self.desk.place.get_untracked() != place => {}
                Ok((text, imported)) => {
                    self.offer_to_undo(self.draft.get_untracked(), file.name());
                    let name = file.name();
                    let source = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned();
                    self.change(|draft| {
                        *draft = Draft { text, source, picks: Picks::default(), rules: None, ..draft.clone() }
                    });
                    self.imported.set(imported);
                    self.types_separator.set(false);
                    if let Ok(reading) = self.read().await {
                        announce(&reading.tally());
                    }
                }
                Err(problem) => self.complain(problem),
            }
        });
    }

    fn offer_to_undo(self, before: Draft, file: String) {
        if !before.text.trim().is_empty() {
            self.desk.status.report_undoable(
                tr!("The words are now those of “{file}”.", file),
                tr!("Undo import"),
                move || {
                    self.imported.set(None);
                    self.change(|draft| *draft = Draft { name: draft.name.clone(), ..before.clone() });
                    tr!("The earlier words are back.")
                },
            );
        }
    }

    pub fn choose_encoding(self, encoding: &'static str) {
        if let Some(Imported::Text { bytes, decode, .. }) = self.imported.get_untracked()
            && let Ok(decoded) = decode(&bytes, Some(encoding))
        {
            self.change(|draft| draft.text = decoded.text);
            self.imported.set(Some(Imported::Text { bytes, encoding, decode }));
        }
    }

    pub fn choose_sheet(self, chosen: usize) {
        let Some(Imported::Workbook { sheets, .. }) = self.imported.get_untracked() else { return };
        let Some(Sheet { name, text }) = sheets.get(chosen).cloned() else { return };
        self.change(|draft| {
            (draft.text, draft.source, draft.picks) = (text.clone().unwrap_or_default(), name, Picks::default())
        });
        self.imported.set(Some(Imported::Workbook { sheets, chosen }));
        if let Err(problem) = text {
            self.complain(problem.to_string());
        }
    }
}

async fn open(file: &File) -> Result<(String, Option<Imported>), String> {
    let bytes = files::read(file, MAX_OFFICE_BYTES + 1).await?;
    let decode = in_time(decoder()).await.map_err(|problem| problem.to_string())?;
    let opened = match decode(&bytes, None) {
        Ok(Decoded { text, guessed }) => {
            Ok((text, guessed.map(|encoding| Imported::Text { bytes: bytes.into(), encoding, decode })))
        }
        Err(kind) if !kind.is_office() => Err(kind),
        Err(_) if bytes.len() > MAX_OFFICE_BYTES => Err(BadFile::OfficeTooLarge),
        Err(_) => worker::open_office(&bytes).await.map_err(|problem| problem.to_string())?.and_then(first_sheet),
    };
    let (text, imported) = opened.map_err(|problem| problem.to_string())?;
    if text.trim().is_empty() { Err(tr!("That file is empty.")) } else { Ok((text, imported)) }
}

/// The first that is not too large.
fn first_sheet(sheets: Vec<Sheet>) -> Result<(String, Option<Imported>), BadFile> {
    let chosen = sheets.iter().position(|sheet| sheet.text.is_ok()).unwrap_or(0);
    let text = sheets.get(chosen).map_or(Ok(String::new()), |sheet| sheet.text.clone())?;
    Ok((text, (sheets.len() > 1).then(|| Imported::Workbook { sheets: sheets.into(), chosen })))
}
