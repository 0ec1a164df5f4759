//! The only code that touches storage, audio, files, sharing, dialogs, the address bar, time and entropy.

pub mod audio;
mod callback;
pub mod device;
pub mod entropy;
pub mod events;
pub mod json;
pub mod offline;
pub mod page;
pub mod storage;
pub mod time;
