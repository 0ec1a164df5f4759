//! The rules, through the public interface alone. One binary, so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod coach;
mod coach_cases;
mod coach_laws;
mod codebreaker;
mod laws;
mod lists;
mod memory;
mod office;
mod reference;
mod strength;
mod tictactoe;
mod translated_words;
mod vocabulary;
mod word;
