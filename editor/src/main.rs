//! Fyrox's editor with the game's nodes, scripts and panels, and ways to work on a scene with no window.

mod cli;
mod dump;
mod edit;
mod fields;
mod headless;
mod nodes;
mod scene_file;
mod studio;
mod window;

use game::assets::{BadInput, Files, Library, find_checkout};
use std::io::Write;
use std::process::ExitCode;

/// The status for bad input, as the game's own commands give it.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(request: cli::Request) -> Result<(), BadInput> {
    let files = Files::new(find_checkout(), bundle::files());
    match request {
        cli::Request::Open(scene) => window::open(files, &scene),
        cli::Request::Resave(scenes) => headless::resave(files, scenes),
        cli::Request::Dump(scene) => {
            let (library, engine) = Library::start_engine(files, Default::default())?;
            let outline =
                dump::outline(&library.scene(&scene)?, &library, &engine.serialization_context);
            // A reader such as `head` may stop early, which is no fault.
            let _ = std::io::stdout().write_all(outline.as_bytes());
            Ok(())
        }
        cli::Request::Edit(job) => {
            let (library, engine) = Library::start_engine(files, Default::default())?;
            edit::run(job, &library, &engine.serialization_context)
        }
    }
}
